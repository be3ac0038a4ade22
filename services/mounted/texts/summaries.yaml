attack.summary:
  en: "Attack at OB {ob} (riding {percent}%)"
  fr: "Attaque à BO {ob} (équitation {percent} %)"
attack.unchosen.summary:
  en: "Attack at OB {ob} (riding {percent}%); the mount attacks too"
  fr: "Attaque à BO {ob} (équitation {percent} %) ; la monture attaque aussi"
attack.chosen.summary:
  en: "Attack at OB {ob} (riding {percent}%); the mount attacks too, as the rider chooses"
  fr: "Attaque à BO {ob} (équitation {percent} %) ; la monture attaque aussi, au choix du cavalier"
attacks.summary:
  en: "Attacks at OB {ob} and {second} (riding {percent}%)"
  fr: "Attaques à BO {ob} et {second} (équitation {percent} %)"
attacks.unchosen.summary:
  en: "Attacks at OB {ob} and {second} (riding {percent}%); the mount attacks too"
  fr: "Attaques à BO {ob} et {second} (équitation {percent} %) ; la monture attaque aussi"
attacks.chosen.summary:
  en: "Attacks at OB {ob} and {second} (riding {percent}%); the mount attacks too, as the rider chooses"
  fr: "Attaques à BO {ob} et {second} (équitation {percent} %) ; la monture attaque aussi, au choix du cavalier"
no_action.summary:
  en: "Riding total {total}: no attack this round"
  fr: "Total d'équitation {total} : pas d'attaque ce round"
fall.summary:
  en: "Riding total {total}: the rider is unhorsed"
  fr: "Total d'équitation {total} : le cavalier est désarçonné"
rearing.summary:
  en: "The mount rears, in place of an attack at OB {ob}"
  fr: "La monture rue, à la place d'une attaque à BO {ob}"
rearing.two_weapons.summary:
  en: "The mount rears, in place of attacks at OB {ob} and {second}"
  fr: "La monture rue, à la place d'attaques à BO {ob} et {second}"
shot.summary:
  en: "Shot at OB {ob}, with {penalty:+} for the gait"
  fr: "Tir à BO {ob}, dont {penalty:+} pour l'allure"
critical.adds.summary:
  en: "Critical {severity}, and unbalancing critical {unbalancing} on the same roll"
  fr: "Critique {severity}, et critique de déséquilibre {unbalancing} sur le même jet"
critical.alone.summary:
  en: "Critical {severity} alone"
  fr: "Critique {severity} seul"
sheet.summary:
  en: "Riding {riding:+}; OB {ob:+}, or {charging:+} in a charge; DB {db}, or {shielded} with the shield"
  fr: "Équitation {riding:+} ; BO {ob:+}, ou {charging:+} en charge ; BD {db}, ou {shielded} avec le bouclier"
rider.summary:
  en: "{rider}: riding {riding:+} and DB {db}, before the mount"
  fr: "{rider} : équitation {riding:+} et BD {db}, avant la monture"
mount.summary:
  en: "{mount}: type {type:+}, DB {db}"
  fr: "{mount} : type {type:+}, BD {db}"
odds.summary:
  en: "{attack:%} chance to attack, {fall:%} to fall; mean OB {ob}"
  fr: "{attack:%} de chances d'attaquer, {fall:%} de tomber ; BO moyen {ob}"
advice.summary:
  en: "Give {share}% to riding: mean OB {ob}, {fall:%} chance to fall"
  fr: "Consacrez {share} % à l'équitation : BO moyen {ob}, {fall:%} de risque de chute"
