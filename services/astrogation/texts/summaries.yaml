# A summary that ends in a list has a text for each length of that list.
check.0:
  en: "{verdict}"
  fr: "{verdict}"
check.1:
  en: "{verdict}: {count1} {what1}"
  fr: "{verdict} : {count1} {what1}"
check.2:
  en: "{verdict}: {count1} {what1}, {count2} {what2}"
  fr: "{verdict} : {count1} {what1}, {count2} {what2}"
check.3:
  en: "{verdict}: {count1} {what1}, {count2} {what2}, {count3} {what3}"
  fr: "{verdict} : {count1} {what1}, {count2} {what2}, {count3} {what3}"
check.4:
  en: "{verdict}: {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
  fr: "{verdict} : {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
jump.0:
  en: "Jump after {rounds} {rounds|round|rounds}, for {hours} h"
  fr: "Saut après {rounds} {rounds|round|rounds}, pour {hours} h"
jump.1:
  en: "Jump after {rounds} {rounds|round|rounds}, for {hours} h: {count1} {what1}"
  fr: "Saut après {rounds} {rounds|round|rounds}, pour {hours} h : {count1} {what1}"
jump.2:
  en: "Jump after {rounds} {rounds|round|rounds}, for {hours} h: {count1} {what1}, {count2} {what2}"
  fr: "Saut après {rounds} {rounds|round|rounds}, pour {hours} h : {count1} {what1}, {count2} {what2}"
jump.3:
  en: "Jump after {rounds} {rounds|round|rounds}, for {hours} h: {count1} {what1}, {count2} {what2}, {count3} {what3}"
  fr: "Saut après {rounds} {rounds|round|rounds}, pour {hours} h : {count1} {what1}, {count2} {what2}, {count3} {what3}"
jump.4:
  en: "Jump after {rounds} {rounds|round|rounds}, for {hours} h: {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
  fr: "Saut après {rounds} {rounds|round|rounds}, pour {hours} h : {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
no_jump.0:
  en: "No jump after {rounds} {rounds|round|rounds}"
  fr: "Pas de saut après {rounds} {rounds|round|rounds}"
no_jump.1:
  en: "No jump after {rounds} {rounds|round|rounds}: {count1} {what1}"
  fr: "Pas de saut après {rounds} {rounds|round|rounds} : {count1} {what1}"
no_jump.2:
  en: "No jump after {rounds} {rounds|round|rounds}: {count1} {what1}, {count2} {what2}"
  fr: "Pas de saut après {rounds} {rounds|round|rounds} : {count1} {what1}, {count2} {what2}"
no_jump.3:
  en: "No jump after {rounds} {rounds|round|rounds}: {count1} {what1}, {count2} {what2}, {count3} {what3}"
  fr: "Pas de saut après {rounds} {rounds|round|rounds} : {count1} {what1}, {count2} {what2}, {count3} {what3}"
no_jump.4:
  en: "No jump after {rounds} {rounds|round|rounds}: {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
  fr: "Pas de saut après {rounds} {rounds|round|rounds} : {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
plan.0:
  en: "No dice to roll"
  fr: "Aucun dé à lancer"
plan.1:
  en: "Dice to roll: {count1} {what1}"
  fr: "Dés à lancer : {count1} {what1}"
plan.2:
  en: "Dice to roll: {count1} {what1}, {count2} {what2}"
  fr: "Dés à lancer : {count1} {what1}, {count2} {what2}"
plan.3:
  en: "Dice to roll: {count1} {what1}, {count2} {what2}, {count3} {what3}"
  fr: "Dés à lancer : {count1} {what1}, {count2} {what2}, {count3} {what3}"
plan.4:
  en: "Dice to roll: {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
  fr: "Dés à lancer : {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}"
plan.5:
  en: "Dice to roll: {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}, {count5} {what5}"
  fr: "Dés à lancer : {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}, {count5} {what5}"
plan.6:
  en: "Dice to roll: {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}, {count5} {what5}, {count6} {what6}"
  fr: "Dés à lancer : {count1} {what1}, {count2} {what2}, {count3} {what3}, {count4} {what4}, {count5} {what5}, {count6} {what6}"

odds.summary:
  en: "Success {success:%}; advantage {advantage:%}, threat {threat:%}, triumph {triumph:%}, despair {despair:%}"
  fr: "Réussite {success:%} ; avantage {advantage:%}, menace {threat:%}, triomphe {triumph:%}, désastre {despair:%}"
advice.summary:
  en: "{change}, arriving at {band} range: success {success:%}, against {planned:%} as planned"
  fr: "{change}, arrivée à portée {band} : réussite {success:%}, contre {planned:%} sans rien changer"
offers.summary:
  en: "The crew can afford {crew} {crew|effect|effects}, and the game master {gm}"
  fr: "L'équipage peut s'offrir {crew} {crew|effet|effets}, et le MJ {gm}"
spend.failure.summary:
  en: "No jump, after {rounds} {rounds|round|rounds} of calculation"
  fr: "Pas de saut, après {rounds} {rounds|round|rounds} de calcul"
spend.pulled_out.summary:
  en: "Jump after {rounds} {rounds|round|rounds}; pulled out of hyperspace during a journey of {hours} h"
  fr: "Saut après {rounds} {rounds|round|rounds} ; sortie forcée de l'hyperespace pendant un voyage de {hours} h"
spend.arrival.summary:
  en: "Jump after {rounds} {rounds|round|rounds}; arrival at {band} range in {hours} h"
  fr: "Saut après {rounds} {rounds|round|rounds} ; arrivée à portée {band} en {hours} h"
ship.summary:
  en: "System strain: {strain}"
  fr: "Stress mécanique : {strain}"
ship.upset.summary:
  en: "System strain: {strain}; upset: {minutes} min left"
  fr: "Stress mécanique : {strain} ; perturbation : encore {minutes} min"
pilot.0:
  en: "{pilot} has no dice for astrogation"
  fr: "{pilot} n'a aucun dé d'astrogation"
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
