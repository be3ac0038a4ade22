# The words of a recap, besides those of its entries.
recap.empty:
  en: "Nothing to tell yet."
  fr: "Rien à raconter pour l’instant."
recap.not_public:
  en: "not public"
  fr: "confidentiel"
recap.ending:
  en: "How they ended"
  fr: "État final des personnages"
recap.so_far:
  en: "How they stood by then"
  fr: "État des personnages à ce stade"
recap.folded_turns:
  en: "Left out: {turns} turn-keeping {turns|entry|entries}."
  fr: "Ce récit omet {turns} {turns|entrée|entrées} de suivi des tours."
recap.folded_undone:
  en: "Left out: {undone} undone {undone|entry|entries}."
  fr: "Ce récit omet {undone} {undone|entrée annulée|entrées annulées}."
recap.folded_both:
  en: "Left out: {turns} turn-keeping {turns|entry|entries} and {undone} undone {undone|entry|entries}."
  fr: "Ce récit omet {turns} {turns|entrée|entrées} de suivi des tours et {undone} {undone|entrée annulée|entrées annulées}."
