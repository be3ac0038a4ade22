purpose.riding:
  en: "the riding manoeuvre"
  fr: "la manœuvre d’équitation"
purpose.attack:
  en: "the attack"
  fr: "l’attaque"
difficulty.light:
  en: "Light"
  fr: "facile"
difficulty.medium:
  en: "Medium"
  fr: "moyenne"
difficulty.hard:
  en: "Hard"
  fr: "difficile"
difficulty.very_hard:
  en: "Very hard"
  fr: "très difficile"
difficulty.extremely_hard:
  en: "Extremely hard"
  fr: "extrêmement difficile"
extra.shield:
  en: "The shield's bonus to DB"
  fr: "Bonus du bouclier au BD"
extra.adrenal_defense:
  en: "Adrenal defence"
  fr: "Défense adrénale"
extra.armor_quickness:
  en: "The armour's Quickness penalty"
  fr: "Malus de Rapidité de l’armure"
extra.armor_maneuver:
  en: "The armour's manoeuvre penalty"
  fr: "Malus de manœuvre de l’armure"
extra.martial_arts:
  en: "The martial arts style's extra attack"
  fr: "Attaque supplémentaire du style d’arts martiaux"
extra.second_weapon:
  en: "The second weapon"
  fr: "Seconde arme"
extra.size:
  en: "The bonus to OB for the mount's size in a charge"
  fr: "Bonus au BO pour la taille de la monture en charge"
extra.rearing:
  en: "Rearing"
  fr: "Ruade"
extra.long_reach:
  en: "The foe's longer reach"
  fr: "Allonge supérieure de l’adversaire"
extra.riding_modifiers:
  en: "Any modifier to riding"
  fr: "Tout modificateur d’équitation"
unnamed.rider:
  en: "The rider"
  fr: "Le cavalier"
unnamed.mount:
  en: "The mount"
  fr: "La monture"
unnamed.their_mount:
  en: "the mount"
  fr: "la monture"
unnamed.foe:
  en: "the foe"
  fr: "l’adversaire"
unnamed.second_foe:
  en: "another foe"
  fr: "un autre adversaire"
