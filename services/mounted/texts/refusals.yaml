position.fixed:
  en: "against a foe {stance}, position is {bonus:+} and cannot be set; use a modifier"
  fr: "contre un adversaire {stance}, la position vaut {bonus:+} et ne se règle pas ; utilisez un modificateur"
grip.one_attack:
  en: "the grip \"{grip}\" gives one attack, so there is no second foe"
  fr: "la prise « {grip} » ne donne qu’une attaque, il n’y a donc pas de second adversaire"
activity.too_little_left:
  en: "riding takes {riding}% of a round of {round}%, which leaves less than the {needed}% that the attack needs"
  fr: "l’équitation prend {riding} % d’un round de {round} %, ce qui laisse moins que les {needed} % nécessaires à l’attaque"
rearing.forbidden:
  en: "the rules in force do not let a rider make the mount rear"
  fr: "les règles en vigueur ne permettent pas de faire ruer la monture"
shot.unarmed:
  en: "the grip \"{grip}\" holds nothing to shoot with"
  fr: "la prise « {grip} » ne tient aucune arme de tir"
pack.percent_and_failure:
  en: "a cell holds a percentage or a failure, not both"
  fr: "une case contient un pourcentage ou un échec, pas les deux"
