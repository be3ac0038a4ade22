# Pools and rolls
pool.given:
  en: "Pool: {value}"
  fr: "Réserve : {value}"
pool.ratings:
  en: "Attribute {attribute} + skill {skill}: {value}"
  fr: "Attribut {attribute} + compétence {skill} : {value}"
pool.attribute:
  en: "Attribute: {value}"
  fr: "Attribut : {value}"
pool.defaulting:
  en: "Defaulting, with no skill: {value:+}"
  fr: "Défausse, faute de compétence : {value:+}"
pool.wounds:
  en: "Wounds: {value:+}"
  fr: "Blessures : {value:+}"
pool.sustained:
  en: "Sustained spells: {value:+}"
  fr: "Sorts maintenus : {value:+}"
pool.total:
  en: "Dice for {purpose}: {value}"
  fr: "Dés pour {purpose} : {value}"
pool.total_of:
  en: "Dice for {purpose} ({who}): {value}"
  fr: "Dés pour {purpose} ({who}) : {value}"
roll:
  en: "{dice} {dice|die|dice}: {value} {value|hit|hits}, {ones} {ones|one|ones}"
  fr: "{dice} {dice|dé|dés} : {value} succès, {ones} as"
roll.for:
  en: "{dice} {dice|die|dice} for {purpose}: {value} {value|hit|hits}, {ones} {ones|one|ones}"
  fr: "{dice} {dice|dé|dés} pour {purpose} : {value} succès, {ones} as"
roll.by:
  en: "{dice} {dice|die|dice} for {purpose} ({who}): {value} {value|hit|hits}, {ones} {ones|one|ones}"
  fr: "{dice} {dice|dé|dés} pour {purpose} ({who}) : {value} succès, {ones} as"
roll.bought:
  en: "{value} {value|hit|hits} bought"
  fr: "{value} succès {value|acheté|achetés}"
roll.rule_of_six:
  en: "Rule of Six, {dice} more {dice|die|dice}: {value} {value|hit|hits}"
  fr: "Règle des six, {dice} {dice|dé|dés} de plus : {value} succès"
roll.glitch:
  en: "Glitch on {purpose}"
  fr: "Complication sur {purpose}"
roll.critical_glitch:
  en: "Critical glitch on {purpose}"
  fr: "Échec critique sur {purpose}"
net_hits:
  en: "Net hits: {value}"
  fr: "Succès excédentaires : {value}"

# Opposed, extended and teamwork tests
opposed.group:
  en: "A group of {members}: {value:+} to its largest pool"
  fr: "Groupe de {members} : {value:+} à sa plus grande réserve"
opposed.reroll:
  en: "A tie: both sides roll again"
  fr: "Égalité : les deux camps relancent"
extended.worn:
  en: "Rolls already made: {value:+}"
  fr: "Jets déjà faits : {value:+}"
extended.rushed:
  en: "Rushed: a roll takes {time}{unit}, and faces up to {face} count as ones"
  fr: "Test précipité : un jet prend {time}{unit}, et les faces jusqu’à {face} comptent comme des as"
extended.glitch:
  en: "Glitch: {value:+} to the total"
  fr: "Complication : {value:+} au total"
extended.total:
  en: "After roll {roll}: {value} of {threshold}"
  fr: "Après le jet {roll} : {value} sur {threshold}"
extended.holding_too_costly:
  en: "Holding Edge is left out: this test has too many outcomes to weigh it"
  fr: "L’intérêt de garder la Chance n’est pas évalué : ce test a trop d’issues possibles"
teamwork.already_rolled:
  en: "{who} has already rolled: {value} {value|hit|hits}"
  fr: "{who} a déjà fait son jet : {value} succès"
teamwork.dice:
  en: "Dice from the helpers: {value:+}"
  fr: "Dés des assistants : {value:+}"
teamwork.dice_capped:
  en: "Dice from the helpers, up to the leader's skill: {value:+}"
  fr: "Dés des assistants, dans la limite de la compétence du chef d’équipe : {value:+}"
teamwork.critical_glitch:
  en: "Critical glitches of the helpers: threshold {value:+}"
  fr: "Échecs critiques des assistants : seuil {value:+}"

# Edge
edge.paid:
  en: "{use}: {who} has {points} {points|point|points} left, of Edge {edge}"
  fr: "{use} : {who} garde {points} {points|point|points}, pour une Chance de {edge}"
edge.dice:
  en: "Edge dice: {value:+}"
  fr: "Dés de Chance : {value:+}"
edge.rolled:
  en: "{dice} {dice|die|dice} with Edge: {value} {value|hit|hits}"
  fr: "{dice} {dice|dé|dés} grâce à la Chance : {value} succès"
edge.goes_first:
  en: "{who} goes first in pass {value}"
  fr: "{who} agit en premier à la passe {value}"
edge.extra_pass:
  en: "{who} has {value} passes this turn"
  fr: "{who} a {value} passes ce tour-ci"

# The combat turn
initiative.score:
  en: "{who}: score {value} (Initiative {initiative}, hits {hits}, wounds {wounds})"
  fr: "{who} : score {value} (Initiative {initiative}, succès {hits}, blessures {wounds})"
initiative.wounds:
  en: "Wounds: {value:+} to the score"
  fr: "Blessures : {value:+} au score"
initiative.vehicle:
  en: "Initiative score, with {hits} {hits|hit|hits}: {value}"
  fr: "Score d’initiative, avec {hits} succès : {value}"
turn.acting:
  en: "Turn {turn}, pass {pass}: {who} to act"
  fr: "Tour {turn}, passe {pass} : à {who} d’agir"
turn.over:
  en: "Turn {turn} is over"
  fr: "Le tour {turn} est terminé"
turn.crash_tests:
  en: "No action spent on driving, so a crash test at threshold {value}: {who}"
  fr: "Aucune action de conduite, d’où un test d’accident au seuil {value} : {who}"
action.taken:
  en: "{who}: {action} ({kind})"
  fr: "{who} : {action} ({kind})"
action.with_draw:
  en: "{who}: {action}, in the same action as the quick draw"
  fr: "{who} : {action}, en dégainant"
action.drawn:
  en: "The weapon is out in time to fire in the same action"
  fr: "L’arme sort à temps pour tirer dans la même action"
action.sprint:
  en: "Sprint with {hits} {hits|hit|hits}: {value:+} m"
  fr: "Sprint avec {hits} succès : {value:+} m"

# Attacks and damage
attack.range:
  en: "Range: {value:+}"
  fr: "Portée : {value:+}"
attack.scope:
  en: "Aiming through a scope: {value:+}"
  fr: "Ajuster à la lunette : {value:+}"
attack.aim:
  en: "Taking aim: {value:+}"
  fr: "Ajuster : {value:+}"
attack.recoil:
  en: "Recoil of {rounds} {rounds|round|rounds}, with compensation {compensation}: {value:+}"
  fr: "Recul de {rounds} {rounds|balle|balles}, avec une compensation de {compensation} : {value:+}"
attack.damage:
  en: "Weapon {weapon} + net hits {net}: damage {value}"
  fr: "Arme {weapon} + succès excédentaires {net} : dommages {value}"
attack.bounces:
  en: "That does not exceed the vehicle's armour of {armor}: no damage"
  fr: "Les dommages ne dépassent pas le blindage ({armor}) : ils sont sans effet"
attack.no_stun_track:
  en: "A vehicle takes no Stun damage"
  fr: "Un véhicule ne subit pas de dommages étourdissants"
attack.turns_to_stun:
  en: "That does not exceed the armour of {armor}: the damage turns to Stun"
  fr: "Les dommages ne dépassent pas l’armure ({armor}) : ils deviennent étourdissants"
attack.narrow:
  en: "Narrow burst: damage {value:+}"
  fr: "Rafale concentrée : dommages {value:+}"
defense.none:
  en: "The target does not defend"
  fr: "La cible ne se défend pas"
defense.reaction:
  en: "Reaction: {value}"
  fr: "Réaction : {value}"
defense.dodge:
  en: "Dodging: {value:+}"
  fr: "Esquive : {value:+}"
defense.full:
  en: "Full defence: {value:+}"
  fr: "Défense totale : {value:+}"
defense.wide:
  en: "Wide burst: {value:+}"
  fr: "Rafale large : {value:+}"
resistance.pool:
  en: "Body {body} + armour {armor} with AP {ap:+}: {value}"
  fr: "Constitution {body} + armure {armor} avec PA {ap:+} : {value}"
resistance.left:
  en: "Of {damage} {type}, left after resistance: {value}"
  fr: "Dommages de {damage} {type}, après résistance : {value}"
damage.overflow:
  en: "Stun beyond its track becomes Physical: {value}"
  fr: "L’excédent étourdissant devient physique : {value}"
damage.tracks:
  en: "Tracks of {who}: Physical {physical}/{physicalTrack}, Stun {stun}/{stunTrack}, wound modifier {value}, {health}"
  fr: "Moniteurs pour {who} : physique {physical}/{physicalTrack}, étourdissant {stun}/{stunTrack}, modificateur de blessure {value}, {health}"
damage.vehicle:
  en: "The vehicle's track: {value}/{track}"
  fr: "Moniteur du véhicule : {value}/{track}"

# Vehicles
vehicle.cell:
  en: "{task}, {control}"
  fr: "{task}, {control}"
vehicle.rating:
  en: "{rating}: {value}"
  fr: "{rating} : {value}"
vehicle.control:
  en: "Driving {control}: {value:+}"
  fr: "Conduite ({control}) : {value:+}"
vehicle.threshold:
  en: "Driving {control}: threshold {value}"
  fr: "Conduite ({control}) : seuil {value}"
vehicle.crash:
  en: "Crash test: threshold {value}"
  fr: "Test d’accident : seuil {value}"

# Spells
spell.foci:
  en: "Foci: {value:+}"
  fr: "Focus : {value:+}"
spell.totem:
  en: "Totem: {value:+}"
  fr: "Totem : {value:+}"
spell.bound_spirits:
  en: "Bound spirits: {value:+}"
  fr: "Esprits liés : {value:+}"
spell.visibility:
  en: "Visibility: {value:+}"
  fr: "Visibilité : {value:+}"
spell.share:
  en: "Spell {spell} at Force {force}: {value} {value|die|dice}"
  fr: "Sort {spell} à Puissance {force} : {value} {value|dé|dés}"
spell.resisted.body:
  en: "Body, against a physical spell: {value}"
  fr: "Constitution, contre un sort physique : {value}"
spell.resisted.willpower:
  en: "Willpower, against a mana spell: {value}"
  fr: "Volonté, contre un sort mana : {value}"
spell.counterspelling:
  en: "Counterspelling: {value:+}"
  fr: "Contresort : {value:+}"
spell.capped:
  en: "Hits stop at Force {force}: {value:+}"
  fr: "Succès limités à la Puissance {force} : {value:+}"
spell.harder:
  en: "Several spells at once: hits needed {value:+}"
  fr: "Plusieurs sorts à la fois : succès requis {value:+}"
spell.lands:
  en: "Spell {spell} lands on target {who}, with net hits {value}"
  fr: "Le sort {spell} affecte la cible {who} ; succès excédentaires : {value}"
spell.fails:
  en: "Spell {spell} fails against target {who}, with net hits {value}"
  fr: "Le sort {spell} échoue contre la cible {who} ; succès excédentaires : {value}"
spell.sustained:
  en: "{spell} is sustained: {value:+} on later tests"
  fr: "{spell} est maintenu : {value:+} aux tests suivants"
drain.value:
  en: "Drain for Force {force} with modifier {modifier:+}: {value} {type}"
  fr: "Drain pour une Puissance de {force} et un modificateur de {modifier:+} : {value} {type}"
drain.several:
  en: "Several spells at once: drain {value:+}"
  fr: "Plusieurs sorts à la fois : Drain {value:+}"
drain.pool:
  en: "Willpower {willpower} + the tradition's attribute {attribute} ({tradition}): {value}"
  fr: "Volonté {willpower} + attribut de la tradition {attribute} ({tradition}) : {value}"
drain.left:
  en: "Of drain {drain} {type} for spell {spell}, left after resistance: {value}"
  fr: "Drain de {drain} {type} pour le sort {spell}, après résistance : {value}"

# Skills, weapons and armour
pool.named:
  en: "{name}: {value}"
  fr: "{name} : {value}"
pool.skill_bonus:
  en: "The skill's own bonus: {value:+}"
  fr: "Bonus propre à la compétence : {value:+}"
pool.specialization:
  en: "Specialization: {value:+}"
  fr: "Spécialisation : {value:+}"
attack.weapon_bonus:
  en: "The weapon's own bonus: {value:+}"
  fr: "Bonus propre à l’arme : {value:+}"
attack.choices_too_costly:
  en: "The weapon's modes are left out: this attack has too many outcomes to compare them"
  fr: "Les modes de l’arme ne sont pas comparés : cette attaque a trop d’issues possibles"
armor.impact:
  en: "Impact armour: {value}"
  fr: "Armure d’impact : {value}"
armor.half:
  en: "Half of armour {armor}: {value}"
  fr: "Moitié d’une armure de {armor} : {value}"

# Combat spells and recovery
spell.damage:
  en: "Force {force} + net hits {net}: damage {value}"
  fr: "Puissance {force} + succès excédentaires {net} : dommages {value}"
spell.immune:
  en: "Spell {spell} is a mana spell, which does nothing to the vehicle {who}"
  fr: "Le sort {spell} est un sort mana, sans effet sur un véhicule ({who})"
spell.all_dropped:
  en: "{who} is down, and drops {value} sustained {value|spell|spells}"
  fr: "{who} s’effondre et relâche {value} {value|sort maintenu|sorts maintenus}"
spell.given_back:
  en: "{who} stays conscious, and keeps {value} sustained {value|spell|spells}"
  fr: "{who} reste debout et garde {value} {value|sort maintenu|sorts maintenus}"
drain.given:
  en: "Drain from {base} with modifier {modifier:+}: {value} {type}"
  fr: "Drain pour une base de {base} et un modificateur de {modifier:+} : {value} {type}"
recovery.physical:
  en: "Physical boxes rubbed out: {value}"
  fr: "Cases physiques effacées : {value}"
recovery.stun:
  en: "Stun boxes rubbed out: {value}"
  fr: "Cases étourdissantes effacées : {value}"
recovery.edge:
  en: "Points of Edge given back: {value}"
  fr: "Points de Chance rendus : {value}"
