token.missing:
  en: "this call needs a member's token, in the header \"Authorization: Bearer TOKEN\""
  fr: "cet appel exige le jeton d’un membre, dans l’en-tête Authorization, sous la forme « Bearer JETON »"
token.unknown:
  en: "this token opens no campaign: it is mistyped or revoked, or its campaign was deleted"
  fr: "ce jeton n’ouvre aucune campagne : il est mal saisi ou révoqué, ou sa campagne a été supprimée"
token.other_campaign:
  en: "this token is for another campaign"
  fr: "ce jeton est celui d’une autre campagne"
token.not_yours:
  en: "only the GM replaces another member's token"
  fr: "seul le MJ peut remplacer le jeton d’un autre membre"
gm_only:
  en: "only the GM may do this"
  fr: "seul le MJ peut le faire"

member.unknown:
  en: "the campaign has no member \"{got}\""
  fr: "la campagne n’a pas de membre « {got} »"
member.too_many:
  en: "a campaign has {max} members at most, its GM included"
  fr: "une campagne compte au plus {max} membres, MJ compris"
member.name_taken:
  en: "a member is already named \"{name}\": choose a name that differs by more than case, accents or spaces"
  fr: "un membre s’appelle déjà « {name} » : choisissez un nom qui en diffère autrement que par la casse, les accents ou les espaces"
member.not_you:
  en: "only the GM renames another member"
  fr: "seul le MJ peut renommer un autre membre"
member.is_gm:
  en: "the GM cannot be removed: replace their token, or delete the campaign"
  fr: "le MJ ne peut pas être retiré : remplacez son jeton, ou supprimez la campagne"

rules.other_game:
  en: "these are not rules of the chosen game, {game}"
  fr: "ces règles ne sont pas celles du jeu choisi, {game}"
rules.replicas_differ:
  en: "the replicas of the {service} service hold different packs; try again"
  fr: "les répliques du service {service} ont des recueils différents ; réessayez"

sheet.unknown:
  en: "you have no sheet \"{got}\""
  fr: "vous n’avez pas de fiche « {got} »"
sheet.not_yours:
  en: "only its owner or the GM deletes a sheet"
  fr: "seuls son propriétaire et le MJ peuvent supprimer une fiche"
sheet.stale:
  en: "the sheet is at version {now}, not {got}: read it again"
  fr: "la fiche en est à la version {now}, et non {got} : relisez-la"
sheet.other_kind:
  en: "this sheet is a {kind}, and keeps its kind"
  fr: "cette fiche est de type {kind}, et ne peut pas en changer"
sheet.too_many:
  en: "a member owns {max} sheets at most"
  fr: "un membre possède au plus {max} fiches"
sheet.not_taken:
  en: "this call takes no sheet of the same kind as \"{name}\""
  fr: "cet appel ne prend aucune fiche du type de « {name} »"
sheet.place_taken:
  en: "the sheet \"{name}\" already fills {field}"
  fr: "la fiche « {name} » remplit déjà {field}"
sheet.beside_inline:
  en: "the sheet \"{name}\" fills this field: leave it out"
  fr: "la fiche « {name} » remplit ce champ : omettez-le"
sheet.blind_write:
  en: "a blind action cannot write the sheet \"{name}\", which a player can read: spend no Edge or action, or make it private"
  fr: "une action à l’aveugle ne peut pas modifier la fiche « {name} », qu’un joueur peut lire : ne dépensez ni Chance ni action, ou rendez-la privée"
mask.inside_value:
  en: "\"{got}\" points inside {field}, which can only be replaced whole"
  fr: "« {got} » désigne une partie de {field}, qui ne se remplace qu’en entier"

action.own_rules:
  en: "only the campaign sets the rules: the GM chooses its pack and house rules"
  fr: "seule la campagne fixe les règles : le MJ choisit son recueil et ses règles maison"
action.own_seed:
  en: "nobody supplies a seed in a campaign: give a nonce instead"
  fr: "personne ne fournit de graine dans une campagne : donnez plutôt un nonce"
action.no_table_dice:
  en: "the GM has not allowed table dice"
  fr: "le MJ n’a pas autorisé les dés lancés à la table"
action.stale_commitment:
  en: "this is not the campaign's next commitment: read it again"
  fr: "ce n’est pas le prochain engagement de la campagne : relisez-le"
action.refusal_logged:
  en: "{why} (dice were drawn, so entry {sequence} records this)"
  fr: "{why} (des dés ont été tirés : l’entrée {sequence} le consigne)"
request.reused:
  en: "you gave this id to a different request, which made entry {sequence}"
  fr: "vous avez donné cet identifiant à une autre requête, qui a créé l’entrée {sequence}"

follow.not_a_follow_up:
  en: "this call does not act on an earlier result"
  fr: "cet appel n’agit pas sur un résultat antérieur"
follow.required:
  en: "this call acts on an earlier result: give the number of its entry"
  fr: "cet appel agit sur un résultat antérieur : donnez le numéro de son entrée"
follow.inline:
  en: "this comes from the log: leave it out, and give its entry's number as \"follows\""
  fr: "ceci provient du journal : omettez-le, et donnez le numéro de son entrée dans « follows »"
follow.not_yours:
  en: "entry {sequence} is not yours to follow up"
  fr: "ce n’est pas à vous de donner suite à l’entrée {sequence}"
follow.nothing_to_follow:
  en: "entry {sequence} has no result on which this call can act"
  fr: "l’entrée {sequence} n’a aucun résultat sur lequel cet appel puisse agir"
follow.other_visibility:
  en: "a follow-up is as visible as entry {sequence}: leave this out"
  fr: "une suite a la visibilité de l’entrée {sequence} : omettez ce champ"
follow.done:
  en: "entry {by} has already followed up entry {sequence}: go on from that one"
  fr: "l’entrée {by} a déjà donné suite à l’entrée {sequence} : repartez de celle-là"

entry.unknown:
  en: "there is no entry {got}: the log ends at {last}"
  fr: "il n’y a pas d’entrée {got} : le journal s’arrête à {last}"
entry.is_public:
  en: "entry {sequence} is already public"
  fr: "l’entrée {sequence} est déjà publique"
entry.too_large:
  en: "an entry holds {max} bytes at most"
  fr: "une entrée contient au plus {max} octets"
log.share_full:
  en: "you have filled your share of this campaign's log; the GM can still act in your name, or start a new campaign"
  fr: "vous avez rempli votre part du journal de cette campagne ; le MJ peut encore agir en votre nom, ou créer une nouvelle campagne"
log.full:
  en: "a log holds {entries} entries and {bytes} bytes at most: export it, and start a new campaign"
  fr: "un journal contient au plus {entries} entrées et {bytes} octets : exportez-le, puis créez une nouvelle campagne"
page.unknown:
  en: "this is not the nextPageToken of any page"
  fr: "ce n’est le nextPageToken d’aucune page"
stream.stalled:
  en: "you took no message for {seconds} s, so the stream was closed: open it again"
  fr: "vous n’avez lu aucun message pendant {seconds} s, et le flux a été fermé : rouvrez-le"
stream.rewound:
  en: "the database was restored, and the log has lost its latest entries: read it again"
  fr: "la base de données a été restaurée, et le journal a perdu ses dernières entrées : relisez-le"

storage.full:
  en: "the database's disk is full, so nothing was stored: tell the server's operator"
  fr: "le disque de la base de données est plein, et rien n’a été enregistré : prévenez l’exploitant du serveur"
storage.unavailable:
  en: "the database cannot be used just now: try again, with the same request id"
  fr: "la base de données est inutilisable pour l’instant : réessayez, avec le même identifiant de requête"
