purpose.risk:
  en: "the risk of the casting"
  fr: "le facteur de risque"
purpose.mishap:
  en: "the mishap"
  fr: "l’incident"
purpose.resistance:
  en: "the resistance roll"
  fr: "le jet de résistance"
purpose.sensing:
  en: "sensing the spell"
  fr: "la perception du sort"
spell.unnamed:
  en: "The spell"
  fr: "Le sort"
stat.intelligence:
  en: "Intelligence"
  fr: "Intelligence"
stat.intuition:
  en: "Intuition"
  fr: "Intuition"
stat.mean:
  en: "Mean stat"
  fr: "Caractéristique moyenne"
aspect.duration:
  en: "Duration"
  fr: "Durée"
aspect.range:
  en: "Range"
  fr: "Portée"
aspect.area:
  en: "Area"
  fr: "Zone d’effet"
aspect.radius:
  en: "Radius"
  fr: "Rayon"
waiver.closed_to_humans:
  en: "the limit on humans"
  fr: "la limite imposée aux humains"
waiver.restricted:
  en: "the need for spell-list points"
  fr: "l’exigence de points de listes de sorts"
waiver.other_profession:
  en: "the tie to one profession"
  fr: "l’exclusivité de la profession"
waiver.banned:
  en: "the ban"
  fr: "l’interdit"
verb.casts:
  en: "casts"
  fr: "lance"
verb.fails:
  en: "fails to cast"
  fr: "échoue à lancer"
effect.stunned:
  en: "stunned"
  fr: "étourdissement"
effect.unconscious:
  en: "unconscious"
  fr: "inconscience"
effect.coma:
  en: "coma"
  fr: "coma"
unnamed.a_spell:
  en: "a spell"
  fr: "un sort"
unnamed.caster:
  en: "The caster"
  fr: "Le lanceur"
unnamed.target:
  en: "The target"
  fr: "La cible"
unnamed.observer:
  en: "The observer"
  fr: "L’observateur"
