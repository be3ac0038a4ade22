test:
  en: "{hits} {hits|hit|hits}: {verdict}"
  fr: "{hits} succès : {verdict}"
test.threshold:
  en: "{hits} {hits|hit|hits} against threshold {threshold}: {verdict}"
  fr: "{hits} succès pour un seuil de {threshold} : {verdict}"
odds.summary:
  en: "Success {success:%}, glitch {glitch:%}, critical glitch {critical:%}"
  fr: "Réussite {success:%}, complication {glitch:%}, échec critique {critical:%}"
advice.summary:
  en: "Best: {strategy}; success {success:%}, Edge spent {spent:%}"
  fr: "Meilleur choix : {strategy} ; réussite {success:%}, Chance dépensée {spent:%}"
opposed.summary:
  en: "{hits} {hits|hit|hits} against {against}: {outcome}{glitch}"
  fr: "{hits} succès contre {against} : {outcome}{glitch}"
opposed.odds.summary:
  en: "Win {win:%}, tie {tie:%}, loss {loss:%}"
  fr: "Victoire {win:%}, égalité {tie:%}, défaite {loss:%}"
extended.summary:
  en: "{total} of {threshold} after {rolls} {rolls|roll|rolls} and {time}{unit}: {status}"
  fr: "{total} sur {threshold} après {rolls} {rolls|jet|jets} et {time}{unit} : {status}"
extended.corrected.summary:
  en: "{correction}{who}{what}: {total} of {threshold} after {rolls} {rolls|roll|rolls}, {status}"
  fr: "{correction}{who}{what} : {total} sur {threshold} après {rolls} {rolls|jet|jets}, {status}"
extended.corrected.summary.withheld:
  en: "{correction}{who}{what}: {total} {total|hit|hits} after {rolls} {rolls|roll|rolls}, {status}"
  fr: "{correction}{who}{what} : {total} succès après {rolls} {rolls|jet|jets}, {status}"
extended.odds.summary:
  en: "Success {success:%}, failure {failure:%}, unfinished {unfinished:%}"
  fr: "Réussite {success:%}, échec {failure:%}, inachevé {unfinished:%}"
extended.advice.summary:
  en: "Best: {pace} and {strategy}; success {success:%}"
  fr: "Meilleur choix : {pace} et {strategy} ; réussite {success:%}"
edge.keep.summary:
  en: "Best: let the roll stand; success {success:%}"
  fr: "Meilleur choix : garder ce jet ; réussite {success:%}"
edge.advice.summary:
  en: "Best: {use}; success {success:%}"
  fr: "Meilleur choix : {use} ; réussite {success:%}"
edge.survived.summary:
  en: "{who} burns Edge, and escapes death"
  fr: "{who} brûle de la Chance et échappe à la mort"
initiative.odds.summary:
  en: "Highest expected score: {who}, with {score}"
  fr: "Meilleur score attendu : {who}, avec {score}"
initiative.edge.summary:
  en: "Expected score for {who}: {score}"
  fr: "Score attendu pour {who} : {score}"
initiative.nobody.summary:
  en: "Nobody is able to roll initiative"
  fr: "Personne n’est en état de lancer l’initiative"
initiative.vehicle.summary:
  en: "{correction}{who}: initiative score {score}{glitch}"
  fr: "{correction}{who} : score d’initiative de {score}{glitch}"
turn.crash_tests.summary:
  en: "Turn {turn} is over; crash test for {who}"
  fr: "Le tour {turn} est terminé ; test d’accident pour {who}"
action.summary:
  en: "{who}: {action}"
  fr: "{who} : {action}"
action.sprint.summary:
  en: "{correction}{who} sprints {meters} m further{glitch}"
  fr: "{correction}{who} sprinte et gagne {meters} m{glitch}"
attack.summary:
  en: "{correction}{who} {verb} {target}{with}{weapon}: {boxes} {type}, {health}{glitch}"
  fr: "{correction}{who} {verb} {target}{with}{weapon} : {boxes} {type}, {health}{glitch}"
attack.harmless.summary:
  en: "{correction}{who} {verb} {target}{with}{weapon}: a hit that does no damage{glitch}"
  fr: "{correction}{who} {verb} {target}{with}{weapon} : le coup porte, sans dommages{glitch}"
attack.miss.summary:
  en: "{correction}{who} {verb} {target}{with}{weapon}: a miss, {hits} {hits|hit|hits} against {against}{glitch}"
  fr: "{correction}{who} {verb} {target}{with}{weapon} : raté, {hits} succès contre {against}{glitch}"
attack.odds.summary:
  en: "Hit {hit:%}, mean damage {boxes}, target down {out:%}"
  fr: "Touche {hit:%}, dommages moyens {boxes}, cible hors de combat {out:%}"
damage.summary:
  en: "{boxes} {type} for {who}: {health}"
  fr: "{boxes} {type} pour {who} : {health}"
vehicle.pool.summary:
  en: "{dice} {dice|die|dice} against threshold {threshold}"
  fr: "{dice} {dice|dé|dés} pour un seuil de {threshold}"
spell.summary:
  en: "{correction}{who} casts {spell}{at}{targets}: {hits} {hits|hit|hits}, {verdict}. Drain: {boxes} {type}, {health}"
  fr: "{correction}{who} lance {spell}{at}{targets} : {hits} succès, {verdict}. Drain : {boxes} {type}, {health}"
spell.several.summary:
  en: "{correction}{who} casts {spell}{at}{targets}: {landed} of {spells} spells {landed|lands|land}. Drain: {boxes}, {health}"
  fr: "{correction}{who} lance {spell}{at}{targets} : {landed} {landed|sort réussi|sorts réussis} sur {spells}. Drain : {boxes}, {health}"
spell.odds.summary:
  en: "Spell {spell} lands {success:%}; mean drain {drain}, caster down {out:%}"
  fr: "Le sort {spell} réussit à {success:%} ; Drain moyen {drain}, lanceur hors de combat {out:%}"
spell.advice.summary:
  en: "Best: Force {force}; it lands {success:%}, with mean drain {drain} {type}"
  fr: "Meilleur choix : Puissance {force} ; réussite {success:%}, Drain moyen de {drain} {type}"
spell.dropped.summary:
  en: "{who} stops sustaining {spell}"
  fr: "{who} cesse de maintenir {spell}"
review.runner.summary:
  en: "{who}: {health}, Physical {physical}/{physicalTrack}, Stun {stun}/{stunTrack}"
  fr: "{who} : {health}, physique {physical}/{physicalTrack}, étourdissant {stun}/{stunTrack}"
review.runner.edge.summary:
  en: "{who}: {health}, Physical {physical}/{physicalTrack}, Stun {stun}/{stunTrack}, Edge {edgePoints}/{edge}"
  fr: "{who} : {health}, physique {physical}/{physicalTrack}, étourdissant {stun}/{stunTrack}, Chance {edgePoints}/{edge}"
review.vehicle.summary:
  en: "{who}: {health}, damage {physical}/{physicalTrack}"
  fr: "{who} : {health}, dommages {physical}/{physicalTrack}"
review.progress.summary:
  en: "Extended test: {hits} {hits|hit|hits} after {rolls} {rolls|roll|rolls}"
  fr: "Test étendu : {hits} succès après {rolls} {rolls|jet|jets}"
review.summary:
  en: "The sheet is in order"
  fr: "La fiche est en règle"
test.by:
  en: "{correction}{who}{what}: {hits} {hits|hit|hits}, {verdict}"
  fr: "{correction}{who}{what} : {hits} succès, {verdict}"
test.threshold.by:
  en: "{correction}{who}{what}: {hits} {hits|hit|hits} against threshold {threshold}, {verdict}"
  fr: "{correction}{who}{what} : {hits} succès pour un seuil de {threshold}, {verdict}"
test.threshold.by.withheld:
  en: "{correction}{who}{what}: {hits} {hits|hit|hits}, {verdict}"
  fr: "{correction}{who}{what} : {hits} succès, {verdict}"
opposed.summary.by:
  en: "{correction}{who}{what} against {opponent}: {hits} {hits|hit|hits} to {against}, {outcome}{glitch}"
  fr: "{correction}{who}{what} contre {opponent} : {hits} succès à {against}, {outcome}{glitch}"
extended.summary.by:
  en: "{correction}{who}{what}: {total} of {threshold} after {rolls} {rolls|roll|rolls} and {time}{unit}, {status}"
  fr: "{correction}{who}{what} : {total} sur {threshold} après {rolls} {rolls|jet|jets} et {time}{unit}, {status}"
extended.summary.by.withheld:
  en: "{correction}{who}{what}: {total} {total|hit|hits} after {rolls} {rolls|roll|rolls} and {time}{unit}, {status}"
  fr: "{correction}{who}{what} : {total} succès après {rolls} {rolls|jet|jets} et {time}{unit}, {status}"
attack.advice.summary:
  en: "Best: {mode}{wide}{aim}; hit {hit:%}, mean damage {boxes}"
  fr: "Meilleur choix : {mode}{wide}{aim} ; touche {hit:%}, dommages moyens {boxes}"
spell.damage.summary:
  en: "{correction}{who} casts {spell}{at}{targets}: {dealt} {dealtType}, {targetHealth}{glitch} Drain: {boxes} {type}, {health}"
  fr: "{correction}{who} lance {spell}{at}{targets} : {dealt} {dealtType}, {targetHealth}{glitch} Drain : {boxes} {type}, {health}"
spell.damage.summary.withheld:
  en: "{correction}{who} casts {spell}{at}{targets}: a hit, {targetHealth}{glitch} Drain: {boxes} {type}, {health}"
  fr: "{correction}{who} lance {spell}{at}{targets} : le sort porte, {targetHealth}{glitch} Drain : {boxes} {type}, {health}"
spell.harmless.summary:
  en: "{correction}{who} casts {spell}{at}{targets}: a hit that does no damage{glitch} Drain: {boxes} {type}, {health}"
  fr: "{correction}{who} lance {spell}{at}{targets} : le sort porte, sans dommages{glitch} Drain : {boxes} {type}, {health}"
spell.area.summary:
  en: "{correction}{who} casts {spell}{at}{targets}: {affected} of {count} hit, {dealt} {dealt|box|boxes} in all, {down} down{glitch} Drain: {boxes} {type}, {health}"
  fr: "{correction}{who} lance {spell}{at}{targets} : {affected} {affected|cible touchée|cibles touchées} sur {count}, {dealt} {dealt|case|cases} en tout, {down} hors de combat{glitch} Drain : {boxes} {type}, {health}"
spell.area.summary.withheld:
  en: "{correction}{who} casts {spell}{at}{targets}: {affected} of {count} hit, {down} down{glitch} Drain: {boxes} {type}, {health}"
  fr: "{correction}{who} lance {spell}{at}{targets} : {affected} {affected|cible touchée|cibles touchées} sur {count}, {down} hors de combat{glitch} Drain : {boxes} {type}, {health}"
spell.targets.summary:
  en: "{correction}{who} casts {spell}{at}{targets}: {affected} of {count} affected{glitch} Drain: {boxes} {type}, {health}"
  fr: "{correction}{who} lance {spell}{at}{targets} : {affected} {affected|cible affectée|cibles affectées} sur {count}{glitch} Drain : {boxes} {type}, {health}"
spell.advice.damage.summary:
  en: "Best: Force {force}; it lands {success:%}, with mean damage {boxes} and mean drain {drain} {type}"
  fr: "Meilleur choix : Puissance {force} ; réussite {success:%}, dommages moyens {boxes}, Drain moyen de {drain} {type}"
recovery.summary:
  en: "{who} heals {physical} Physical and {stun} Stun{edge}: {health}"
  fr: "{who} récupère {physical} en physique et {stun} en étourdissant{edge} : {health}"
recovery.repaired.summary:
  en: "{physical} {physical|box|boxes} repaired on {who}: {health}"
  fr: "{physical} {physical|case réparée|cases réparées} pour {who} : {health}"
