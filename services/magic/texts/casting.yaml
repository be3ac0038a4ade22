# The steps of MAG-6 to MAG-10.
price.base:
  en: "Base cost: {value} PP"
  fr: "Coût de base : {value} PP"
price.duration:
  en: "Duration up {rungs} {rungs|rung|rungs}, to {rung}: {value} PP"
  fr: "Durée augmentée de {rungs} {rungs|échelon|échelons} ({rung}) : {value} PP"
price.range:
  en: "Range up {rungs} {rungs|rung|rungs}, to {rung}: {value} PP"
  fr: "Portée augmentée de {rungs} {rungs|échelon|échelons} ({rung}) : {value} PP"
price.area:
  en: "Area up {rungs} {rungs|rung|rungs}, to {rung}: {value} PP"
  fr: "Zone d’effet augmentée de {rungs} {rungs|échelon|échelons} ({rung}) : {value} PP"
price.times.seconds:
  en: "{aspect} x {times}, to {size} s: {value} PP"
  fr: "{aspect} x {times}, soit {size} s : {value} PP"
price.times.rounds:
  en: "{aspect} x {times}, to {size} rounds: {value} PP"
  fr: "{aspect} x {times}, soit {size} rounds : {value} PP"
price.times.minutes:
  en: "{aspect} x {times}, to {size}: {value} PP"
  fr: "{aspect} x {times}, soit {size} : {value} PP"
price.times.hours:
  en: "{aspect} x {times}, to {size} h: {value} PP"
  fr: "{aspect} x {times}, soit {size} h : {value} PP"
price.times.days:
  en: "{aspect} x {times}, to {size} days: {value} PP"
  fr: "{aspect} x {times}, soit {size} jours : {value} PP"
price.times.feet:
  en: "{aspect} x {times}, to {size} ft: {value} PP"
  fr: "{aspect} x {times}, soit {size} p : {value} PP"
price.times.meters:
  en: "{aspect} x {times}, to {size} m: {value} PP"
  fr: "{aspect} x {times}, soit {size} m : {value} PP"
price.times.targets:
  en: "{aspect} x {times}, to {size} targets: {value} PP"
  fr: "{aspect} x {times}, soit {size} cibles : {value} PP"
price.option:
  en: "Option \"{option}\": {value:+} PP"
  fr: "Option « {option} » : {value:+} PP"
price.extra_power:
  en: "Extra power: {value:+} PP"
  fr: "Puissance supplémentaire : {value:+} PP"
price.total:
  en: "Price: {value} PP, for a spell of level {value}"
  fr: "Prix : {value} PP, pour un sort de niveau {value}"
risk.base:
  en: "Base risk: {value}%"
  fr: "Risque de base : {value} %"
risk.above:
  en: "{over} PP above the potential of {potential}: risk {value:+}%"
  fr: "{over} PP au-dessus du potentiel de {potential} : risque {value:+} %"
risk.below:
  en: "Below the potential of {potential}: risk {value:+}%"
  fr: "En dessous du potentiel de {potential} : risque {value:+} %"
risk.total:
  en: "Risk: {value}%"
  fr: "Facteur de risque : {value} %"
risk.safe:
  en: "Roll {value}, above the risk: no mishap"
  fr: "Jet de {value}, supérieur au risque : pas d’incident"
risk.mishap:
  en: "Roll {value}, at or under the risk: a mishap"
  fr: "Jet de {value}, inférieur ou égal au risque : incident"
mishap.spell_bonus:
  en: "Base spell bonus: mishap {value:+}"
  fr: "Bonus de sorts de base : incident {value:+}"
mishap.margin:
  en: "The game master's margin: mishap {value:+}"
  fr: "Marge du MJ : incident {value:+}"
mishap.total:
  en: "Mishap total {value}, with roll {roll} and spell level {level}"
  fr: "Total d’incident {value}, avec un jet de {roll} et un sort de niveau {level}"
mishap.stunned:
  en: "The caster is stunned for {time}"
  fr: "Le lanceur est étourdi pendant {time}"
mishap.unconscious:
  en: "The caster is unconscious for {time}"
  fr: "Le lanceur est inconscient pendant {time}"
mishap.coma:
  en: "The caster is in a coma for {days} {days|day|days}"
  fr: "Le lanceur est dans le coma pendant {days} {days|jour|jours}"
resistance.needed:
  en: "Target {target}, level {level} against a spell of level {spell}: needs {value}"
  fr: "Cible {target}, niveau {level} contre un sort de niveau {spell} : il faut {value}"
resistance.bonus:
  en: "Target {target}, mean resistance bonus: {value:+}"
  fr: "Cible {target}, bonus de résistance moyen : {value:+}"
resistance.resisted:
  en: "Target {target} resists with {value}: roll {roll}, bonus {bonus:+}"
  fr: "La cible {target} résiste avec {value} : jet {roll}, bonus {bonus:+}"
resistance.affected:
  en: "Target {target} fails to resist with {value}: roll {roll}, bonus {bonus:+}"
  fr: "La cible {target} ne résiste pas avec {value} : jet {roll}, bonus {bonus:+}"
sensing.no_magic:
  en: "Observer {observer} does not use magic, and so cannot sense a spell"
  fr: "L’observateur {observer} ne pratique pas la magie et ne peut pas percevoir un sort"
sensing.concealed:
  en: "Observer {observer} cannot sense a spell that is not cast openly"
  fr: "L’observateur {observer} ne peut pas percevoir un sort qui n’est pas lancé ouvertement"
sensing.needed:
  en: "Observer {observer} needs {value}"
  fr: "Observateur {observer} : il faut {value}"
sensing.perception:
  en: "Perception: {value:+}"
  fr: "Perception : {value:+}"
sensing.spell_bonus:
  en: "Base spell bonus: {value:+}"
  fr: "Bonus de sorts de base : {value:+}"
sensing.spell_level:
  en: "The spell's level: {value:+}"
  fr: "Niveau du sort : {value:+}"
sensing.sensed:
  en: "Observer {observer} senses the spell with {value}: roll {roll}, bonus {bonus:+}"
  fr: "L’observateur {observer} perçoit le sort avec {value} : jet {roll}, bonus {bonus:+}"
sensing.unnoticed:
  en: "Observer {observer} senses nothing with {value}: roll {roll}, bonus {bonus:+}"
  fr: "L’observateur {observer} ne perçoit rien avec {value} : jet {roll}, bonus {bonus:+}"
odds.target:
  en: "Target {target}: {chance:%} chance that the spell works and is not resisted"
  fr: "Cible {target} : {chance:%} de chances que le sort réussisse sans qu’elle y résiste"
odds.observer:
  en: "Observer {observer}: {chance:%} chance that the spell works and is sensed"
  fr: "Observateur {observer} : {chance:%} de chances que le sort réussisse et soit perçu"
