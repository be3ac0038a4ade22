- name: the knight's working holds each term of both sums once
  rules: [MNT-1, MNT-2, MNT-3, MNT-5, MNT-6, MNT-7]
  route: &resolve /v1/mounted/attacks:resolve
  request:
    attack: &charge
      rider: {name: Aldric, offensiveBonus: 108, riding: 67, quicknessBonus: 7, shieldBonus: 25, grip: weapon and shield}
      mount: {name: Tonnerre, typeBonus: 30, sizeBonus: 10, defensiveBonus: 40}
      charging: true
      difficulty: hard
      ridingActivity: 20
      phase: deliberate
    dice: {faces: [29]}
  expect:
    report:
      summary: Aldric attacks the foe at OB 131 (riding 80%)
      steps:
        - {text: "DB 27: Quickness +7, mount +20; then +25 with the shield"}
        - {text: "Foe on foot: OB +15, and the opposite to the foe's"}
        - {text: "The mount's type: OB and riding +30"}
        - {text: "The mount's size: OB +10"}
        - {text: "80% of the round given to the attack: OB -20"}
        - {text: "Deliberate phase: OB +10"}
        - {text: "Riding skill: +67"}
        - {text: "20% of the round given to riding: -20"}
        - {text: "Riding total 106: d100 29, bonuses +77"}
        - {text: "Hard manoeuvre: 80%"}
        - {text: "Final OB 131: 86 usable of 108, and bonuses +45"}

- name: what adds nothing takes no step
  route: *resolve
  request:
    attack: {rider: {offensiveBonus: 50, grip: weapon and shield}, foe: {stance: mounted}, hasted: true, difficulty: light, ridingActivity: 40}
    dice: {faces: [80]}
  expect:
    report:
      summary: The rider attacks the foe at OB 50 (riding 100%); the mount attacks too
      steps: [{key: defense}, {value: 80}, {value: 100}, {key: offense.alone, value: 50}, {key: mount_attack.unchosen_from}]

- name: a house rule keeps position from the foe
  rules: [MNT-1]
  route: *resolve
  request: {attack: *charge, dice: {faces: [29]}, houseRules: {saddle: {positionAffectsFoe: false}}}
  expect: {offensiveBonus: 131, foeOffensiveModifier: 0}
  steps: [position.rider_only]

- name: a house rule scales the bonuses too, to 80% of 108 + 45
  rules: [MNT-7]
  route: *resolve
  request: {attack: *charge, dice: {faces: [29]}, houseRules: {saddle: {bonusesAreScaled: true}}}
  expect: {offensiveBonus: 122}
  steps: [offense.joined]

- name: a house rule allows the extra strike of a martial art, at 100 + 15 - 35 - 40
  rules: [MNT-4]
  route: *resolve
  request:
    attack: {rider: {offensiveBonus: 100, riding: 67, grip: unarmed strike, martialArtsExtraAttack: true}, difficulty: medium, ridingActivity: 40}
    dice: {faces: [50]}
    houseRules: &martial {saddle: {martialArtsAttackAllowed: true}}
  expect: {offensiveBonus: 40, secondAttack: {offensiveBonus: 40}}

- name: but not with a weapon in hand
  rules: [MNT-4]
  route: *resolve
  request:
    attack: {rider: {grip: two-handed, martialArtsExtraAttack: true}, difficulty: medium, ridingActivity: 40}
    dice: {faces: [50]}
    houseRules: *martial
  expect: {secondAttack: null}
  steps: [extra.left_out]
