# Plain dice, sessions, and finding entries.
purpose.roll:
  en: "the roll"
  fr: "le jet"
session.untitled:
  en: "Session {number}"
  fr: "Séance {number}"
session.titled:
  en: "Session {number}: {title}"
  fr: "Séance {number} : {title}"
session.is_public:
  en: "a session starts in public: leave this out"
  fr: "une séance commence en public : omettez ce champ"
session.unknown:
  en: "there is no session {got}: the campaign has had {count}"
  fr: "il n’y a pas de séance {got} : la campagne en compte {count}"
list.brief_with_records:
  en: "a brief entry has no record: leave out \"brief\" or \"withRecords\""
  fr: "une entrée abrégée n’a pas d’enregistrement : omettez « brief » ou « withRecords »"
list.no_words:
  en: "holds no word or number to look for"
  fr: "ne contient aucun mot ni aucun nombre à chercher"
