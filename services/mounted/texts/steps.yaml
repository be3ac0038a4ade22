position:
  en: "Foe {stance}: OB {value:+}, and the opposite to the foe's"
  fr: "Adversaire {stance} : BO {value:+}, et l’inverse pour le sien"
position.rider_only:
  en: "Foe {stance}: OB {value:+}"
  fr: "Adversaire {stance} : BO {value:+}"
position.outreached:
  en: "The foe's far longer reach turns the position around"
  fr: "L’allonge bien supérieure de l’adversaire inverse la position"
defense:
  en: "DB {value}: Quickness {quickness:+}, mount {mount:+}"
  fr: "BD {value} : Rapidité {quickness:+}, monture {mount:+}"
defense.shielded:
  en: "DB {value}: Quickness {quickness:+}, mount {mount:+}; then {shield:+} with the shield"
  fr: "BD {value} : Rapidité {quickness:+}, monture {mount:+} ; puis {shield:+} avec le bouclier"
extra.counted:
  en: "{what}: {value:+}"
  fr: "{what} : {value:+}"
extra.left_out:
  en: "{what}: does not count here, and is left out"
  fr: "{what} : ne compte pas ici"
mount.kind:
  en: "{kind}: type {type:+}, DB {db}"
  fr: "{kind} : type {type:+}, BD {db}"
mount.type:
  en: "The mount's type: OB and riding {value:+}"
  fr: "Type de la monture : BO et équitation {value:+}"
mount.riding:
  en: "The mount's type: riding {value:+}"
  fr: "Type de la monture : équitation {value:+}"
mount.size:
  en: "The mount's size: OB {value:+}"
  fr: "Taille de la monture : BO {value:+}"
riding.skill:
  en: "Riding skill: {value:+}"
  fr: "Compétence d’équitation : {value:+}"
grip.riding:
  en: "{grip}: riding {value:+}"
  fr: "{grip} : équitation {value:+}"
grip.offense:
  en: "{grip}: OB {value:+}"
  fr: "{grip} : BO {value:+}"
grip.second_foe:
  en: "The second weapon strikes another foe"
  fr: "La seconde arme frappe un autre adversaire"
grip.second_attack:
  en: "The second attack has its own OB, from the same roll"
  fr: "La seconde attaque a son propre BO, d’après le même jet"
activity.riding:
  en: "{share}% of the round given to riding: {value:+}"
  fr: "{share} % du round consacrés à l’équitation : {value:+}"
activity.attack:
  en: "{share}% of the round given to the attack: OB {value:+}"
  fr: "{share} % du round consacrés à l’attaque : BO {value:+}"
phase:
  en: "{phase}: OB {value:+}"
  fr: "{phase} : BO {value:+}"
maneuver.total:
  en: "Riding total {value}: d100 {roll}, bonuses {bonus:+}"
  fr: "Total d’équitation {value} : d100 {roll}, bonus {bonus:+}"
maneuver.percent:
  en: "{difficulty} manoeuvre: {value}%"
  fr: "Manœuvre {difficulty} : {value} %"
maneuver.fails:
  en: "{difficulty} manoeuvre: it fails, and there is no attack"
  fr: "Manœuvre {difficulty} : elle échoue, pas d’attaque"
maneuver.falls:
  en: "{difficulty} manoeuvre: the rider is unhorsed"
  fr: "Manœuvre {difficulty} : le cavalier est désarçonné"
offense:
  en: "Final OB {value}: {usable} usable of {ob}, and bonuses {rest:+}"
  fr: "BO final {value} : {usable} {usable|utilisable|utilisables} sur {ob}, et des bonus de {rest:+}"
offense.alone:
  en: "Final OB {value}: what is usable of {ob}"
  fr: "BO final {value} : la part utilisable de {ob}"
offense.joined:
  en: "The weapon's OB {ob} and bonuses {rest:+} are scaled together: {value}"
  fr: "Le BO de l’arme, {ob}, et les bonus de {rest:+} sont réduits ensemble : {value}"
offense.negative:
  en: "A negative OB, {value}, counts whole"
  fr: "Un BO négatif, {value}, compte en entier"
attack.total:
  en: "Attack total {value}, before the foe's DB: d100 {roll}, OB {ob:+}"
  fr: "Total d’attaque {value}, avant le BD adverse : d100 {roll}, BO {ob:+}"
mount_attack.unchosen_from:
  en: "From {from}%, the mount attacks too; the rider does not choose how"
  fr: "À partir de {from} %, la monture attaque aussi ; le cavalier ne choisit pas comment"
mount_attack.chosen_from:
  en: "From {from}%, the rider chooses the mount's attack; rearing would prevent the rider's own"
  fr: "À partir de {from} %, le cavalier choisit l’attaque de la monture ; une ruade empêcherait la sienne"
rearing:
  en: "The mount rears, and the rider gives up an attack at OB {value}"
  fr: "La monture rue, et le cavalier renonce à une attaque à BO {value}"
rearing.out_of_reach:
  en: "Rearing needs {needed}%, so the rider attacks instead"
  fr: "La ruade demande {needed} %, le cavalier attaque donc lui-même"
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
  fr: "BO de l’arme, sans pourcentage : {value}"
shot.no_riding:
  en: "Riding has no share of the round: no roll, no fall, and the gait's whole penalty"
  fr: "Aucune part du round ne va à l’équitation : ni jet ni chute, mais tout le malus de l’allure"
shot.gait:
  en: "{gait}: OB {value:+}"
  fr: "{gait} : BO {value:+}"
shot.gait.offset:
  en: "{gait}: OB {full:+}, which riding at {percent}% brings to {value:+}"
  fr: "{gait} : BO {full:+}, ramené à {value:+} par une équitation à {percent} %"
shot.total:
  en: "Final OB {value}"
  fr: "BO final {value}"
