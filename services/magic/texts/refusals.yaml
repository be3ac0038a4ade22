sheet.unknown_profession:
  en: "the rules in force have no profession \"{got}\" (the nearest: {nearest}); for another one, state spellListPoints"
  fr: "les règles en vigueur n’ont pas de profession « {got} » (les plus proches : {nearest}) ; pour une autre, indiquez spellListPoints"
sheet.learned_twice:
  en: "\"{spell}\" is learned twice"
  fr: "« {spell} » est appris deux fois"
sheet.studied_twice:
  en: "\"{spell}\" is being studied twice"
  fr: "« {spell} » est étudié deux fois"
sheet.learned_and_studied:
  en: "\"{spell}\" is both learned and still being studied"
  fr: "« {spell} » est à la fois appris et encore à l’étude"
sheet.learned_in_future:
  en: "\"{spell}\" was learned at level {at}, but the caster is only level {level}"
  fr: "« {spell} » a été appris au niveau {at}, mais le lanceur est de niveau {level}"
sheet.study_complete:
  en: "\"{spell}\" has had {done} of its {needed} h, so it belongs among the learned spells"
  fr: "« {spell} » a reçu {done} h sur {needed} : sa place est parmi les sorts appris"
sheet.full:
  en: "a sheet holds {max} spells at most, learned or being studied"
  fr: "une fiche contient au plus {max} sorts, appris ou à l’étude"
sheet.too_many_options:
  en: "the spells of a sheet, learned or studied, hold {max} options at most between them"
  fr: "les sorts d’une fiche, appris ou à l’étude, comptent au plus {max} options à eux tous"
sheet.at_limit:
  en: "one more level would take it past the limit of {max}"
  fr: "un niveau de plus lui ferait dépasser la limite de {max}"
spell.required:
  en: "write the spell out, or give spellName"
  fr: "décrivez le sort, ou indiquez spellName"
spell.unknown:
  en: "no spell is named \"{got}\"; the nearest: {nearest}"
  fr: "aucun sort ne s’appelle « {got} » ; les plus proches : {nearest}"
spell.none_known:
  en: "\"{got}\" cannot be looked up, as there are no spells to choose from: write it out in spell"
  fr: "« {got} » est introuvable, faute de sorts parmi lesquels chercher : décrivez-le dans spell"
spell.not_learned:
  en: "the caster has not learned \"{spell}\""
  fr: "le lanceur n’a pas appris « {spell} »"
spell.still_studied:
  en: "\"{spell}\" needs another {hours} h of study before it can be cast"
  fr: "« {spell} » demande encore {hours} h d’étude avant de pouvoir être lancé"
option.twice:
  en: "the option \"{option}\" is given twice"
  fr: "l’option « {option} » est donnée deux fois"
option.not_repeatable:
  en: "the option \"{option}\" is taken twice, and the spell does not mark it as repeatable"
  fr: "l’option « {option} » est prise deux fois, alors que le sort ne la marque pas comme répétable"
option.none:
  en: "the spell has no options"
  fr: "le sort n’a pas d’options"
option.unknown:
  en: "the spell has no option \"{got}\"; the nearest: {nearest}"
  fr: "le sort n’a pas d’option « {got} » ; les plus proches : {nearest}"
cap.reached:
  en: "the caster has reached the cap of {cap} new {cap|spell|spells} for level {level}"
  fr: "le lanceur a atteint le plafond de {cap} {cap|nouveau sort|nouveaux sorts} pour le niveau {level}"
study.already_learned:
  en: "the caster has already learned \"{spell}\""
  fr: "le lanceur a déjà appris « {spell} »"
study.already_begun:
  en: "the caster is already studying \"{spell}\""
  fr: "le lanceur étudie déjà « {spell} »"
study.none_begun:
  en: "the caster is studying nothing: begin a study first"
  fr: "le lanceur n’étudie rien : commencez d’abord une étude"
study.unknown:
  en: "the caster is not studying \"{got}\"; the nearest: {nearest}"
  fr: "le lanceur n’étudie pas « {got} » ; les plus proches : {nearest}"
study.several:
  en: "the caster is studying {count} spells: name one"
  fr: "le lanceur étudie {count} sorts : nommez-en un"
power.too_little:
  en: "it takes {cost} PP, and the caster has {points}"
  fr: "il faut {cost} PP, et le lanceur en a {points}"
power.none:
  en: "it takes {cost} PP, and the caster has none: the sheet states no powerPoints and has no learned list"
  fr: "il faut {cost} PP, et le lanceur n’en a aucun : la fiche n’indique pas de powerPoints et n’a aucune liste apprise"
price.too_high:
  en: "a casting costs {max} PP at most"
  fr: "un lancer coûte au plus {max} PP"
scaling.no_size:
  en: "{aspect}: \"{rung}\" has no size, and cannot be multiplied"
  fr: "{aspect} : « {rung} » n’a pas de grandeur et ne se multiplie pas"
scaling.downwards:
  en: "{aspect}: no ladder goes down, from \"{from}\" to \"{to}\""
  fr: "{aspect} : aucune échelle ne descend, de « {from} » à « {to} »"
scaling.climbing_barred:
  en: "{aspect}: climbing is barred for this spell"
  fr: "{aspect} : il est interdit de monter d’échelon pour ce sort"
scaling.multiplying_barred:
  en: "{aspect}: multiplying is barred for this spell"
  fr: "{aspect} : la multiplication est interdite pour ce sort"
area.too_small:
  en: "the area holds {room} {room|target|targets}, not {targets}"
  fr: "la zone d’effet contient {room} {room|cible|cibles}, et non {targets}"
goal.out_of_reach:
  en: "{aspect}: neither climbing nor multiplying gives what is wanted"
  fr: "{aspect} : ni les échelons ni la multiplication ne donnent ce qui est voulu"
unit.misfit:
  en: "a duration is a time, a range is a length, and an area is a length or a number of targets"
  fr: "une durée est un temps, une portée est une longueur, et une zone d’effet est une longueur ou un nombre de cibles"
casting.too_many_modifiers:
  en: "the targets and observers of a casting hold {max} modifiers at most between them"
  fr: "les cibles et les observateurs d’un lancer ont au plus {max} modificateurs en tout"
advice.too_many_pairs:
  en: "advice weighs {max} pairs of an amount of power and a target at most: give fewer targets, fewer powerPoints, or a higher extraPower to start from"
  fr: "le conseil évalue au plus {max} couples de puissance et de cible : donnez moins de cibles, moins de powerPoints, ou un extraPower de départ plus élevé"
pack.line_twice:
  en: "an earlier line of the table has the same value"
  fr: "une ligne précédente de la table a la même valeur"
pack.size_without_unit:
  en: "a rung has both a size and a unit, or neither"
  fr: "un échelon a une grandeur et une unité, ou aucune des deux"
pack.ban_incomplete:
  en: "a ban names either a list or a spell, and a race, a profession or both"
  fr: "un interdit nomme soit une liste soit un sort, et une race, une profession ou les deux"
