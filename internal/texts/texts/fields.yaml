# What can be wrong with one field of a request or of a pack file.
field.required:
  en: "a value is required"
  fr: "une valeur est requise"
field.one_required:
  en: "one of its choices is required"
  fr: "l’un de ses choix est requis"
field.outside_range:
  en: "must be from {min} to {max}, not {got}"
  fr: "doit valoir de {min} à {max}, et non {got}"
field.outside_open_range:
  en: "must be above {min} and at most {max}, not {got}"
  fr: "doit dépasser {min} et valoir au plus {max}, et non {got}"
field.outside_pack_range:
  en: "must be from {min} to {max} under the rules in force, not {got}"
  fr: "doit valoir de {min} à {max} selon les règles en vigueur, et non {got}"
field.too_long:
  en: "holds {max} bytes at most"
  fr: "contient au plus {max} octets"
field.empty:
  en: "must not be empty"
  fr: "ne doit pas être vide"
field.too_many_items:
  en: "holds {max} {max|item|items} at most"
  fr: "contient au plus {max} {max|élément|éléments}"
field.too_few_items:
  en: "needs at least {min} {min|item|items}"
  fr: "demande au moins {min} {min|élément|éléments}"
field.repeated_item:
  en: "holds the same item twice"
  fr: "contient deux fois le même élément"
field.not_allowed:
  en: "this value is not allowed here"
  fr: "cette valeur n’est pas permise ici"
field.excludes:
  en: "cannot be given together with {other}"
  fr: "ne peut pas être donné avec {other}"
field.given_twice:
  en: "is given twice"
  fr: "est donné deux fois"
field.unknown:
  en: "unknown field; the nearest: {nearest}"
  fr: "champ inconnu ; les plus proches : {nearest}"
field.none_expected:
  en: "unknown field; none is expected here"
  fr: "champ inconnu ; aucun n’est attendu ici"
field.unknown_number:
  en: "holds the field number {number}, which this server's contract lacks"
  fr: "contient le champ numéro {number}, absent du contrat de ce serveur"
field.unknown_value:
  en: "unknown value \"{got}\"; the nearest: {nearest}"
  fr: "valeur inconnue « {got} » ; les plus proches : {nearest}"
field.ambiguous_value:
  en: "\"{got}\" can mean several values; write one of: {choices}"
  fr: "« {got} » peut désigner plusieurs valeurs ; écrivez l’une de celles-ci : {choices}"
field.wrong_type:
  en: "must be {expected}, not \"{got}\""
  fr: "doit être {expected}, et non « {got} »"
field.number_too_large:
  en: "{got} is too large a number"
  fr: "le nombre {got} est trop grand"
field.belongs_in_body:
  en: "this route takes no query parameter: put it in the body"
  fr: "cette route ne prend aucun paramètre d’URL : mettez-le dans le corps"

type.object:
  en: "an object"
  fr: "un objet"
type.list:
  en: "a list"
  fr: "une liste"
type.text:
  en: "text"
  fr: "du texte"
type.base64:
  en: "bytes in base64"
  fr: "des octets en base64"
type.boolean:
  en: "true or false"
  fr: "true ou false"
type.whole_number:
  en: "a whole number"
  fr: "un nombre entier"
type.number:
  en: "a number, with a point for decimals"
  fr: "un nombre, avec un point pour les décimales"

syntax.json:
  en: "not valid JSON, at line {line}: {detail}"
  fr: "JSON invalide, à la ligne {line} : {detail}"
syntax.yaml:
  en: "not valid YAML: {detail}"
  fr: "YAML invalide : {detail}"
syntax.tab:
  en: "not valid YAML: indent with spaces, not tabs"
  fr: "YAML invalide : indentez avec des espaces, pas des tabulations"
syntax.encoding:
  en: "not UTF-8 text, at line {line}: save it as UTF-8"
  fr: "texte non UTF-8, à la ligne {line} : enregistrez-le en UTF-8"
syntax.too_deep:
  en: "nested more than {max} levels deep"
  fr: "imbriqué sur plus de {max} niveaux"
syntax.too_many_values:
  en: "holds more than {max} values"
  fr: "contient plus de {max} valeurs"
syntax.second_document:
  en: "a second document starts at line {line}: a file holds one"
  fr: "un second document commence à la ligne {line} : un fichier n’en contient qu’un"
