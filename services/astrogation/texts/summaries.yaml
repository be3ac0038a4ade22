# A summary that ends in a list has a text for each length of that list.
check.0:
  en: "{verdict}"
  fr: "{verdict}"
check.1:
  en: "{verdict}: {count1} {what1}"
  fr: "{verdict} : {count1} {what1}"
check.2:
  en: "{verdict}: {count1} {what1}, {count2} {what2}"
  fr: "{verdict} : {count1} {what1}, {count2} {what2}"
check.3:
  en: "{verdict}: {count1} {what1}, {count2} {what2}, {count3} {what3}"
  fr: "{verdict} : {count1} {what1}, {count2} {what2}, {count3} {what3}"
check.4:
  en: "{verdict}: {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
  fr: "{verdict} : {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
jump.0:
  en: "{pilot} jumps {places} after {rounds} {rounds|round|rounds}, for {time}"
  fr: "{pilot} saute {places} après {rounds} {rounds|round|rounds}, pour un voyage de {time}"
jump.1:
  en: "{pilot} jumps {places} after {rounds} {rounds|round|rounds}, for {time}: {count1} {what1}"
  fr: "{pilot} saute {places} après {rounds} {rounds|round|rounds}, pour un voyage de {time} : {count1} {what1}"
jump.2:
  en: "{pilot} jumps {places} after {rounds} {rounds|round|rounds}, for {time}: {count1} {what1}, {count2} {what2}"
  fr: "{pilot} saute {places} après {rounds} {rounds|round|rounds}, pour un voyage de {time} : {count1} {what1}, {count2} {what2}"
jump.3:
  en: "{pilot} jumps {places} after {rounds} {rounds|round|rounds}, for {time}: {count1} {what1}, {count2} {what2}, {count3} {what3}"
  fr: "{pilot} saute {places} après {rounds} {rounds|round|rounds}, pour un voyage de {time} : {count1} {what1}, {count2} {what2}, {count3} {what3}"
jump.4:
  en: "{pilot} jumps {places} after {rounds} {rounds|round|rounds}, for {time}: {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
  fr: "{pilot} saute {places} après {rounds} {rounds|round|rounds}, pour un voyage de {time} : {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
no_jump.0:
  en: "{pilot} fails to jump {places} after {rounds} {rounds|round|rounds}"
  fr: "{pilot} ne parvient pas à sauter {places} après {rounds} {rounds|round|rounds}"
no_jump.1:
  en: "{pilot} fails to jump {places} after {rounds} {rounds|round|rounds}: {count1} {what1}"
  fr: "{pilot} ne parvient pas à sauter {places} après {rounds} {rounds|round|rounds} : {count1} {what1}"
no_jump.2:
  en: "{pilot} fails to jump {places} after {rounds} {rounds|round|rounds}: {count1} {what1}, {count2} {what2}"
  fr: "{pilot} ne parvient pas à sauter {places} après {rounds} {rounds|round|rounds} : {count1} {what1}, {count2} {what2}"
no_jump.3:
  en: "{pilot} fails to jump {places} after {rounds} {rounds|round|rounds}: {count1} {what1}, {count2} {what2}, {count3} {what3}"
  fr: "{pilot} ne parvient pas à sauter {places} après {rounds} {rounds|round|rounds} : {count1} {what1}, {count2} {what2}, {count3} {what3}"
no_jump.4:
  en: "{pilot} fails to jump {places} after {rounds} {rounds|round|rounds}: {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
  fr: "{pilot} ne parvient pas à sauter {places} après {rounds} {rounds|round|rounds} : {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
plan.0:
  en: "No dice to roll"
  fr: "Aucun dé à lancer"
plan.1:
  en: "Dice to roll: {count1} {what1}"
  fr: "Dés à lancer : {count1} {what1}"
plan.2:
  en: "Dice to roll: {count1} {what1}, {count2} {what2}"
  fr: "Dés à lancer : {count1} {what1}, {count2} {what2}"
plan.3:
  en: "Dice to roll: {count1} {what1}, {count2} {what2}, {count3} {what3}"
  fr: "Dés à lancer : {count1} {what1}, {count2} {what2}, {count3} {what3}"
plan.4:
  en: "Dice to roll: {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
  fr: "Dés à lancer : {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
plan.5:
  en: "Dice to roll: {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}, {count5} {what5}"
  fr: "Dés à lancer : {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}, {count5} {what5}"
plan.6:
  en: "Dice to roll: {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}, {count5} {what5}, {count6} {what6}"
  fr: "Dés à lancer : {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}, {count5} {what5}, {count6} {what6}"

odds.0:
  en: "Success {success:%}"
  fr: "Réussite {success:%}"
odds.1:
  en: "Success {success:%}; {what1} {count1:%}"
  fr: "Réussite {success:%} ; {what1} {count1:%}"
odds.2:
  en: "Success {success:%}; {what1} {count1:%}, {what2} {count2:%}"
  fr: "Réussite {success:%} ; {what1} {count1:%}, {what2} {count2:%}"
odds.3:
  en: "Success {success:%}; {what1} {count1:%}, {what2} {count2:%}, {what3} {count3:%}"
  fr: "Réussite {success:%} ; {what1} {count1:%}, {what2} {count2:%}, {what3} {count3:%}"
odds.4:
  en: "Success {success:%}; {what1} {count1:%}, {what2} {count2:%}, {what3} {count3:%}, {what4} {count4:%}"
  fr: "Réussite {success:%} ; {what1} {count1:%}, {what2} {count2:%}, {what3} {count3:%}, {what4} {count4:%}"
advice.summary:
  en: "{change}, arriving at {band} range: success {success:%}, against {planned:%} as planned"
  fr: "{change}, arrivée à portée {band} : réussite {success:%}, contre {planned:%} sans rien changer"
offers.summary:
  en: "The crew can afford {crew} {crew|effect|effects}, and the game master {gm}"
  fr: "L’équipage peut s’offrir {crew} {crew|effet|effets}, et le MJ {gm}"
offers.crew.summary:
  en: "The crew can afford {crew} {crew|effect|effects}"
  fr: "L’équipage peut s’offrir {crew} {crew|effet|effets}"
offers.gm.summary:
  en: "The game master can afford {gm} {gm|effect|effects}"
  fr: "Le MJ peut s’offrir {gm} {gm|effet|effets}"
offers.none.summary:
  en: "The symbols left buy nothing"
  fr: "Les symboles restants n’achètent rien"
outcome.failure:
  en: "{ship} does not jump {places}, after {rounds} {rounds|round|rounds} of calculation"
  fr: "{ship} ne saute pas {places}, après {rounds} {rounds|round|rounds} de calcul"
outcome.arrival:
  en: "{ship} jumps {places} after {rounds} {rounds|round|rounds}, and arrives at {band} range in {time}"
  fr: "{ship} saute {places} après {rounds} {rounds|round|rounds}, et arrive à portée {band} en {time}"
outcome.no_travel:
  en: "{ship} jumps {places} after {rounds} {rounds|round|rounds}, and arrives at {band} range at once"
  fr: "{ship} saute {places} après {rounds} {rounds|round|rounds}, et arrive aussitôt à portée {band}"
outcome.instant:
  en: "{ship} jumps {places} at once, and arrives at {band} range"
  fr: "{ship} saute aussitôt {places}, et arrive à portée {band}"
outcome.pulled_out:
  en: "{ship} jumps {places} after {rounds} {rounds|round|rounds}, and is pulled out during a journey of {time}"
  fr: "{ship} saute {places} après {rounds} {rounds|round|rounds}, et subit une sortie forcée pendant un voyage de {time}"
outcome.instant_pulled_out:
  en: "{ship} jumps {places} at once, and is pulled out"
  fr: "{ship} saute aussitôt {places}, et subit une sortie forcée"
correction.failure:
  en: "Correction ({effects}). {ship} does not jump {places}, after {rounds} {rounds|round|rounds} of calculation"
  fr: "Correction ({effects}). {ship} ne saute pas {places}, après {rounds} {rounds|round|rounds} de calcul"
correction.arrival:
  en: "Correction ({effects}). {ship} jumps {places} after {rounds} {rounds|round|rounds}, and arrives at {band} range in {time}"
  fr: "Correction ({effects}). {ship} saute {places} après {rounds} {rounds|round|rounds}, et arrive à portée {band} en {time}"
correction.no_travel:
  en: "Correction ({effects}). {ship} jumps {places} after {rounds} {rounds|round|rounds}, and arrives at {band} range at once"
  fr: "Correction ({effects}). {ship} saute {places} après {rounds} {rounds|round|rounds}, et arrive aussitôt à portée {band}"
correction.instant:
  en: "Correction ({effects}). {ship} jumps {places} at once, and arrives at {band} range"
  fr: "Correction ({effects}). {ship} saute aussitôt {places}, et arrive à portée {band}"
correction.pulled_out:
  en: "Correction ({effects}). {ship} jumps {places} after {rounds} {rounds|round|rounds}, and is pulled out during a journey of {time}"
  fr: "Correction ({effects}). {ship} saute {places} après {rounds} {rounds|round|rounds}, et subit une sortie forcée pendant un voyage de {time}"
correction.instant_pulled_out:
  en: "Correction ({effects}). {ship} jumps {places} at once, and is pulled out"
  fr: "Correction ({effects}). {ship} saute aussitôt {places}, et subit une sortie forcée"
pilot.0:
  en: "{pilot} has no dice for astrogation"
  fr: "{pilot} n’a aucun dé d’astrogation"
pilot.1:
  en: "{pilot} rolls {count1} {what1} {count1|die|dice}"
  fr: "{pilot} lance {count1} {count1|dé|dés} {what1}"
pilot.2:
  en: "{pilot} rolls {count1} {what1} and {count2} {what2} dice"
  fr: "{pilot} lance {count1} {count1|dé|dés} {what1} et {count2} {what2}"
ship.ready.summary:
  en: "{ship} can jump"
  fr: "{ship} peut sauter"
ship.grounded.summary:
  en: "{ship} cannot jump"
  fr: "{ship} ne peut pas sauter"
maintenance.summary:
  en: "{ship} has repairs made; time passed: {time}"
  fr: "{ship} reçoit des réparations ; temps écoulé : {time}"
maintenance.repairs.summary:
  en: "{ship} has repairs made"
  fr: "{ship} reçoit des réparations"
maintenance.time.summary:
  en: "{ship} lets {time} pass"
  fr: "{ship} laisse passer {time}"
maintenance.none.summary:
  en: "{ship} is unchanged"
  fr: "{ship} reste en l’état"
