# What every rule call shares: modifiers, dice, packs.
modifier:
  en: "{label}: {value:+}"
  fr: "{label} : {value:+}"
modifier.unlabelled:
  en: "Game master's modifier: {value:+}"
  fr: "Modificateur du MJ : {value:+}"

dice.more_needed:
  en: "roll {count} more d{sides} for {purpose}"
  fr: "lancez encore {count} d{sides} pour {purpose}"
dice.more_needed_for:
  en: "roll {count} more d{sides} for {purpose} ({subject})"
  fr: "lancez encore {count} d{sides} pour {purpose} ({subject})"
dice.left_over:
  en: "{given} {given|die was|dice were} given, but the rules ask for {used}"
  fr: "{given} {given|dé fourni|dés fournis}, mais les règles en demandent {used}"
dice.no_such_face:
  en: "the d{sides} for {purpose} has faces 1 to {sides}, not {face}"
  fr: "le d{sides} pour {purpose} a des faces de 1 à {sides}, et non {face}"
dice.too_many:
  en: "one call draws {max} dice at most"
  fr: "un appel lance au plus {max} dés"
dice.seed_and_faces:
  en: "give a seed or faces, not both"
  fr: "donnez une graine ou des faces, pas les deux"

answer.too_large:
  en: "the answer would pass the limit of {max} MiB: ask for less in one call, or leave out the steps with options.brief"
  fr: "la réponse dépasserait la limite de {max} Mio : demandez moins en un appel, ou omettez les étapes avec options.brief"

batch.too_large:
  en: "with this call, the answers pass the limit of {max} MiB: send fewer calls, or leave out the steps with options.brief"
  fr: "avec cet appel, les réponses dépassent la limite de {max} Mio : envoyez moins d’appels, ou omettez les étapes avec options.brief"
batch.shared_field:
  en: "the calls of a batch share this field: put it beside \"calls\""
  fr: "les appels d’un lot partagent ce champ : placez-le à côté de « calls »"

language.unknown:
  en: "\"{got}\" is not spoken here: use en or fr"
  fr: "la langue « {got} » n’est pas proposée : utilisez en ou fr"

pack.unknown:
  en: "no pack is named \"{got}\"; the nearest: {nearest}"
  fr: "aucun recueil ne s’appelle « {got} » ; les plus proches : {nearest}"
pack.name_taken:
  en: "another pack of this game is named \"{got}\""
  fr: "un autre recueil de ce jeu s’appelle « {got} »"
pack.extends_itself:
  en: "\"{got}\" leads back to this pack"
  fr: "« {got} » ramène à ce recueil"
pack.row_twice:
  en: "the row \"{id}\" is given twice"
  fr: "la ligne « {id} » est donnée deux fois"
pack.no_row_to_remove:
  en: "there is no row \"{id}\" to remove; the nearest: {nearest}"
  fr: "il n’y a pas de ligne « {id} » à retirer ; les plus proches : {nearest}"
pack.row_missing:
  en: "the rules in force have no such row"
  fr: "les règles en vigueur n’ont pas cette ligne"
pack.row_unknown:
  en: "the rules in force have no \"{got}\"; the nearest: {nearest}"
  fr: "les règles en vigueur n’ont pas de « {got} » ; les plus proches : {nearest}"
pack.not_rising:
  en: "must be above that of the row before"
  fr: "doit dépasser la valeur de la ligne précédente"
pack.min_above_max:
  en: "the minimum, {min}, is above the maximum, {max}"
  fr: "le minimum, {min}, dépasse le maximum, {max}"
