review.summary:
  en: "{caster}, level {level}: {points} of {max} PP"
  fr: "{caster}, niveau {level} : {points} PP sur {max}"
lists.summary:
  en: "{open} of {all} {all|list|lists} may be learned"
  fr: "{open} {open|liste accessible|listes accessibles} sur {all}"
study.begun.summary:
  en: "{caster} begins to study {spell}, which will take {hours} h"
  fr: "{caster} commence à étudier {spell}, ce qui prendra {hours} h"
study.granted.summary:
  en: "{caster} is granted {spell}, usable after {hours} h of study"
  fr: "{caster} reçoit le sort {spell}, utilisable après {hours} h d’étude"
sitting.summary:
  en: "{caster} studies {spell} for {hours} h"
  fr: "{caster} étudie {spell} pendant {hours} h"
learned.summary:
  en: "{caster} learns {spell}"
  fr: "{caster} apprend {spell}"
learned.early.summary:
  en: "{caster} learns {spell}, with {over} h left over"
  fr: "{caster} apprend {spell}, avec {over} h de reste"
level.summary:
  en: "{caster} gains a level"
  fr: "{caster} gagne un niveau"
spending.summary:
  en: "{caster} spends {spent} PP"
  fr: "{caster} dépense {spent} PP"
rest.summary:
  en: "{caster} takes a full rest"
  fr: "{caster} prend un repos complet"
price.summary:
  en: "{spell} costs {cost} PP"
  fr: "{spell} coûte {cost} PP"
price.no_risk.summary:
  en: "{spell} costs {cost} PP, at no risk"
  fr: "{spell} coûte {cost} PP, sans risque"
price.with_risk.summary:
  en: "{spell} costs {cost} PP, at a risk of {risk}%"
  fr: "{spell} coûte {cost} PP, pour un risque de {risk} %"
cast.summary:
  en: "{caster} casts {spell} at level {cost}"
  fr: "{caster} lance {spell} au niveau {cost}"
cast.sensed.summary:
  en: "{caster} casts {spell} at level {cost}; sensed by {sensed}"
  fr: "{caster} lance {spell} au niveau {cost} ; sort perçu par {sensed}"
cast.affected.summary:
  en: "{caster} casts {spell} at level {cost}: it affects {affected}"
  fr: "{caster} lance {spell} au niveau {cost} : le sort affecte {affected}"
cast.affected.sensed.summary:
  en: "{caster} casts {spell} at level {cost}: it affects {affected}; sensed by {sensed}"
  fr: "{caster} lance {spell} au niveau {cost} : le sort affecte {affected} ; sort perçu par {sensed}"
cast.resisted.summary:
  en: "{caster} casts {spell} at level {cost}: it is resisted by {resisted}"
  fr: "{caster} lance {spell} au niveau {cost} : le sort est sans effet sur {resisted}"
cast.resisted.sensed.summary:
  en: "{caster} casts {spell} at level {cost}: it is resisted by {resisted}; sensed by {sensed}"
  fr: "{caster} lance {spell} au niveau {cost} : le sort est sans effet sur {resisted} ; sort perçu par {sensed}"
cast.affected.resisted.summary:
  en: "{caster} casts {spell} at level {cost}: it affects {affected}, but not {resisted}"
  fr: "{caster} lance {spell} au niveau {cost} : le sort affecte {affected}, mais pas {resisted}"
cast.affected.resisted.sensed.summary:
  en: "{caster} casts {spell} at level {cost}: it affects {affected}, but not {resisted}; sensed by {sensed}"
  fr: "{caster} lance {spell} au niveau {cost} : le sort affecte {affected}, mais pas {resisted} ; sort perçu par {sensed}"
mishap.none.summary:
  en: "{caster} {verb} {spell}, and is unharmed by the mishap"
  fr: "{caster} {verb} {spell}, et sort indemne de l’incident"
mishap.none.targets.summary:
  en: "{caster} {verb} {spell} on {targets}, and is unharmed by the mishap"
  fr: "{caster} {verb} {spell} sur {targets}, et sort indemne de l’incident"
mishap.stunned.summary:
  en: "{caster} {verb} {spell}, and is stunned for {time}"
  fr: "{caster} {verb} {spell}, et subit un étourdissement de {time}"
mishap.stunned.targets.summary:
  en: "{caster} {verb} {spell} on {targets}, and is stunned for {time}"
  fr: "{caster} {verb} {spell} sur {targets}, et subit un étourdissement de {time}"
mishap.unconscious.summary:
  en: "{caster} {verb} {spell}, and is unconscious for {time}"
  fr: "{caster} {verb} {spell}, et perd connaissance pendant {time}"
mishap.unconscious.targets.summary:
  en: "{caster} {verb} {spell} on {targets}, and is unconscious for {time}"
  fr: "{caster} {verb} {spell} sur {targets}, et perd connaissance pendant {time}"
mishap.coma.summary:
  en: "{caster} {verb} {spell}, and is in a coma for {days} {days|day|days}"
  fr: "{caster} {verb} {spell}, et tombe dans le coma pour {days} {days|jour|jours}"
mishap.coma.targets.summary:
  en: "{caster} {verb} {spell} on {targets}, and is in a coma for {days} {days|day|days}"
  fr: "{caster} {verb} {spell} sur {targets}, et tombe dans le coma pour {days} {days|jour|jours}"
odds.safe.summary:
  en: "{spell} at {cost} PP: sure to work"
  fr: "{spell} à {cost} PP : réussite assurée"
odds.0:
  en: "{spell} at {cost} PP: {success:%} chance to work"
  fr: "{spell} à {cost} PP : {success:%} de réussite"
odds.1:
  en: "{spell} at {cost} PP: {success:%} chance to work; {what1} {count1:%}"
  fr: "{spell} à {cost} PP : {success:%} de réussite ; {what1} {count1:%}"
odds.2:
  en: "{spell} at {cost} PP: {success:%} chance to work; {what1} {count1:%}, {what2} {count2:%}"
  fr: "{spell} à {cost} PP : {success:%} de réussite ; {what1} {count1:%}, {what2} {count2:%}"
odds.3:
  en: "{spell} at {cost} PP: {success:%} chance to work; {what1} {count1:%}, {what2} {count2:%}, {what3} {count3:%}"
  fr: "{spell} à {cost} PP : {success:%} de réussite ; {what1} {count1:%}, {what2} {count2:%}, {what3} {count3:%}"
resisted.summary:
  en: "{target} resists a spell of level {level}"
  fr: "{target} résiste à un sort de niveau {level}"
resisted.summary.withheld:
  en: "{target} resists a spell"
  fr: "{target} résiste à un sort"
affected.summary:
  en: "{target} fails to resist a spell of level {level}"
  fr: "{target} ne résiste pas à un sort de niveau {level}"
affected.summary.withheld:
  en: "{target} fails to resist a spell"
  fr: "{target} ne résiste pas à un sort"
resistance.odds.summary:
  en: "{chance:%} chance to resist, with {needed} needed"
  fr: "{chance:%} de chances de résister ; il faut {needed}"
sensed.summary:
  en: "{observer} senses the spell"
  fr: "{observer} perçoit le sort"
unnoticed.summary:
  en: "{observer} senses nothing"
  fr: "{observer} ne perçoit rien"
sensing.odds.summary:
  en: "{chance:%} chance to sense the spell, with {needed} needed"
  fr: "{chance:%} de chances de percevoir le sort ; il faut {needed}"
advice.reach.summary:
  en: "The cheapest way costs {cost} PP, at a risk of {risk}%"
  fr: "La solution la moins chère coûte {cost} PP, pour un risque de {risk} %"
advice.reach.no_risk.summary:
  en: "The cheapest way costs {cost} PP, at no risk"
  fr: "La solution la moins chère coûte {cost} PP, sans risque"
advice.reach.too_dear.summary:
  en: "The cheapest way costs {cost} PP, but the caster has {points}"
  fr: "La solution la moins chère coûte {cost} PP, mais le lanceur en a {points}"
advice.power.summary:
  en: "Pour in {extra} extra PP, {cost} in all: {chance:%} chance to work and beat the resistance"
  fr: "Ajoutez {extra} PP, soit {cost} en tout : {chance:%} de chances de réussir et de vaincre la résistance"
advice.power.several.summary:
  en: "Pour in {extra} extra PP, {cost} in all: {affected} {affected|target|targets} affected on average"
  fr: "Ajoutez {extra} PP, soit {cost} en tout : {affected} {affected|cible affectée|cibles affectées} en moyenne"
advice.no_power.summary:
  en: "Cast at {cost} PP, with no extra power: {chance:%} chance to work and beat the resistance"
  fr: "Lancez à {cost} PP, sans rien ajouter : {chance:%} de chances de réussir et de vaincre la résistance"
advice.no_power.several.summary:
  en: "Cast at {cost} PP, with no extra power: {affected} {affected|target|targets} affected on average"
  fr: "Lancez à {cost} PP, sans rien ajouter : {affected} {affected|cible affectée|cibles affectées} en moyenne"
