attack.summary:
  en: "{rider} attacks {foe} at OB {ob} (riding {percent}%)"
  fr: "{rider} attaque {foe} à BO {ob} (équitation {percent} %)"
attack.unchosen.summary:
  en: "{rider} attacks {foe} at OB {ob} (riding {percent}%); {mount} attacks too"
  fr: "{rider} attaque {foe} à BO {ob} (équitation {percent} %) ; {mount} attaque aussi"
attack.chosen.summary:
  en: "{rider} attacks {foe} at OB {ob} (riding {percent}%); {mount} attacks too, as the rider chooses"
  fr: "{rider} attaque {foe} à BO {ob} (équitation {percent} %) ; {mount} attaque aussi, au choix du cavalier"
attacks.summary:
  en: "{rider} attacks {foe} at OB {ob} and {second} (riding {percent}%)"
  fr: "{rider} attaque {foe} à BO {ob} et {second} (équitation {percent} %)"
attacks.unchosen.summary:
  en: "{rider} attacks {foe} at OB {ob} and {second} (riding {percent}%); {mount} attacks too"
  fr: "{rider} attaque {foe} à BO {ob} et {second} (équitation {percent} %) ; {mount} attaque aussi"
attacks.chosen.summary:
  en: "{rider} attacks {foe} at OB {ob} and {second} (riding {percent}%); {mount} attacks too, as the rider chooses"
  fr: "{rider} attaque {foe} à BO {ob} et {second} (équitation {percent} %) ; {mount} attaque aussi, au choix du cavalier"
two_foes.summary:
  en: "{rider} attacks {foe} at OB {ob}, and {other} at OB {second} (riding {percent}%)"
  fr: "{rider} attaque {foe} à BO {ob}, et {other} à BO {second} (équitation {percent} %)"
two_foes.unchosen.summary:
  en: "{rider} attacks {foe} at OB {ob}, and {other} at OB {second} (riding {percent}%); {mount} attacks too"
  fr: "{rider} attaque {foe} à BO {ob}, et {other} à BO {second} (équitation {percent} %) ; {mount} attaque aussi"
two_foes.chosen.summary:
  en: "{rider} attacks {foe} at OB {ob}, and {other} at OB {second} (riding {percent}%); {mount} attacks too, as the rider chooses"
  fr: "{rider} attaque {foe} à BO {ob}, et {other} à BO {second} (équitation {percent} %) ; {mount} attaque aussi, au choix du cavalier"
no_action.summary:
  en: "{rider} fails the riding manoeuvre: no attack this round"
  fr: "{rider} rate sa manœuvre d’équitation : pas d’attaque ce round"
fall.summary:
  en: "{rider} is unhorsed"
  fr: "{rider} tombe de selle"
rearing.summary:
  en: "{rider} makes {mount} rear at {foe}, in place of an attack at OB {ob}"
  fr: "{rider} fait ruer {mount} contre {foe}, au lieu d’attaquer à BO {ob}"
rearing.two_weapons.summary:
  en: "{rider} makes {mount} rear at {foe}, in place of attacks at OB {ob} and {second}"
  fr: "{rider} fait ruer {mount} contre {foe}, au lieu d’attaquer à BO {ob} et {second}"
shot.summary:
  en: "{rider} shoots at {foe}, at OB {ob}"
  fr: "{rider} tire sur {foe}, à BO {ob}"
critical.adds.summary:
  en: "Critical {severity}, and unbalancing critical {unbalancing} on the same roll"
  fr: "Critique {severity}, et critique de déséquilibre {unbalancing} sur le même jet"
critical.alone.summary:
  en: "Critical {severity} alone"
  fr: "Critique {severity} seul"
sheet.summary:
  en: "Riding {riding:+}; OB {ob:+}, or {charging:+} in a charge; DB {db}, or {shielded} with the shield"
  fr: "Équitation {riding:+} ; BO {ob:+}, ou {charging:+} en charge ; BD {db}, ou {shielded} avec le bouclier"
rider.summary:
  en: "{rider}: riding {riding:+} and DB {db}, before the mount"
  fr: "{rider} : équitation {riding:+} et BD {db}, avant la monture"
mount.summary:
  en: "{mount}: type {type:+}, DB {db}"
  fr: "{mount} : type {type:+}, BD {db}"
odds.summary:
  en: "{attack:%} chance to attack, {fall:%} to fall; mean OB {ob}"
  fr: "{attack:%} de chances d’attaquer, {fall:%} de tomber ; BO moyen {ob}"
odds.no_fall.summary:
  en: "{attack:%} chance to attack, with no risk of a fall; mean OB {ob}"
  fr: "{attack:%} de chances d’attaquer, sans risque de chute ; BO moyen {ob}"
advice.summary:
  en: "Give {share}% to riding: mean OB {ob}, {fall:%} chance to fall"
  fr: "Consacrez {share} % à l’équitation : BO moyen {ob}, {fall:%} de risque de chute"
advice.no_fall.summary:
  en: "Give {share}% to riding: mean OB {ob}, with no risk of a fall"
  fr: "Consacrez {share} % à l’équitation : BO moyen {ob}, sans risque de chute"
advice.no_riding.summary:
  en: "Shoot without a riding roll: OB {ob}, with no risk of a fall"
  fr: "Tirez sans jet d’équitation : BO {ob}, sans risque de chute"
