- name: a summary lists the symbols that are left, and no others
  rules: [AST-1]
  route: &roll /v1/astrogation/pools:roll
  request: {check: {notation: yrpk}, dice: {faces: [12, 12, 3, 5]}}
  expect: {report: {summary: "Failure: 2 failures, 1 threat, 1 triumph, 1 despair"}}

- name: blank faces leave nothing to list
  route: *roll
  request: {check: {notation: gp}, dice: {faces: [1, 1]}}
  expect: {report: {summary: Failure, steps: []}}

- name: a pair that neither side has is left out
  route: *roll
  request: {check: {notation: gp}, dice: {faces: [8, 4]}}
  expect: {report: {summary: "Failure: 1 advantage", steps: [{text: 2 advantages against 1 threat}]}}

- name: a plan lists the dice that it has, and a class other than 1
  rules: [AST-6]
  route: &plan /v1/astrogation/jumps:plan
  request:
    jump: &hop
      pilot: {intellect: 2, astrogation: 3}
      ship: {name: Heron, hyperdriveClass: 0.5}
      route: {originCharts: major route, destinationCharts: major route, distance: system}
  expect:
    report:
      summary: "Dice to roll: 2 proficiency, 1 ability, 1 difficulty"
      steps: [{}, {}, {key: calculation.start, value: 1}, {key: travel.usual, value: 30}, {key: travel.class, value: 15}]

- name: a plan with every kind of die
  route: *plan
  request: {jump: {<<: *hop, adjustments: [{addDice: {boost: 3, challenge: 4, setback: 5}}]}, options: {language: fr}}
  expect: {report: {summaryKey: plan.6}, pool: {proficiency: 2, ability: 1, boost: 3, challenge: 4, difficulty: 1, setback: 5}}

- name: a part of an hour, and the ship keeps its name
  route: /v1/astrogation/jumps:roll
  request: {jump: *hop, dice: {faces: [4, 1, 1, 1]}}
  expect: {report: {summary: "The pilot jumps into hyperspace after 1 round, for 15 min: 2 successes"}, ship: {name: Heron}}

- name: a house rule ignores an upgrade that has no die to turn
  rules: [AST-2]
  route: /v1/astrogation/pools:odds
  request: {check: {notation: g, adjustments: [{abilityUpgrades: 4}]}, houseRules: {crew: {surplusUpgradeAddsDie: false}}}
  expect: {pool: {proficiency: 1, ability: 0}}
