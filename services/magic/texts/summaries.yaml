review.summary:
  en: "Level {level}: {points} of {max} PP, base spell bonus {bonus:+}, {new} of {cap} new {cap|spell|spells}"
  fr: "Niveau {level} : {points} PP sur {max}, bonus de sorts de base {bonus:+}, {new} {new|nouveau sort|nouveaux sorts} sur {cap}"
lists.summary:
  en: "{open} of {all} {all|list|lists} may be learned"
  fr: "{open} {open|liste accessible|listes accessibles} sur {all}"
study.begun.summary:
  en: "{spell}: study begins, and will take {hours} {hours|hour|hours}"
  fr: "{spell} : l'étude commence et prendra {hours} {hours|heure|heures}"
study.granted.summary:
  en: "{spell}: granted, and usable after {hours} {hours|hour|hours} of study"
  fr: "{spell} : sort accordé, utilisable après {hours} {hours|heure|heures} d'étude"
sitting.summary:
  en: "{spell}: {done} {done|hour|hours} done, {remaining} to go"
  fr: "{spell} : {done} {done|heure faite|heures faites}, encore {remaining}"
learned.summary:
  en: "{spell}: learned"
  fr: "{spell} : sort appris"
learned.early.summary:
  en: "{spell}: learned, with {over} {over|hour|hours} left over"
  fr: "{spell} : sort appris, avec {over} {over|heure|heures} de reste"
level.summary:
  en: "Level {level}: {max} PP when rested, base spell bonus {bonus:+}, up to {cap} new {cap|spell|spells}"
  fr: "Niveau {level} : {max} PP au maximum, bonus de sorts de base {bonus:+}, jusqu'à {cap} {cap|nouveau sort|nouveaux sorts}"
spending.summary:
  en: "{spent} PP spent, {left} left"
  fr: "{spent} PP {spent|dépensé|dépensés}, il en reste {left}"
rest.summary:
  en: "Rest gives back {restored} PP: {points} of {max}"
  fr: "Le repos rend {restored} PP : {points} sur {max}"
rest.above_full.summary:
  en: "Rest gives nothing back: the sheet states {points} PP, above the {max} that its stats and lists give"
  fr: "Le repos ne rend rien : la fiche indique {points} PP, alors que ses caractéristiques et ses listes en donnent {max}"
price.summary:
  en: "{spell} costs {cost} PP"
  fr: "{spell} coûte {cost} PP"
price.with_risk.summary:
  en: "{spell} costs {cost} PP, at a risk of {risk}%"
  fr: "{spell} coûte {cost} PP, pour un risque de {risk} %"
cast.summary:
  en: "{spell} works at level {cost}; {left} PP left"
  fr: "{spell} réussit au niveau {cost} ; il reste {left} PP"
cast.targets.summary:
  en: "{spell} works at level {cost}, and affects {affected} of {targets} {targets|target|targets}; {left} PP left"
  fr: "{spell} réussit au niveau {cost} et affecte {affected} {affected|cible|cibles} sur {targets} ; il reste {left} PP"
cast.observers.summary:
  en: "{spell} works at level {cost}, sensed by {sensed} {sensed|observer|observers}; {left} PP left"
  fr: "{spell} réussit au niveau {cost} ; {sensed} {sensed|observateur le perçoit|observateurs le perçoivent} ; il reste {left} PP"
cast.targets_and_observers.summary:
  en: "{spell} works at level {cost}, and affects {affected} of {targets} {targets|target|targets}, sensed by {sensed} {sensed|observer|observers}; {left} PP left"
  fr: "{spell} réussit au niveau {cost} et affecte {affected} {affected|cible|cibles} sur {targets} ; {sensed} {sensed|observateur le perçoit|observateurs le perçoivent} ; il reste {left} PP"
mishap.none.summary:
  en: "{spell} {fate}, and the caster is unharmed; {left} PP left"
  fr: "{spell} {fate}, et le lanceur est indemne ; il reste {left} PP"
mishap.stunned.summary:
  en: "{spell} {fate}, and the caster is stunned for {minutes} {minutes|minute|minutes}; {left} PP left"
  fr: "{spell} {fate}, et le lanceur est étourdi pendant {minutes} {minutes|minute|minutes} ; il reste {left} PP"
mishap.unconscious.summary:
  en: "{spell} {fate}, and the caster is unconscious for {minutes} {minutes|minute|minutes}; {left} PP left"
  fr: "{spell} {fate}, et le lanceur est inconscient pendant {minutes} {minutes|minute|minutes} ; il reste {left} PP"
mishap.coma.summary:
  en: "{spell} {fate}, and the caster is in a coma for {days} {days|day|days}; {left} PP left"
  fr: "{spell} {fate}, et le lanceur est dans le coma pendant {days} {days|jour|jours} ; il reste {left} PP"
odds.summary:
  en: "{spell} at {cost} PP: {success:%} chance to work; stunned {stunned:%}, unconscious {unconscious:%}, coma {coma:%}"
  fr: "{spell} à {cost} PP : {success:%} de réussite ; étourdi {stunned:%}, inconscient {unconscious:%}, coma {coma:%}"
odds.safe.summary:
  en: "{spell} at {cost} PP: sure to work"
  fr: "{spell} à {cost} PP : réussite assurée"
resisted.summary:
  en: "The target resists: {total} against {needed}"
  fr: "La cible résiste : {total} contre {needed}"
affected.summary:
  en: "The target fails to resist: {total} against {needed}"
  fr: "La cible ne résiste pas : {total} contre {needed}"
resistance.odds.summary:
  en: "{chance:%} chance to resist, with {needed} needed"
  fr: "{chance:%} de chances de résister ; il faut {needed}"
sensed.summary:
  en: "The spell is sensed: {total} against {needed}"
  fr: "Le sort est perçu : {total} contre {needed}"
unnoticed.summary:
  en: "The spell goes unnoticed: {total} against {needed}"
  fr: "Le sort passe inaperçu : {total} contre {needed}"
sensing.odds.summary:
  en: "{chance:%} chance to sense the spell, with {needed} needed"
  fr: "{chance:%} de chances de percevoir le sort ; il faut {needed}"
advice.reach.summary:
  en: "The cheapest way costs {cost} PP, at a risk of {risk}%"
  fr: "La solution la moins chère coûte {cost} PP, pour un risque de {risk} %"
advice.reach.too_dear.summary:
  en: "The cheapest way costs {cost} PP, but the caster has {points}"
  fr: "La solution la moins chère coûte {cost} PP, mais le lanceur en a {points}"
advice.power.summary:
  en: "Pour in {extra} extra PP, {cost} in all, at a risk of {risk}%: {chance:%} chance to work and beat the resistance"
  fr: "Ajoutez {extra} PP, soit {cost} en tout, pour un risque de {risk} % : {chance:%} de chances de réussir et de vaincre la résistance"
advice.power.several.summary:
  en: "Pour in {extra} extra PP, {cost} in all, at a risk of {risk}%: {affected} {affected|target|targets} affected on average"
  fr: "Ajoutez {extra} PP, soit {cost} en tout, pour un risque de {risk} % : {affected} {affected|cible affectée|cibles affectées} en moyenne"
