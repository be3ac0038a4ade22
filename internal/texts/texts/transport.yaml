# Failures that come from the way a call travels, not from what it asks.
error.cause:
  en: "{subject}: {cause}"
  fr: "{subject} : {cause}"
error.separator:
  en: "; "
  fr: " ; "
error.more_causes:
  en: "and {count} more"
  fr: "et {count} de plus"
error.unreadable:
  en: "the request cannot be read: {detail}"
  fr: "la requête est illisible : {detail}"
error.too_large:
  en: "a request holds {max} bytes at most"
  fr: "une requête contient au plus {max} octets"
error.unknown_route:
  en: "no call has the route {got}; the nearest: {nearest}"
  fr: "aucun appel n’a la route {got} ; les plus proches : {nearest}"
error.method_not_allowed:
  en: "this route takes {allowed}, not {got}"
  fr: "cette route accepte {allowed}, et non {got}"
error.unavailable:
  en: "the {service} service cannot be reached; try again"
  fr: "le service {service} est injoignable ; réessayez"
error.deadline:
  en: "the call ran out of time"
  fr: "l’appel a dépassé son délai"
error.cancelled:
  en: "the call was cancelled"
  fr: "l’appel a été annulé"
error.internal:
  en: "Paravent failed; its log has the cause, under this call's request id"
  fr: "erreur interne de Paravent ; son journal en donne la cause, sous l’identifiant de cette requête"
error.no_body_expected:
  en: "this route takes no body: use query parameters"
  fr: "cette route ne prend pas de corps : utilisez des paramètres d’URL"
error.unknown_method:
  en: "no service here has the method {got}"
  fr: "aucun service ici n’a la méthode {got}"
error.headers_too_large:
  en: "a request's headers hold {max} bytes at most"
  fr: "les en-têtes d’une requête contiennent au plus {max} octets"
error.overloaded:
  en: "the server is too busy to take this call; try again"
  fr: "le serveur est trop occupé pour prendre cet appel ; réessayez"
error.key_missing:
  en: "this server needs an API key, in the X-Api-Key header"
  fr: "ce serveur exige une clé d’API, dans l’en-tête X-Api-Key"
error.key_missing_for_campaign:
  en: "creating a campaign on this server needs an API key, in the X-Api-Key header"
  fr: "créer une campagne sur ce serveur exige une clé d’API, dans l’en-tête X-Api-Key"
error.invitation_missing:
  en: "from another device, this server answers only the members of its campaigns: open the link that your game master gave you"
  fr: "depuis un autre appareil, ce serveur ne répond qu’aux membres de ses campagnes : ouvrez le lien donné par votre MJ"
error.key_wrong:
  en: "this server does not know that API key"
  fr: "ce serveur ne connaît pas cette clé d’API"
error.rate_limited:
  en: "too many calls; try again in {seconds} s"
  fr: "trop d’appels ; réessayez dans {seconds} s"
error.batch_past_allowance:
  en: "this batch counts as {calls} calls, and your rate limit allows {max} at once: send smaller batches"
  fr: "ce lot compte pour {calls} appels, et votre limite de débit en permet {max} à la fois : envoyez des lots plus petits"
error.too_many_open:
  en: "one caller may have {max} calls open at most"
  fr: "un appelant peut avoir au plus {max} appels en cours"
error.campaign_quota:
  en: "an address without an API key may create {max} {max|campaign|campaigns} a day"
  fr: "une adresse sans clé d’API peut créer {max} {max|campagne|campagnes} par jour"
error.unsupported_encoding:
  en: "a body may be plain or compressed with gzip, not with {got}"
  fr: "un corps de requête peut être brut ou compressé avec gzip, mais pas avec {got}"
error.origin_not_allowed:
  en: "pages of another site ({got}) may not call this server; its operator can list their origin in --cors-origins"
  fr: "les pages d’un autre site ({got}) ne peuvent pas appeler ce serveur ; son exploitant peut ajouter leur origine à --cors-origins"
error.host_not_allowed:
  en: "this server does not answer to the name {got}; its operator can list it in --allowed-hosts"
  fr: "ce serveur ne répond pas au nom {got} ; son exploitant peut l’ajouter à --allowed-hosts"
