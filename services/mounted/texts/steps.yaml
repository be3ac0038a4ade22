position:
  en: "Foe {stance}: OB {value:+}, and {foe:+} to the foe's"
  fr: "Adversaire {stance} : BO {value:+}, et {foe:+} au sien"
position.outreached:
  en: "Foe {stance} with far longer reach: OB {value:+}, and {foe:+} to the foe's"
  fr: "Adversaire {stance} avec une allonge bien supérieure : BO {value:+}, et {foe:+} au sien"
defense:
  en: "DB {value}: Quickness {quickness:+}, mount {mount:+}"
  fr: "BD {value} : Rapidité {quickness:+}, monture {mount:+}"
extra.counted:
  en: "{what}: {value:+}"
  fr: "{what} : {value:+}"
extra.left_out:
  en: "{what}: does not count here, and is left out"
  fr: "{what} : ne compte pas ici"
mount.kind:
  en: "{kind}: type {type:+}, DB {db}"
  fr: "{kind} : type {type:+}, BD {db}"
mount.offense:
  en: "The mount's type: OB {value:+}"
  fr: "Type de la monture : BO {value:+}"
mount.riding:
  en: "The mount's type: riding {value:+}"
  fr: "Type de la monture : équitation {value:+}"
riding.skill:
  en: "Riding skill: {value:+}"
  fr: "Compétence d'équitation : {value:+}"
grip.riding:
  en: "{grip}: riding {value:+}"
  fr: "{grip} : équitation {value:+}"
grip.offense:
  en: "{grip}: OB {value:+}"
  fr: "{grip} : BO {value:+}"
grip.second_foe:
  en: "The second weapon strikes another foe"
  fr: "La seconde arme frappe un autre adversaire"
activity.riding:
  en: "{share}% of the round given to riding: {value:+}"
  fr: "{share} % du round consacrés à l'équitation : {value:+}"
activity.attack:
  en: "{share}% of the round given to the attack: OB {value:+}"
  fr: "{share} % du round consacrés à l'attaque : BO {value:+}"
phase:
  en: "{phase}: OB {value:+}"
  fr: "{phase} : BO {value:+}"
maneuver.total:
  en: "Riding total {value}: d100 {roll}, bonuses {bonus:+}"
  fr: "Total d'équitation {value} : d100 {roll}, bonus {bonus:+}"
maneuver.percent:
  en: "{difficulty} manoeuvre: {value}%"
  fr: "Manœuvre {difficulty} : {value} %"
maneuver.fails:
  en: "{difficulty} manoeuvre: it fails, and there is no attack"
  fr: "Manœuvre {difficulty} : elle échoue, pas d'attaque"
maneuver.falls:
  en: "{difficulty} manoeuvre: the rider is unhorsed"
  fr: "Manœuvre {difficulty} : le cavalier est désarçonné"
offense.scaled:
  en: "{hand}: {percent}% of OB {ob} is {value}"
  fr: "{hand} : {percent} % du BO {ob} font {value}"
offense.negative:
  en: "{hand}: a negative OB, {value}, counts whole"
  fr: "{hand} : un BO négatif, {value}, compte en entier"
offense.total:
  en: "{hand}: final OB {value}, from {usable} and bonuses {rest:+}"
  fr: "{hand} : BO final {value}, soit {usable} et des bonus de {rest:+}"
mount_attack.unchosen_from:
  en: "From {from}%, the mount attacks too; the rider does not choose how"
  fr: "À partir de {from} %, la monture attaque aussi ; le cavalier ne choisit pas comment"
mount_attack.chosen_from:
  en: "From {from}%, the rider chooses the mount's attack; rearing would prevent the rider's own"
  fr: "À partir de {from} %, le cavalier choisit l'attaque de la monture ; une ruade empêcherait la sienne"
rearing:
  en: "The mount rears, and the rider gives up an attack at OB {value}"
  fr: "La monture rue, et le cavalier renonce à une attaque à BO {value}"
rearing.out_of_reach:
  en: "Rearing needs {needed}%, so the rider attacks instead"
  fr: "La ruade demande {needed} %, le cavalier attaque donc lui-même"
critical.adds:
  en: "In a charge, critical {severity} adds unbalancing critical {unbalancing}, read with the same roll"
  fr: "En charge, un critique {severity} ajoute un critique de déséquilibre {unbalancing}, lu avec le même jet"
critical.too_mild:
  en: "Critical {severity} is too mild to unbalance"
  fr: "Un critique {severity} est trop léger pour déséquilibrer"
critical.no_charge:
  en: "Only a charge at real speed adds a critical"
  fr: "Seule une charge à pleine vitesse ajoute un critique"
shot.weapon:
  en: "The weapon's OB, not scaled: {value}"
  fr: "BO de l'arme, sans pourcentage : {value}"
shot.gait:
  en: "{gait}: OB {full:+}, which riding at {percent}% brings to {value:+}"
  fr: "{gait} : BO {full:+}, ramené à {value:+} par une équitation à {percent} %"
shot.total:
  en: "Final OB {value}"
  fr: "BO final {value}"
