# The steps of MAG-6 to MAG-10.
price.base:
  en: "Base cost: {value} PP"
  fr: "Coût de base : {value} PP"
price.climb:
  en: "{aspect} up {rungs} {rungs|rung|rungs}: {before} + {added} = {value} PP"
  fr: "{aspect} augmentée de {rungs} {rungs|échelon|échelons} : {before} + {added} = {value} PP"
price.multiply:
  en: "{aspect} times {times}: {before} x {times} = {value} PP"
  fr: "{aspect} multipliée par {times} : {before} x {times} = {value} PP"
price.option:
  en: "Option \"{option}\": {value:+} PP"
  fr: "Option « {option} » : {value:+} PP"
price.extra_power:
  en: "Extra power: {value:+} PP"
  fr: "Puissance supplémentaire : {value:+} PP"
price.total:
  en: "Price: {value} PP, for a spell of level {value}"
  fr: "Prix : {value} PP, pour un sort de niveau {value}"
reach.rung:
  en: "{aspect}: {rung}"
  fr: "{aspect} : {rung}"
reach.seconds:
  en: "{aspect}: {times} x {size} s = {value} s"
  fr: "{aspect} : {times} x {size} s = {value} s"
reach.rounds:
  en: "{aspect}: {times} x {size} {size|round|rounds} = {value} rounds"
  fr: "{aspect} : {times} x {size} {size|round|rounds} = {value} rounds"
reach.minutes:
  en: "{aspect}: {times} x {size} {size|minute|minutes} = {value} minutes"
  fr: "{aspect} : {times} x {size} {size|minute|minutes} = {value} minutes"
reach.hours:
  en: "{aspect}: {times} x {size} {size|hour|hours} = {value} hours"
  fr: "{aspect} : {times} x {size} {size|heure|heures} = {value} heures"
reach.days:
  en: "{aspect}: {times} x {size} {size|day|days} = {value} days"
  fr: "{aspect} : {times} x {size} {size|jour|jours} = {value} jours"
reach.feet:
  en: "{aspect}: {times} x {size} ft = {value} ft"
  fr: "{aspect} : {times} x {size} p = {value} p"
reach.meters:
  en: "{aspect}: {times} x {size} m = {value} m"
  fr: "{aspect} : {times} x {size} m = {value} m"
reach.targets:
  en: "{aspect}: {times} x {size} {size|target|targets} = {value} targets"
  fr: "{aspect} : {times} x {size} {size|cible|cibles} = {value} cibles"
risk.base:
  en: "Base risk: {value}%"
  fr: "Risque de base : {value} %"
risk.above:
  en: "{over} PP above the potential of {potential}: {value:+}%"
  fr: "{over} PP au-dessus du potentiel de {potential} : {value:+} %"
risk.below:
  en: "Below the potential of {potential}: {value:+}%"
  fr: "En dessous du potentiel de {potential} : {value:+} %"
risk.total:
  en: "Risk: {value}%"
  fr: "Facteur de risque : {value} %"
risk.safe:
  en: "Risk roll {value}, above {risk}: no mishap"
  fr: "Jet de risque {value}, supérieur à {risk} : pas d'incident"
risk.mishap:
  en: "Risk roll {value}, at or under {risk}: a mishap"
  fr: "Jet de risque {value}, inférieur ou égal à {risk} : incident"
mishap.total:
  en: "Mishap total {value}: roll {roll}, spell level {level:+}, base spell bonus {bonus:+}, margin {margin:+}"
  fr: "Total d'incident {value} : jet {roll}, niveau du sort {level:+}, bonus de sorts de base {bonus:+}, marge {margin:+}"
mishap.none:
  en: "The caster is unharmed"
  fr: "Le lanceur est indemne"
mishap.stunned:
  en: "The caster is stunned for {minutes} {minutes|minute|minutes}"
  fr: "Le lanceur est étourdi pendant {minutes} {minutes|minute|minutes}"
mishap.unconscious:
  en: "The caster is unconscious for {minutes} {minutes|minute|minutes}"
  fr: "Le lanceur est inconscient pendant {minutes} {minutes|minute|minutes}"
mishap.coma:
  en: "The caster is in a coma for {days} {days|day|days}"
  fr: "Le lanceur est dans le coma pendant {days} {days|jour|jours}"
resistance.needed:
  en: "Target {target}, level {level} against a spell of level {spell}: needs {value}"
  fr: "Cible {target}, niveau {level} contre un sort de niveau {spell} : il faut {value}"
resistance.bonus:
  en: "Target {target}, mean resistance bonus: {value:+}"
  fr: "Cible {target}, bonus de résistance moyen : {value:+}"
resistance.resisted:
  en: "Target {target} resists with {value}: roll {roll}, bonus {bonus:+}"
  fr: "La cible {target} résiste avec {value} : jet {roll}, bonus {bonus:+}"
resistance.affected:
  en: "Target {target} fails to resist with {value}: roll {roll}, bonus {bonus:+}"
  fr: "La cible {target} ne résiste pas avec {value} : jet {roll}, bonus {bonus:+}"
sensing.no_magic:
  en: "Observer {observer} does not use magic, and so cannot sense a spell"
  fr: "L'observateur {observer} ne pratique pas la magie et ne peut pas percevoir un sort"
sensing.concealed:
  en: "Observer {observer} cannot sense a spell that is not cast openly"
  fr: "L'observateur {observer} ne peut pas percevoir un sort qui n'est pas lancé ouvertement"
sensing.needed:
  en: "Observer {observer} needs {value}"
  fr: "Observateur {observer} : il faut {value}"
sensing.perception:
  en: "Perception: {value:+}"
  fr: "Perception : {value:+}"
sensing.spell_bonus:
  en: "Base spell bonus: {value:+}"
  fr: "Bonus de sorts de base : {value:+}"
sensing.spell_level:
  en: "The spell's level: {value:+}"
  fr: "Niveau du sort : {value:+}"
sensing.sensed:
  en: "Observer {observer} senses the spell with {value}: roll {roll}, bonus {bonus:+}"
  fr: "L'observateur {observer} perçoit le sort avec {value} : jet {roll}, bonus {bonus:+}"
sensing.unnoticed:
  en: "Observer {observer} senses nothing with {value}: roll {roll}, bonus {bonus:+}"
  fr: "L'observateur {observer} ne perçoit rien avec {value} : jet {roll}, bonus {bonus:+}"
odds.target:
  en: "Target {target}: {chance:%} chance that the spell works and is not resisted"
  fr: "Cible {target} : {chance:%} de chances que le sort réussisse sans qu'elle y résiste"
odds.observer:
  en: "Observer {observer}: {chance:%} chance that the spell works and is sensed"
  fr: "Observateur {observer} : {chance:%} de chances que le sort réussisse et soit perçu"
