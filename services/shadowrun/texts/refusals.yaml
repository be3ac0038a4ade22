# Runners, pools and rolls
runner.points_above_rating:
  en: "{points} {points|point|points} of Edge cannot be left out of a rating of {edge}"
  fr: "il ne peut rester {points} {points|point|points} de Chance pour un indice de {edge}"
runner.stun_beyond_track:
  en: "the Stun track has {track} boxes; what goes beyond it is Physical damage"
  fr: "le moniteur étourdissant a {track} cases ; l’excédent compte en dommages physiques"
runner.cannot_act:
  en: "{who} is {health}, and cannot act"
  fr: "{who} est {health} et ne peut pas agir"
pool.too_large:
  en: "the pool comes to {got} dice, and holds {max} at most"
  fr: "la réserve atteint {got} dés, pour un maximum de {max}"
pool.defaulting_forbidden:
  en: "this skill cannot be used untrained"
  fr: "cette compétence ne permet pas de se défausser"
buying.under_stress:
  en: "hits cannot be bought under stress"
  fr: "on n’achète pas de succès en situation de stress"
buying.too_many:
  en: "a pool of {dice} buys {most} {most|hit|hits} at most"
  fr: "une réserve de {dice} achète au plus {most} succès"
buying.whole_pool:
  en: "the rules in force buy with the whole pool or not at all: {most} {most|hit|hits}, and no Edge beforehand"
  fr: "selon les règles en vigueur, on achète avec toute la réserve ou pas du tout : {most} succès, sans Chance avant le jet"
roll.impossible:
  en: "{dice} {dice|die|dice} cannot show {hits} {hits|hit|hits} and {ones} {ones|one|ones}"
  fr: "un jet de {dice} {dice|dé|dés} ne peut donner {hits} succès et {ones} as"
roll.edge_hits_without_dice:
  en: "there are no Edge hits without Edge dice"
  fr: "pas de succès de Chance sans dés de Chance"
odds.too_costly:
  en: "this would take more than {max} steps of calculation; ask with fewer dice, helpers, targets or rolls"
  fr: "il faudrait plus de {max} étapes de calcul ; réduisez les dés, les assistants, les cibles ou les jets"
pack.crash_row:
  en: "a crash test uses the row for driving"
  fr: "un test d’accident utilise la ligne de la conduite"

# Extended tests
teamwork.too_many_hits:
  en: "a helper's roll brings {max} hits at most"
  fr: "le jet d’un assistant apporte au plus {max} succès"
extended.over:
  en: "the test is already over: {status}"
  fr: "le test est déjà terminé : {status}"
extended.no_roll_left:
  en: "no further roll fits within maxRolls and the deadline"
  fr: "aucun autre jet ne tient dans maxRolls et dans le délai"
extended.progress_without_rolls:
  en: "a test has no hits, time, raised threshold or use of Edge before its first roll"
  fr: "un test n’a ni succès, ni temps écoulé, ni seuil relevé, ni Chance dépensée avant son premier jet"
extended.already_reached:
  en: "an unfinished test has fewer hits than its threshold of {threshold}"
  fr: "un test inachevé a moins de succès que son seuil de {threshold}"
extended.too_long:
  en: "this is too long for {rolls} {rolls|roll|rolls}, with intervals of {max} at most"
  fr: "c’est trop long pour {rolls} {rolls|jet|jets}, avec des intervalles de {max} au plus"
extended.not_latest:
  en: "Edge only changes the latest roll; this is roll {roll}, and the test is at {rolls}"
  fr: "la Chance ne modifie que le dernier jet ; celui-ci est le jet {roll}, et le test en est à {rolls}"

# Edge
edge.not_allowed:
  en: "the rules in force do not allow this use of Edge"
  fr: "les règles en vigueur ne permettent pas cet usage de la Chance"
edge.needs_runner:
  en: "the runner who spends the Edge is required"
  fr: "il faut indiquer le runner qui dépense la Chance"
edge.rating_too_low:
  en: "{who} has Edge {edge}, which is too little for this"
  fr: "{who} a une Chance de {edge}, ce qui ne suffit pas"
edge.no_points:
  en: "{who} has {points} {points|point|points} of Edge left, too few for this"
  fr: "{who} a {points} {points|point|points} de Chance, ce qui ne suffit pas"
edge.second_use:
  en: "Edge is used once a test, and it has been on this one"
  fr: "la Chance ne sert qu’une fois par test, et elle a déjà servi pour celui-ci"
edge.too_many_uses:
  en: "Edge is used {max} times a test at most, and never twice in the same way on one roll"
  fr: "la Chance sert au plus {max} fois par test, et jamais deux fois de la même façon sur un jet"
edge.long_shot_with_dice:
  en: "a long shot needs an empty pool, and this one has {dice}"
  fr: "une tentative désespérée suppose une réserve vide, et celle-ci est de {dice}"
edge.not_before:
  en: "this use does not come before a roll; roll first and call SpendEdge, or call SpendCombatEdge or SurviveDeath"
  fr: "cet usage ne précède pas un jet ; lancez puis appelez SpendEdge, ou appelez SpendCombatEdge ou SurviveDeath"
edge.not_after:
  en: "after a roll, the uses are AFTER_ROLL, REROLL, CANCEL_GLITCH and CRITICAL_SUCCESS"
  fr: "après un jet, les usages sont AFTER_ROLL, REROLL, CANCEL_GLITCH et CRITICAL_SUCCESS"
edge.not_for_turns:
  en: "in a turn, the uses are GO_FIRST, EXTRA_PASS, and those that follow a roll"
  fr: "dans un tour, les usages sont GO_FIRST, EXTRA_PASS et ceux qui suivent un jet"
edge.not_for_rolls:
  en: "this use of Edge is never spent on a roll"
  fr: "cet usage de la Chance ne porte jamais sur un jet"
edge.nothing_rolled:
  en: "an empty pool makes no roll to add to; it takes a long shot, beforehand"
  fr: "une réserve vide ne donne aucun jet à compléter ; il faut une tentative désespérée, avant le jet"
edge.nothing_missed:
  en: "no die missed, so there is nothing to reroll"
  fr: "aucun dé n’a échoué, il n’y a donc rien à relancer"
edge.no_glitch:
  en: "the roll has no glitch to cancel"
  fr: "le jet n’a pas de complication à annuler"
edge.no_such_roll:
  en: "this test has no such roll"
  fr: "ce test ne comporte pas ce jet"
edge.already_first:
  en: "{who} already goes first in pass {pass}"
  fr: "{who} agit déjà en premier à la passe {pass}"
edge.too_many_passes:
  en: "Edge buys {max} passes in a turn at most"
  fr: "la Chance donne au plus {max} passes par tour"
edge.too_late:
  en: "an initiative roll cannot change once someone has acted in the turn"
  fr: "un jet d’initiative ne change plus dès que quelqu’un a agi dans le tour"

# The combat turn
combat.needed:
  en: "a combatant can only be named together with a combat"
  fr: "on ne nomme un combattant qu’avec un combat"
combat.unknown:
  en: "the combat has no \"{got}\"; the nearest: {nearest}"
  fr: "aucun combattant ne s’appelle « {got} » ; les plus proches : {nearest}"
combat.other_sheet:
  en: "the sheet that comes with this name is that of {who}"
  fr: "la fiche jointe à ce nom est celle d’un autre combattant ({who})"
combat.name_needed:
  en: "a name is required, since {acting} {acting|combatant is|combatants are} acting"
  fr: "un nom est requis, car {acting} {acting|combattant agit|combattants agissent}"
combat.name_taken:
  en: "another combatant is already called {who}"
  fr: "un autre combattant s’appelle déjà {who}"
combat.before_first_turn:
  en: "cannot be set before the first turn"
  fr: "ne peut pas être donné avant le premier tour"
combat.stage_without_pass:
  en: "this combatant has no place in pass {pass}"
  fr: "ce combattant n’a pas de place dans la passe {pass}"
combat.acted_while_waiting:
  en: "a combatant who is still waiting has taken no action in this pass"
  fr: "un combattant qui attend encore n’a fait aucune action dans cette passe"
combat.over_budget:
  en: "these actions do not fit in one pass"
  fr: "ces actions ne tiennent pas dans une passe"
combat.rate_of_fire:
  en: "these attacks do not fit in one pass"
  fr: "ces attaques ne tiennent pas dans une passe"
combat.drawn_without_action:
  en: "a quick draw takes an action, and none was taken in this pass"
  fr: "dégainer demande une action, et aucune n’a été faite dans cette passe"
combat.initiative_bought:
  en: "hits are never bought on an initiative roll"
  fr: "on n’achète pas de succès sur un jet d’initiative"
combat.attacks_without_actions:
  en: "there are more attacks than actions"
  fr: "il y a plus d’attaques que d’actions"
initiative.turn_under_way:
  en: "turn {turn} is still under way; advance to its end first"
  fr: "le tour {turn} est encore en cours ; menez-le d’abord à son terme"
turn.none:
  en: "no turn is under way; roll initiative first"
  fr: "aucun tour n’est en cours ; lancez d’abord l’initiative"
turn.not_rolled:
  en: "{who} has not rolled initiative for this turn"
  fr: "{who} n’a pas lancé l’initiative pour ce tour"
turn.score_too_low:
  en: "the initiative score of {who} is too low for any action"
  fr: "{who} a un score d’initiative trop bas pour agir"
turn.no_action:
  en: "{who} has no action in pass {pass}"
  fr: "{who} n’a pas d’action à la passe {pass}"
action.too_early:
  en: "{who} must wait for their place in the pass"
  fr: "{who} doit attendre son tour dans la passe"
action.too_late:
  en: "{who} has had their place in this pass, which leaves only a free action"
  fr: "{who} a déjà eu son tour dans la passe, et n’a plus droit qu’à une action automatique"
action.over_budget:
  en: "\"{action}\" ({kind}) does not fit in this pass; already taken: {free} free, {simple} simple, {complex} complex"
  fr: "« {action} » ({kind}) ne tient pas dans cette passe ; déjà faites : {free} {free|automatique|automatiques}, {simple} {simple|simple|simples}, {complex} {complex|complexe|complexes}"
action.mode_limit:
  en: "\"{mode}\" fits {max} {max|time|times} in a pass"
  fr: "« {mode} » ne tient que {max} fois dans une passe"
action.burst_limit:
  en: "a pass holds {max} {max|burst|bursts} at most"
  fr: "une passe compte au plus {max} {max|rafale|rafales}"
action.no_roll:
  en: "\"{action}\" rolls nothing here to spend Edge on"
  fr: "« {action} » ne donne ici aucun jet où dépenser de la Chance"

# Attacks, vehicles and spells
attack.not_a_burst:
  en: "only a burst can be wide, and \"{mode}\" is not one"
  fr: "seule une rafale peut être large, et « {mode} » n’en est pas une"
attack.wrong_action:
  en: "\"{action}\" is not an attack in the mode \"{mode}\""
  fr: "« {action} » n’est pas une attaque en mode « {mode} »"
attack.self:
  en: "the target is the attacker"
  fr: "la cible est l’attaquant"
attack.marked_without_roll:
  en: "no box is marked without a roll against damage"
  fr: "aucune case n’est cochée sans jet de résistance aux dommages"
damage.not_marked:
  en: "lacks the earlier result's boxes (Physical {physical}, Stun {stun}): they have healed since, or this sheet is older than that result"
  fr: "ne porte pas les cases du résultat précédent (physique {physical}, étourdissant {stun}) : elles ont guéri depuis, ou la fiche est antérieure à ce résultat"
vehicle.no_cell:
  en: "the control table has no pool for \"{task}, {control}\""
  fr: "la table de contrôle n’a pas de réserve pour « {task}, {control} »"
vehicle.autonomous:
  en: "an autonomous drone rolls on its own, with no runner's wounds or Edge"
  fr: "un drone autonome lance seul, sans les blessures ni la Chance d’un runner"
vehicle.wrecked:
  en: "the vehicle's track is full: it is wrecked"
  fr: "le moniteur du véhicule est plein : il est hors d’usage"
spell.no_magic:
  en: "{who} has no Magic to cast with"
  fr: "{who} n’a pas de Magie pour lancer un sort"
spell.force_too_high:
  en: "Magic {magic} allows Force {max} at most, not {force}"
  fr: "une Magie de {magic} permet une Puissance de {max} au plus, et non {force}"
spell.bad_split:
  en: "the whole pool of {dice} is split among {spells} {spells|spell|spells}, at least {least} {least|die|dice} each; the shares given come to {given}"
  fr: "toute la réserve de {dice} se partage entre {spells} {spells|sort|sorts}, à raison d’au moins {least} {least|dé|dés} chacun ; les parts données font {given}"
spell.name_needed:
  en: "a sustained spell needs a name, by which it is dropped"
  fr: "un sort maintenu a besoin d’un nom, qui sert à le relâcher"
spell.target_needed:
  en: "a target is a runner or a vehicle that resists, or has a threshold"
  fr: "une cible est un runner ou un véhicule qui résiste, ou bien elle a un seuil"
spell.object_rolls_nothing:
  en: "a target with a threshold rolls nothing, so it takes no runner, counterspelling, modifier or Edge"
  fr: "une cible à seuil ne lance rien : ni runner, ni contresort, ni modificateur, ni Chance"
spell.not_sustained:
  en: "{who} is not sustaining \"{spell}\""
  fr: "{who} ne maintient pas « {spell} »"
spell.target_twice:
  en: "{who} is already a target of this spell"
  fr: "{who} est déjà une cible de ce sort"
spell.no_damage_roll:
  en: "only a runner or a vehicle hit by an indirect spell rolls against damage"
  fr: "seul un runner ou un véhicule touché par un sort indirect résiste aux dommages"
spell.drain_base_needed:
  en: "the drain of this spell starts from \"{basis}\", not from Force: give that figure"
  fr: "le Drain de ce sort part de « {basis} », et non de la Puissance : donnez cette valeur"

# Sheets, skills and weapons
sheet.disagrees:
  en: "differs from the sheet; leave it out, or change the sheet"
  fr: "diffère de la fiche ; omettez cette valeur, ou modifiez la fiche"
sheet.two_states:
  en: "the sheet \"{id}\" is given twice, in two different states"
  fr: "la fiche « {id} » est donnée deux fois, dans deux états différents"
sheet.empty_list:
  en: "the sheet has no \"{got}\", and lists nothing of this kind"
  fr: "la fiche n’a pas de « {got} », ni rien de ce genre"
sheet.not_listed:
  en: "the sheet has no \"{got}\"; the nearest: {nearest}"
  fr: "la fiche n’a pas de « {got} » ; les plus proches : {nearest}"
sheet.ambiguous:
  en: "the sheet lists \"{got}\" {count} times, with different figures; rename one, or give a weapon's weaponIndex"
  fr: "la fiche mentionne {count} fois « {got} », avec des valeurs différentes ; changez un nom, ou donnez le weaponIndex d’une arme"
skill.twice:
  en: "the sheet already lists the skill \"{skill}\""
  fr: "la fiche mentionne déjà la compétence « {skill} »"
skill.unknown:
  en: "no skill is called \"{got}\"; the nearest: {nearest}"
  fr: "aucune compétence ne s’appelle « {got} » ; les plus proches : {nearest}"
skill.needs_runner:
  en: "a skill or an attribute is read from a runner's sheet, and there is none"
  fr: "une compétence ou un attribut se lit sur la fiche d’un runner, et il n’y en a pas"
skill.needs_attribute:
  en: "\"{skill}\" is not a skill of the rules in force, so it needs an attribute of its own"
  fr: "« {skill} » n’est pas une compétence des règles en vigueur, et demande donc son propre attribut"
skill.two_attributes:
  en: "a second attribute takes the place of a skill, and cannot join one"
  fr: "un second attribut remplace une compétence, et ne peut s’y ajouter"
skill.no_specialization:
  en: "the runner has no specialization in this skill"
  fr: "le runner n’a pas de spécialisation dans cette compétence"
weapon.no_such_index:
  en: "the sheet has {count} {count|weapon|weapons}, counted from 0"
  fr: "la fiche a {count} {count|arme|armes}, et la numérotation part de 0"
weapon.no_skill:
  en: "the weapon names no skill, so the attack needs a pool or ratings"
  fr: "l’arme n’indique aucune compétence : l’attaque demande donc pool ou ratings"
weapon.lacks_mode:
  en: "the weapon lacks the mode \"{mode}\""
  fr: "l’arme n’a pas le mode « {mode} »"
vehicle.skill_needed:
  en: "name the skill that drives this vehicle, or give rigger.vehicleSkill"
  fr: "indiquez la compétence de pilotage de ce véhicule, ou donnez rigger.vehicleSkill"
recovery.dead:
  en: "{who} is dead, and recovery does not raise the dead"
  fr: "{who} est sans vie, et la récupération ne ressuscite personne"
recovery.not_for_vehicles:
  en: "a vehicle has one track and no Edge; repair it with physical"
  fr: "un véhicule n’a qu’un moniteur et pas de Chance ; réparez-le avec physical"

# Vehicles in a combat, and corrections
combat.runner_and_vehicle:
  en: "a combatant is a runner or a vehicle; list the runner apart, and name them as the controller"
  fr: "un combattant est un runner ou un véhicule ; inscrivez le runner à part, et nommez-le dans controller"
combat.sheet_twice:
  en: "another combatant already has this sheet"
  fr: "un autre combattant a déjà cette fiche"
combat.not_a_vehicle:
  en: "only a vehicle is controlled"
  fr: "seul un véhicule se contrôle"
combat.not_a_runner:
  en: "{who} is a vehicle, and this needs a runner"
  fr: "{who} est un véhicule, et il faut ici un runner"
combat.control_needed:
  en: "say how the controller controls it: MANUAL, AUGMENTED_REALITY, REMOTE or JUMPED_IN"
  fr: "indiquez le mode de contrôle : MANUAL, AUGMENTED_REALITY, REMOTE ou JUMPED_IN"
combat.shares_place:
  en: "a controlled vehicle acts at its controller's place; give the initiative or the passes to the controller"
  fr: "un véhicule contrôlé agit au même rang que son pilote ; donnez l’initiative ou les passes à ce dernier"
combat.jumped_in_twice:
  en: "{who} has already jumped into another vehicle"
  fr: "{who} a déjà plongé dans un autre véhicule"
combat.other_control:
  en: "in this combat, {who} is not controlled in that way or by that runner"
  fr: "dans ce combat, le véhicule {who} n’est pas contrôlé de cette façon ou par ce runner"
initiative.matrix_needed:
  en: "{who} has jumped in, and needs a Matrix Initiative"
  fr: "{who} a plongé dans un véhicule : il lui faut une Initiative matricielle"
action.has_own_call:
  en: "\"{action}\" is taken with DeclareAction or ResolveAttack, which roll it"
  fr: "« {action} » passe par DeclareAction ou ResolveAttack, qui en font le jet"
action.not_for_vehicles:
  en: "a vehicle cannot take the action \"{action}\""
  fr: "un véhicule ne peut pas faire l’action « {action} »"
edge.other_sheet:
  en: "this is not the sheet of {who}, who took part in the test"
  fr: "cette fiche n’est pas celle du participant au test ({who})"
edge.target_needed:
  en: "the sheet of the target {who} is required, since its damage may change"
  fr: "la fiche de la cible {who} est requise, car ses dommages peuvent changer"

# Limits
limit.situation:
  en: "the situation and its sheets hold {max} bytes at most"
  fr: "la situation et ses fiches contiennent au plus {max} octets"
limit.modifiers:
  en: "these hold {max} modifiers at most among them all"
  fr: "l’ensemble contient au plus {max} modificateurs"
limit.targets:
  en: "the spells of one casting have {max} targets at most among them all"
  fr: "les sorts lancés ensemble ont au plus {max} cibles en tout"
limit.helper_rolls:
  en: "helpers make {max} rolls at most in one call; go on from the progress, a few rolls at a time"
  fr: "les assistants font au plus {max} jets par appel ; repartez de l’avancement, quelques jets à la fois"
