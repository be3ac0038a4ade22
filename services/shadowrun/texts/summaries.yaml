test:
  en: "{hits} {hits|hit|hits}: {verdict}"
  fr: "{hits} succès : {verdict}"
test.threshold:
  en: "{hits} {hits|hit|hits} against threshold {threshold}: {verdict}"
  fr: "{hits} succès pour un seuil de {threshold} : {verdict}"
odds.summary:
  en: "Success {success:%}, glitch {glitch:%}, critical glitch {critical:%}"
  fr: "Réussite {success:%}, complication {glitch:%}, échec critique {critical:%}"
advice.summary:
  en: "Best: {strategy}; success {success:%}, Edge spent {spent:%}"
  fr: "Le mieux : {strategy} ; réussite {success:%}, Chance dépensée {spent:%}"
opposed.summary:
  en: "{hits} {hits|hit|hits} against {against}: {outcome}{glitch}"
  fr: "{hits} succès contre {against} : {outcome}{glitch}"
opposed.odds.summary:
  en: "Win {win:%}, tie {tie:%}, loss {loss:%}"
  fr: "Victoire {win:%}, égalité {tie:%}, défaite {loss:%}"
extended.summary:
  en: "{total} of {threshold} after {rolls} {rolls|roll|rolls} and {time} {unit}: {status}"
  fr: "{total} sur {threshold} après {rolls} {rolls|jet|jets} et {time} {unit} : {status}"
extended.corrected.summary:
  en: "{total} of {threshold} after {rolls} {rolls|roll|rolls}: {status}"
  fr: "{total} sur {threshold} après {rolls} {rolls|jet|jets} : {status}"
extended.odds.summary:
  en: "Success {success:%}, failure {failure:%}, unfinished {unfinished:%}"
  fr: "Réussite {success:%}, échec {failure:%}, inachevé {unfinished:%}"
extended.advice.summary:
  en: "Best: {pace} and {strategy}; success {success:%}"
  fr: "Le mieux : {pace} et {strategy} ; réussite {success:%}"
edge.keep.summary:
  en: "Best: let the roll stand; success {success:%}"
  fr: "Le mieux : garder ce jet ; réussite {success:%}"
edge.advice.summary:
  en: "Best: {use}; success {success:%}"
  fr: "Le mieux : {use} ; réussite {success:%}"
edge.survived.summary:
  en: "Death is cheated: {who} lives on, with Edge {edge}"
  fr: "La mort attendra : {who} survit, avec une Chance de {edge}"
initiative.odds.summary:
  en: "Highest expected score: {who}, with {score}"
  fr: "Meilleur score attendu : {who}, avec {score}"
initiative.edge.summary:
  en: "Expected score for {who}: {score}"
  fr: "Score attendu pour {who} : {score}"
initiative.nobody.summary:
  en: "Nobody is able to roll initiative"
  fr: "Personne n'est en état de lancer l'initiative"
initiative.vehicle.summary:
  en: "Initiative score {score}{glitch}"
  fr: "Score d'initiative de {score}{glitch}"
turn.crash_tests.summary:
  en: "Turn {turn} is over; crash test for {who}"
  fr: "Le tour {turn} est terminé ; test d'accident pour {who}"
action.summary:
  en: "{who}: {action}"
  fr: "{who} : {action}"
action.sprint.summary:
  en: "The sprint adds {meters} m{glitch}"
  fr: "Le sprint ajoute {meters} m{glitch}"
attack.summary:
  en: "A hit for {boxes} {type}; the target is {health}{glitch}"
  fr: "Touché pour {boxes} {type} ; la cible est {health}{glitch}"
attack.harmless.summary:
  en: "A hit that does no damage{glitch}"
  fr: "Touché, sans dommages{glitch}"
attack.miss.summary:
  en: "A miss, {hits} {hits|hit|hits} against {against}{glitch}"
  fr: "Raté, {hits} succès contre {against}{glitch}"
attack.odds.summary:
  en: "Hit {hit:%}, mean damage {boxes}, target down {out:%}"
  fr: "Touche {hit:%}, dommages moyens {boxes}, cible hors de combat {out:%}"
damage.summary:
  en: "{boxes} {type} for {who}: {health}, wound modifier {modifier}"
  fr: "{boxes} {type} pour {who} : {health}, modificateur de blessure {modifier}"
vehicle.pool.summary:
  en: "{dice} {dice|die|dice} against threshold {threshold}"
  fr: "{dice} {dice|dé|dés} pour un seuil de {threshold}"
spell.summary:
  en: "Force {force}, {hits} {hits|hit|hits}: {verdict}; drain {boxes} {type}, the caster is {health}"
  fr: "Puissance {force}, {hits} succès : {verdict} ; drain de {boxes} {type}, le lanceur est {health}"
spell.several.summary:
  en: "{landed} of {spells} spells {landed|lands|land}; drain {boxes}, the caster is {health}"
  fr: "{landed} {landed|sort réussi|sorts réussis} sur {spells} ; drain de {boxes}, le lanceur est {health}"
spell.odds.summary:
  en: "Spell {spell} lands {success:%}; mean drain {drain}, caster down {out:%}"
  fr: "Le sort {spell} réussit à {success:%} ; drain moyen {drain}, lanceur hors de combat {out:%}"
spell.advice.summary:
  en: "Best: Force {force}; it lands {success:%}, with mean drain {drain} {type}"
  fr: "Le mieux : Puissance {force} ; réussite {success:%}, drain moyen de {drain} {type}"
spell.dropped.summary:
  en: "{spell} is dropped; sustained spells now give {modifier}"
  fr: "{spell} est relâché ; les sorts maintenus donnent désormais {modifier}"
review.summary:
  en: "The sheet is in order"
  fr: "La fiche est en règle"
