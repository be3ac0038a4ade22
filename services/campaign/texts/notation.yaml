# Why a notation of plain dice is refused.
notation.unknown:
  en: "\"{got}\" is neither dice nor a whole number: write terms such as 3d6, d%, d100oe or 2, joined by + or -"
  fr: "« {got} » ne désigne ni des dés ni un nombre entier : écrivez des termes tels que 3d6, d%, d100oe ou 2, reliés par + ou -"
notation.term_missing:
  en: "a + or a - has no term after it"
  fr: "un + ou un - n’est suivi d’aucun terme"
notation.no_dice:
  en: "this rolls no die: write, for example, 3d6+2"
  fr: "aucun dé n’est lancé : écrivez par exemple 3d6+2"
notation.wrong_count:
  en: "\"{got}\" must roll from 1 to {max} dice"
  fr: "« {got} » doit lancer de 1 à {max} dés"
notation.wrong_sides:
  en: "the dice of \"{got}\" must have from 1 to {max} sides"
  fr: "les dés de « {got} » doivent avoir de 1 à {max} faces"
notation.number_too_large:
  en: "\"{got}\" is too large: a number is {max} at most"
  fr: "« {got} » est trop grand : un nombre vaut au plus {max}"
notation.open_needs_d100:
  en: "\"{got}\" cannot be rolled: only a d100 is open-ended"
  fr: "« {got} » ne peut pas être lancé : seul le d100 peut être sans limite"
notation.too_many_terms:
  en: "a roll has {max} terms at most"
  fr: "un jet compte au plus {max} termes"
notation.too_many_dice:
  en: "a roll has {max} dice at most"
  fr: "un jet compte au plus {max} dés"
notation.too_many_open:
  en: "a roll has {max} open-ended dice at most"
  fr: "un jet compte au plus {max} dés sans limite"
