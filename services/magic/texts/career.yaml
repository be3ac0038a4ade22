# The steps of MAG-1 to MAG-5. An obstacle is also the text of its refusal.
list.open:
  en: "{list}: may be learned; PP from {stat}"
  fr: "{list} : liste accessible ; PP tirés de l’{stat}"
spell.list:
  en: "{spell}: {list} list; PP from {stat}"
  fr: "{spell} : liste {list} ; PP tirés de l’{stat}"
obstacle.closed_to_humans:
  en: "{list}: humans may not learn this list"
  fr: "{list} : les humains ne peuvent pas apprendre cette liste"
obstacle.restricted:
  en: "{list}: this list is restricted, and takes {needed} spell-list {needed|point|points} a level; the caster has {points}"
  fr: "{list} : cette liste est réservée et demande {needed} {needed|point|points} de listes de sorts par niveau ; le lanceur en a {points}"
obstacle.other_profession:
  en: "{list}: only the {profession} profession may learn this list"
  fr: "{list} : seule la profession {profession} peut apprendre cette liste"
obstacle.list_banned:
  en: "{list}: the ban \"{ban}\" forbids this list to the caster"
  fr: "{list} : l’interdit « {ban} » ferme cette liste au lanceur"
obstacle.spell_banned:
  en: "{spell}: the ban \"{ban}\" forbids this spell to the caster"
  fr: "{spell} : l’interdit « {ban} » refuse ce sort au lanceur"
obstacle.waived:
  en: "The game master waives {obstacle}"
  fr: "Le MJ lève {obstacle}"
bonus.stated:
  en: "Base spell bonus on the sheet: {value:+}"
  fr: "Bonus de sorts de base inscrit sur la fiche : {value:+}"
bonus.by_level:
  en: "Base spell bonus: level {level} x {each} = {value:+}"
  fr: "Bonus de sorts de base : niveau {level} x {each} = {value:+}"
cap.by_points:
  en: "{points} spell-list {points|point|points}: {value} new {value|spell|spells} a level"
  fr: "{points} {points|point|points} de listes de sorts : {value} {value|nouveau sort|nouveaux sorts} par niveau"
cap.modifier:
  en: "The game master moves the cap: {value:+}"
  fr: "Le MJ modifie le plafond : {value:+}"
cap.count:
  en: "New spells at level {level}, with this one: {value}"
  fr: "Nouveaux sorts au niveau {level}, celui-ci compris : {value}"
cap.delays:
  en: "The caster is at the cap: this study can begin, but cannot end until a new level or a higher cap"
  fr: "Le lanceur est au plafond : cette étude peut commencer, mais ne s’achèvera qu’avec un nouveau niveau ou un plafond relevé"
level.gained:
  en: "Level {value}: the count of new spells starts again"
  fr: "Niveau {value} : le compte des nouveaux sorts repart de zéro"
grant.skips_obstacles:
  en: "A granted spell is open to any race and profession"
  fr: "Un sort accordé est accessible à toute race et à toute profession"
grant.skips_cap:
  en: "A granted spell does not count against the level's cap"
  fr: "Un sort accordé ne compte pas dans le plafond du niveau"
study.difficulty:
  en: "The spell's own difficulty: {difficulty}"
  fr: "Difficulté propre du sort : {difficulty}"
study.race:
  en: "{race}: difficulty {value:+}"
  fr: "{race} : difficulté {value:+}"
study.hours:
  en: "{difficulty}: {value} h of study"
  fr: "{difficulty} : {value} h d’étude"
study.pace:
  en: "The pace of work, {percent:+}%: {value} h"
  fr: "Rythme de travail, {percent:+} % : {value} h"
sitting.hours:
  en: "Hours of study: {before} + {hours} = {value}, of {needed} needed"
  fr: "Heures d’étude : {before} + {hours} = {value}, sur {needed}"
power.max_stated:
  en: "Full PP on the sheet: {value}"
  fr: "Maximum de PP inscrit sur la fiche : {value}"
power.no_list:
  en: "No learned list names a stat: {value} PP"
  fr: "Aucune liste apprise ne désigne de caractéristique : {value} PP"
power.from_stat:
  en: "{stat} {score}: level {level} x {each} = {value} PP"
  fr: "{stat} {score} : niveau {level} x {each} = {value} PP"
power.mean:
  en: "The lists draw on both stats, so the mean counts: {value} PP"
  fr: "Les listes puisent dans les deux caractéristiques, d’où la moyenne : {value} PP"
power.will_be_lost:
  en: "Warning: this list draws on {stat}. Once the spell is learned, the mean of both stats counts, and full PP fall from {before} to {value}"
  fr: "Attention : cette liste puise dans l’{stat}. Une fois le sort appris, la moyenne des deux caractéristiques comptera, et le maximum de PP passera de {before} à {value}"
power.lost:
  en: "This list draws on {stat}, so the mean of both stats now counts: full PP fall from {before} to {value}"
  fr: "Cette liste puise dans l’{stat} ; la moyenne des deux caractéristiques compte désormais, et le maximum de PP passe de {before} à {value}"
power.spent:
  en: "PP: from {before} down to {value}"
  fr: "PP : de {before} à {value}"
power.restored:
  en: "Rest gives back {value} PP"
  fr: "Le repos rend {value} PP"
power.above_full:
  en: "The sheet states {points} PP, above the {max} that its stats and lists give"
  fr: "La fiche indique {points} PP, alors que ses caractéristiques et ses listes en donnent {max}"
