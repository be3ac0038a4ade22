- name: a rider's own figures
  rules: [MNT-2, MNT-4]
  route: /v1/mounted/sheets:review
  request: {sheet: {rider: {sheetId: s1, name: Éomer, riding: 67, quicknessBonus: 7, shieldBonus: 25, grip: weapon and shield}}}
  expect: {figures: {mount: null, rider: {ridingBonus: 67, defensiveBonus: 7, shieldedDefensiveBonus: 32, attacks: 1, canShoot: true}}}

- name: two weapons give two attacks, and hinder riding
  rules: [MNT-4]
  route: /v1/mounted/sheets:review
  request: {sheet: {rider: {grip: two weapons}}}
  expect: {figures: {rider: {ridingBonus: -10, attacks: 2}}}

- name: a mount takes its kind's figures
  rules: [MNT-3]
  route: /v1/mounted/sheets:review
  request: {sheet: {mount: {kind: greater warhorse, sizeBonus: 10}}}
  expect: {figures: {mount: {ridingBonus: 30, offensiveBonus: 30, chargingOffensiveBonus: 40, defensiveBonus: 40, riderDefensiveBonus: 20}}}

- name: a blank mount is only incomplete
  route: /v1/mounted/sheets:review
  request: {sheet: {mount: {}}}
  expect: {figures: {mount: {ridingBonus: 0}}}

- name: a mount that no attack would take
  route: /v1/mounted/sheets:review
  request: {sheet: {mount: {typeBonus: 31}}}
  refused: INVALID_ARGUMENT
  mentions: sheet.mount.typeBonus

- name: a grip that house rules have removed
  route: /v1/mounted/sheets:review
  request: {sheet: {rider: {grip: two weapons}}, houseRules: {grips: [{id: two weapons, removed: true}]}}
  refused: INVALID_ARGUMENT
  mentions: sheet.rider.grip

- name: a summary names the rider, the mount and both foes, and each weapon rolls its attack
  route: /v1/mounted/attacks:resolve
  request:
    attack:
      {rider: {name: Éomer, offensiveBonus: 50, riding: 40, grip: two weapons}, mount: {name: Firefoot}, foe: {name: Uglúk},
       secondFoe: {name: Warg rider, stance: mounted}, difficulty: light, ridingActivity: 40, rollAttack: true}
    dice: {faces: [50, 10, 20]}
  expect:
    report: {summary: "Éomer attacks Uglúk at OB 25, and Warg rider at OB 10 (riding 100%); Firefoot attacks too"}
    attackTotal: 35
    secondAttack: {attackTotal: 30}
