purpose.test:
  en: "the test"
  fr: "le test"
purpose.active:
  en: "the active side"
  fr: "le camp actif"
purpose.opposing:
  en: "the opposing side"
  fr: "le camp adverse"
purpose.helper:
  en: "a helper"
  fr: "un assistant"
purpose.rule_of_six:
  en: "the Rule of Six"
  fr: "la règle des six"
purpose.edge:
  en: "Edge"
  fr: "la Chance"
purpose.glitch_loss:
  en: "the hits that a glitch takes off"
  fr: "les succès perdus sur une complication"
purpose.initiative:
  en: "initiative"
  fr: "l’initiative"
purpose.attack:
  en: "the attack"
  fr: "l’attaque"
purpose.defense:
  en: "the defence"
  fr: "la défense"
purpose.damage_resistance:
  en: "damage resistance"
  fr: "la résistance aux dommages"
purpose.spellcasting:
  en: "spellcasting"
  fr: "le lancement de sort"
purpose.spell_resistance:
  en: "spell resistance"
  fr: "la résistance au sort"
purpose.drain:
  en: "drain resistance"
  fr: "la résistance au Drain"
success:
  en: "success"
  fr: "réussite"
success.glitch:
  en: "success with a glitch"
  fr: "réussite avec complication"
critical_success:
  en: "critical success"
  fr: "réussite critique"
critical_success.glitch:
  en: "critical success with a glitch"
  fr: "réussite critique avec complication"
failure:
  en: "failure"
  fr: "échec"
failure.glitch:
  en: "failure with a glitch"
  fr: "échec avec complication"
critical_glitch:
  en: "critical glitch"
  fr: "échec critique"
ending.plain:
  en: "."
  fr: "."
ending.glitch:
  en: ". Glitch!"
  fr: ". Complication !"
ending.critical_glitch:
  en: ". Critical glitch!"
  fr: ". Échec critique !"
opposed.win:
  en: "a win"
  fr: "victoire"
opposed.tie:
  en: "a tie"
  fr: "égalité"
opposed.loss:
  en: "a loss"
  fr: "défaite"
extended.unfinished:
  en: "unfinished"
  fr: "inachevé"
extended.succeeded:
  en: "success"
  fr: "réussite"
extended.failed.critical_glitch:
  en: "failure, by a critical glitch"
  fr: "échec critique"
extended.failed.glitch:
  en: "failure, a glitch took every hit"
  fr: "échec, une complication a emporté tous les succès"
extended.failed.out_of_dice:
  en: "failure, the pool has run out"
  fr: "échec, la réserve est épuisée"
extended.pace.steady:
  en: "take your time"
  fr: "prendre son temps"
extended.pace.rushed:
  en: "rush"
  fr: "se dépêcher"
# Each unit follows its number, and brings the space. Under two, such as 1.5, is plural in English and singular in French.
time.minutes:
  en: " min"
  fr: " min"
time.intervals.one:
  en: " interval"
  fr: " intervalle"
time.intervals.under_two:
  en: " intervals"
  fr: " intervalle"
time.intervals:
  en: " intervals"
  fr: " intervalles"
time.combat_turns.one:
  en: " combat turn"
  fr: " tour de combat"
time.combat_turns.under_two:
  en: " combat turns"
  fr: " tour de combat"
time.combat_turns:
  en: " combat turns"
  fr: " tours de combat"
time.days.one:
  en: " day"
  fr: " jour"
time.days.under_two:
  en: " days"
  fr: " jour"
time.days:
  en: " days"
  fr: " jours"
time.weeks.one:
  en: " week"
  fr: " semaine"
time.weeks.under_two:
  en: " weeks"
  fr: " semaine"
time.weeks:
  en: " weeks"
  fr: " semaines"
time.months.one:
  en: " month"
  fr: " mois"
time.months.under_two:
  en: " months"
  fr: " mois"
time.months:
  en: " months"
  fr: " mois"
strategy.roll:
  en: "roll without Edge"
  fr: "lancer sans Chance"
strategy.edge_before:
  en: "spend Edge before the roll"
  fr: "dépenser la Chance avant le jet"
strategy.hold_edge:
  en: "hold Edge for after the roll"
  fr: "garder la Chance pour après le jet"
strategy.buy_hits:
  en: "buy hits"
  fr: "acheter des succès"
runner.unnamed:
  en: "the runner"
  fr: "le runner"
health.active:
  en: "still standing"
  fr: "encore debout"
health.knocked_out:
  en: "knocked out"
  fr: "hors de combat"
health.dead:
  en: "dead"
  fr: "sans vie"
damage.physical:
  en: "Physical"
  fr: "en physique"
damage.stun:
  en: "Stun"
  fr: "en étourdissant"
action.free:
  en: "free action"
  fr: "action automatique"
action.simple:
  en: "simple action"
  fr: "action simple"
action.complex:
  en: "complex action"
  fr: "action complexe"
rating.body:
  en: "Body"
  fr: "Structure"
rating.armor:
  en: "Armor"
  fr: "Blindage"
rating.handling:
  en: "Handling"
  fr: "Maniabilité"
rating.pilot:
  en: "Pilot"
  fr: "Autopilote"
rating.response:
  en: "Response"
  fr: "Réponse"
rating.sensor:
  en: "Sensor"
  fr: "Senseurs"
rating.targeting:
  en: "Targeting"
  fr: "Acquisition"
rating.defense:
  en: "Defense"
  fr: "Défense"
rating.covert_ops:
  en: "Covert Ops"
  fr: "Opération clandestine"
rating.maneuver:
  en: "Maneuver"
  fr: "Manœuvre"
rating.clearsight:
  en: "Clearsight"
  fr: "Attention"
rating.command:
  en: "Command"
  fr: "Commande"
rating.matrix_initiative:
  en: "Matrix Initiative"
  fr: "Initiative matricielle"
rating.initiative:
  en: "Initiative"
  fr: "Initiative"
rating.reaction:
  en: "Reaction"
  fr: "Réaction"
rating.vehicle_skill:
  en: "Vehicle skill"
  fr: "Compétence de véhicule"
rating.gunnery:
  en: "Gunnery"
  fr: "Armes de véhicule"
rating.melee_skill:
  en: "Melee skill"
  fr: "Compétence de mêlée"
rating.dodge:
  en: "Dodge"
  fr: "Esquive"
rating.infiltration:
  en: "Infiltration"
  fr: "Infiltration"
rating.perception:
  en: "Perception"
  fr: "Perception"
health.running:
  en: "still running"
  fr: "encore en état de marche"
health.wrecked:
  en: "wrecked"
  fr: "hors d’usage"
someone:
  en: "Someone"
  fr: "Quelqu’un"
correction:
  en: "Corrected with Edge. "
  fr: "Corrigé par la Chance. "
vehicle.unnamed:
  en: "the vehicle"
  fr: "le véhicule"
opposed.other_side:
  en: "the other side"
  fr: "le camp adverse"
attack.shoots:
  en: "shoots"
  fr: "tire sur"
attack.attacks:
  en: "attacks"
  fr: "attaque"
attack.target:
  en: "the target"
  fr: "la cible"
attack.with:
  en: " with "
  fr: " avec "
attack.choice.wide:
  en: ", wide"
  fr: ", large"
attack.choice.aim:
  en: ", after taking aim"
  fr: ", après avoir ajusté"
spell.unnamed:
  en: "a spell"
  fr: "un sort"
spell.at:
  en: " at "
  fr: " sur "
recovery.with_edge:
  en: ", and gets Edge back"
  fr: ", ainsi que de la Chance"
attribute.body:
  en: "Body"
  fr: "Constitution"
attribute.agility:
  en: "Agility"
  fr: "Agilité"
attribute.reaction:
  en: "Reaction"
  fr: "Réaction"
attribute.strength:
  en: "Strength"
  fr: "Force"
attribute.charisma:
  en: "Charisma"
  fr: "Charisme"
attribute.intuition:
  en: "Intuition"
  fr: "Intuition"
attribute.logic:
  en: "Logic"
  fr: "Logique"
attribute.willpower:
  en: "Willpower"
  fr: "Volonté"
attribute.magic:
  en: "Magic"
  fr: "Magie"
attribute.resonance:
  en: "Resonance"
  fr: "Résonance"
attribute.edge:
  en: "Edge"
  fr: "Chance"
