- name: a gallop at 60% is -32
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request:
    shot: &shot {rider: {offensiveBonus: 80, riding: 60, grip: two-handed}, gait: gallop, difficulty: medium, ridingActivity: 40}
    dice: {faces: [26]}
  expect: {ridingTotal: 76, percent: 60, gaitModifier: -32, offensiveBonus: 48}

- name: halt at 50%
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, gait: halt}, dice: {faces: [16]}}
  expect: {percent: 50, gaitModifier: -20}

- name: walk at 50%
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, gait: walk}, dice: {faces: [16]}}
  expect: {percent: 50, gaitModifier: -20}

- name: trot at 50%
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, gait: trot}, dice: {faces: [16]}}
  expect: {percent: 50, gaitModifier: -25}

- name: canter at 50%
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, gait: canter}, dice: {faces: [16]}}
  expect: {percent: 50, gaitModifier: -30}

- name: gallop at 50%
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, gait: gallop}, dice: {faces: [16]}}
  expect: {percent: 50, gaitModifier: -35}

- name: dash at 50%
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, gait: dash}, dice: {faces: [16]}}
  expect: {percent: 50, gaitModifier: -40}

- name: riding past 100% is never better than -20
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, gait: dash}, dice: {faces: [95]}}
  expect: {percent: 110, gaitModifier: -20, offensiveBonus: 60}

- name: a trot at 5% leaves -9.5, which rounds up
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, gait: trot, ridingModifiers: [{value: -76}]}, dice: {faces: [26]}}
  expect: {percent: 5, gaitModifier: -29}

- name: the mount helps the riding and not the shot
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, mount: {typeBonus: 10, sizeBonus: 20}, offensiveModifiers: [{label: range, value: -10}]}, dice: {faces: [16]}}
  expect: {ridingTotal: 76, offensiveBonus: 38}

- name: a failure is no shot
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, ridingModifiers: [{value: -110}]}, dice: {faces: [26]}}
  expect: {outcome: OUTCOME_NO_ACTION, offensiveBonus: 0, gaitModifier: 0}

- name: 70% of riding leaves a shot at no cost
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, ridingActivity: 70}, dice: {faces: [11]}}
  expect: {ridingTotal: 76, offensiveBonus: 48}

- name: 71% does not
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, ridingActivity: 71}, dice: {faces: [11]}}
  refused: FAILED_PRECONDITION
  mentions: [MNT-5, 30%]

- name: bare hands shoot nothing
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, rider: {grip: unarmed strike}}, dice: {faces: [11]}}
  refused: FAILED_PRECONDITION
  mentions: MNT-10

- name: odds on a closed d100, with totals of -89 to 10
  rules: [MNT-10]
  route: /v1/mounted/shots:odds
  request: {shot: {<<: *shot, gait: walk, ridingModifiers: [{value: -140}]}, houseRules: {percentile: {lowUpTo: 0, highFrom: 101}}}
  expect: {odds: {fall: 0.39, noAction: 0.25, attack: 0.36, expectedOffensiveBonus: 21.6, offensiveBonuses: [{value: 0, chance: 0.64}, {value: 60, chance: 0.36}]}}

- name: the share costs a shot nothing, so the best column wins
  rules: [MNT-10]
  route: /v1/mounted/shots:advise
  request: {shot: {<<: *shot}, houseRules: {ridingActivity: {min: 68}}}
  expect: {choices: [{ridingActivity: 70, attackActivity: 30}, {ridingActivity: 68}, {ridingActivity: 69}, {ridingActivity: 0}]}

- name: no share of riding is no roll, and the gait's whole penalty
  rules: [MNT-10]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, ridingActivity: 0, foeName: Orc}, dice: {faces: []}}
  expect: {ridingSkipped: true, gaitModifier: -50, offensiveBonus: 30, report: {summary: "The rider shoots at Orc, at OB 30"}}

- name: and no fall
  route: /v1/mounted/shots:odds
  request: {shot: {<<: *shot, ridingActivity: 0, gait: halt}}
  expect: {odds: {attack: 1, fall: 0, expectedOffensiveBonus: 60}}

- name: house rules can make every archer roll
  route: /v1/mounted/shots:odds
  request: {shot: {<<: *shot, ridingActivity: 0}, houseRules: {saddle: {shotNeedsRiding: true}}}
  refused: INVALID_ARGUMENT
  mentions: shot.ridingActivity

- name: at a halt, advice is not to roll
  route: /v1/mounted/shots:advise
  request: {shot: {<<: *shot, gait: halt}}
  expect: {report: {summary: "Shoot without a riding roll: OB 60, with no risk of a fall"}}

- name: the attack's own d100 is open-ended
  rules: [MNT-7]
  route: /v1/mounted/shots:resolve
  request: {shot: {<<: *shot, rollAttack: true}, dice: {faces: [26, "00", 7]}}
  expect: {offensiveBonus: 48, attackTotal: 155}
