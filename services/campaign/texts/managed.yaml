# What API keys do with campaigns.
key.missing:
  en: "this needs an API key that the campaign service knows, in the header \"X-Api-Key\"; its operator lists them in --api-keys, or in --manager-keys where that service runs alone"
  fr: "il faut ici une clé d’API connue du service des campagnes, dans l’en-tête « X-Api-Key » ; son exploitant les indique dans --api-keys, ou dans --manager-keys si ce service tourne seul"
key.not_manager:
  en: "this key manages no campaign with this id; any other campaign opens only to a member's token"
  fr: "cette clé ne gère aucune campagne portant cet identifiant ; les autres campagnes ne s’ouvrent qu’au jeton d’un membre"
key.unknown_cursor:
  en: "this is not the cursor of any message"
  fr: "ce n’est le curseur d’aucun message"
creation.short_id:
  en: "without an API key, others could guess this id: give a random one of {min} bytes or more, such as a UUID"
  fr: "sans clé d’API, d’autres pourraient deviner cet identifiant : donnez-en un aléatoire d’au moins {min} octets, tel qu’un UUID"
creation.other_request:
  en: "this id was given to a different request, which created a campaign"
  fr: "cet identifiant a été donné à une autre requête, qui a créé une campagne"
creation.in_use:
  en: "the campaign that this request created is already in use, and opens only to its members' tokens"
  fr: "la campagne créée par cette requête est déjà utilisée, et ne s’ouvre qu’aux jetons de ses membres"
platform:
  en: "The platform that manages the campaign"
  fr: "La plateforme qui gère la campagne"
change.creation_repeated:
  en: "The server replaced the token of {name}, because the request that created the campaign was sent again"
  fr: "Le serveur a remplacé le jeton de {name}, car la requête qui a créé la campagne a été renvoyée"

# Batches of entries.
entries.other_campaign:
  en: "a batch writes to one campaign: leave this out"
  fr: "un lot n’écrit que dans une campagne : omettez ce champ"
entries.answer_full:
  en: "the answer has reached {max} MiB, so this request was not tried: send it and the rest in another batch"
  fr: "la réponse a atteint {max} Mio, et cette requête n’a donc pas été tentée : envoyez-la avec les suivantes dans un autre lot"
