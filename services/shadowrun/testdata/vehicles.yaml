- name: driving is skill, Reaction and Handling
  rules: [SR-9]
  route: /v1/shadowrun/vehicle-tests:plan
  request:
    test: &drive {task: driving, threshold: 2, vehicle: {handling: -1, pilot: 3, maneuver: 2}, rigger: {vehicleSkill: 2}, runner: {reaction: 3}}
  expect: {pool: 4, threshold: 2, sources: [{rating: RATING_VEHICLE_SKILL, dice: 2}, {rating: RATING_REACTION, dice: 3}, {rating: RATING_HANDLING, dice: -1}]}

- name: augmented reality adds a die
  rules: [SR-9]
  route: /v1/shadowrun/vehicle-tests:plan
  request: {test: {<<: *drive, control: augmented reality}}
  expect: {pool: 5}

- name: remote control changes nothing
  rules: [SR-9]
  route: /v1/shadowrun/vehicle-tests:plan
  request: {test: {<<: *drive, control: remote}}
  expect: {pool: 4}

- name: the house takes a die from a rigger who has jumped in
  rules: [SR-9]
  route: /v1/shadowrun/vehicle-tests:plan
  request: {test: {<<: *drive, control: jumped in}}
  expect: {pool: 3, threshold: 2}

- name: the book lowers the threshold
  rules: [SR-9]
  route: /v1/shadowrun/vehicle-tests:plan
  request: {test: {<<: *drive, control: jumped in}, options: {pack: sr4a}}
  expect: {pool: 4, threshold: 1}

- name: a drone has no runner
  rules: [SR-9]
  route: /v1/shadowrun/vehicle-tests:plan
  request: {test: {<<: *drive, control: autonomous}}
  refused: FAILED_PRECONDITION
  mentions: [SR-9]

- name: a crash test needs three hits
  rules: [SR-9]
  route: /v1/shadowrun/vehicle-tests:roll
  request:
    test: &crash {task: crash, vehicle: {}, rigger: {vehicleSkill: 1}, runner: {reaction: 2, edge: 1, edgePoints: 1}}
    dice: {faces: [5, 5, 2]}
  expect: {verdict: {success: false}, threshold: 3}
  as: skid

- name: Edge keeps it on the road
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$skid.rolled", runner: "$skid.runner", edgeUse: reroll}, dice: {faces: [5]}}
  expect: {verdict: {success: true}}

- name: the odds of a crash test
  rules: [SR-9]
  route: /v1/shadowrun/vehicle-tests:odds
  request: {test: *crash}
  expect: {odds: {success: 0.037037037037}}

# With a reroll, each of the three dice hits five times in nine.
- name: advice on it
  rules: [SR-9]
  route: /v1/shadowrun/vehicle-tests:advise
  request: {test: *crash}
  expect: {choices: [{strategy: STRATEGY_EDGE_BEFORE_ROLL}, {strategy: STRATEGY_HOLD_EDGE, success: 0.17146776406}, {strategy: STRATEGY_ROLL}]}

- name: a rigger's wounds lower the score, not the dice
  rules: [SR-6, SR-9]
  route: /v1/shadowrun/vehicle-tests:roll
  request:
    test: {task: initiative, control: jumped in, vehicle: {}, rigger: {matrixInitiative: 3}, runner: {stunDamage: 3}}
    dice: {faces: [5, 5, 2]}
  expect: {initiativeScore: 4}

- name: a rigger defaults on a missing skill
  rules: [SR-1, SR-9]
  route: /v1/shadowrun/vehicle-tests:plan
  request: {test: {task: attack, control: remote, vehicle: {}, rigger: {command: 4}}}
  expect: {pool: 3}

- name: the control table has no column for the wheel
  route: /v1/shadowrun/vehicle-tests:plan
  request: {test: {task: attack, vehicle: {}}}
  refused: INVALID_ARGUMENT
  mentions: [test.control]
