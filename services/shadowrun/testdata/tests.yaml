- name: a pool from ratings, modifiers, wounds on both tracks and a sustained spell
  rules: [SR-1, SR-8, SR-10]
  route: /v1/shadowrun/tests:roll
  request:
    test: {ratings: {attribute: 4, skill: 3}, modifiers: [{label: good tools, value: 1}], runner: {physicalDamage: 5, stunDamage: 4, sustainedSpells: [Armor]}}
    dice: {faces: [5, 6, 2, 2]}
  expect: {hits: 2, rolled: null}
  steps: [pool.ratings, modifier, pool.wounds, pool.sustained]

- name: a plain roll has one step and no state
  rules: [SR-1]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 5}, dice: {faces: [5, 5, 5, 6, 6]}}
  expect: {criticalSuccess: true, runner: null, rolled: null, report: {summary: "5 hits: critical success", steps: [{key: roll}]}}

- name: three hits over the threshold are not critical
  rules: [SR-1]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 5, threshold: 2}, dice: {faces: [5, 5, 5, 6, 6]}}
  expect: {success: true, criticalSuccess: false}

- name: defaulting costs a die
  rules: [SR-1]
  route: /v1/shadowrun/tests:roll
  request: {test: {ratings: {attribute: 3}}, dice: {faces: [5, 2]}}
  expect: {hits: 1}
  steps: [pool.defaulting]

- name: a skill may forbid defaulting
  rules: [SR-1]
  route: /v1/shadowrun/tests:roll
  request: {test: {ratings: {attribute: 3, defaultingForbidden: true}}}
  refused: FAILED_PRECONDITION
  mentions: [SR-1]

- name: a pool is a number or ratings
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 3, ratings: {attribute: 3}}}
  refused: INVALID_ARGUMENT
  mentions: [test.ratings]

- name: modifiers cannot pass the pool limit
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 200, modifiers: [{value: 1}]}}
  refused: INVALID_ARGUMENT
  mentions: ["201", "200"]

- name: more points than Edge
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 3, runner: {edge: 2, edgePoints: 3}}}
  refused: INVALID_ARGUMENT
  mentions: [test.runner.edgePoints]

- name: more Stun than its track
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 3, runner: {willpower: 3, stunDamage: 11}}}
  refused: INVALID_ARGUMENT
  mentions: [test.runner.stunDamage, "10"]

- name: a runner who is knocked out rolls nothing
  rules: [SR-8]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 9, runner: {willpower: 3, stunDamage: 10}}}
  refused: FAILED_PRECONDITION
  mentions: [SR-8]

- name: the house buys some hits and rolls the rest
  rules: [SR-1]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 10, boughtHits: 1, threshold: 2}, dice: {faces: [5, 2, 3, 3, 4, 4]}}
  expect: {hits: 2, success: true}

- name: the book buys with the whole pool
  rules: [SR-1]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 10, boughtHits: 2}, options: {pack: sr4a}, dice: {faces: []}}
  expect: {hits: 2}

- name: the book buys nothing with part of it
  rules: [SR-1]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 10, boughtHits: 1}, options: {pack: sr4a}}
  refused: FAILED_PRECONDITION
  mentions: [SR-1, whole pool]

- name: seven dice do not buy two hits
  rules: [SR-1]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 7, boughtHits: 2}}
  refused: FAILED_PRECONDITION
  mentions: [SR-1]

- name: no buying under stress
  rules: [SR-1]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 8, boughtHits: 1, underStress: true}}
  refused: FAILED_PRECONDITION
  mentions: [stress]

- name: the distribution of hits
  rules: [SR-1]
  route: /v1/shadowrun/tests:odds
  request: {test: {pool: 2}}
  expect: {odds: {success: 0.555555555556, glitch: 0.027777777778, expectedHits: 0.666666666667, hits: [{value: 0, chance: 0.444444444444}, {value: 1, chance: 0.444444444444}, {value: 2, chance: 0.111111111111}]}}

- name: holding Edge is as good as spending it first, and cheaper
  rules: [SR-5]
  route: /v1/shadowrun/tests:advise
  request: {test: {pool: 1, runner: {edge: 1, edgePoints: 1}}}
  expect: {choices: [{strategy: STRATEGY_HOLD_EDGE, success: 0.555555555556, edgeSpent: 0.666666666667}, {strategy: STRATEGY_EDGE_BEFORE_ROLL, success: 0.555555555556, edgeSpent: 1}, {strategy: STRATEGY_ROLL, success: 0.333333333333, edgeSpent: 0}]}

- name: buying beats rolling for one hit
  rules: [SR-1]
  route: /v1/shadowrun/tests:advise
  request: {test: {pool: 4}}
  expect: {choices: [{strategy: STRATEGY_BUY_HITS, boughtHits: 1, success: 1}, {strategy: STRATEGY_ROLL, success: 0.802469135802}]}

- name: more hits win, and a glitch on the losing side is critical
  rules: [SR-2]
  route: /v1/shadowrun/opposed-tests:roll
  request: {test: {pool: 3, opposingPools: [3]}, dice: {faces: [5, 5, 2, 5, 1, 1]}}
  expect: {result: {outcome: OPPOSED_OUTCOME_WIN, netHits: 1, opposing: {criticalGlitch: true}}}

- name: a glitch on a tie is not critical
  rules: [SR-2]
  route: /v1/shadowrun/opposed-tests:roll
  request: {test: {pool: 3, opposingPools: [1]}, dice: {faces: [5, 1, 1, 6]}}
  expect: {result: {outcome: OPPOSED_OUTCOME_TIE, active: {glitch: true, criticalGlitch: false}}}

- name: a tie is rolled again on request
  rules: [SR-2]
  route: /v1/shadowrun/opposed-tests:roll
  request: {test: {pool: 1, opposingPools: [1], rerollTies: true}, dice: {faces: [5, 5, 2, 3, 2, 6]}}
  expect: {result: {outcome: OPPOSED_OUTCOME_LOSS}, tiesRerolled: 2}

- name: two empty pools just tie
  rules: [SR-2]
  route: /v1/shadowrun/opposed-tests:roll
  request: {test: {pool: 0, opposingPools: [-1], rerollTies: true}, dice: {faces: []}}
  expect: {result: {outcome: OPPOSED_OUTCOME_TIE}}

- name: the house gives a group a die for each member
  rules: [SR-2]
  route: /v1/shadowrun/opposed-tests:roll
  request: {test: {pool: 1, opposingPools: [1, 2]}, dice: {faces: [5, 2, 2, 5, 5]}}
  expect: {result: {netHits: -1}}
  steps: [opposed.group]

- name: the book leaves out the first member
  rules: [SR-2]
  route: /v1/shadowrun/opposed-tests:roll
  request: {test: {pool: 1, opposingPools: [1, 2]}, options: {pack: sr4a}, dice: {faces: [5, 2, 2, 5]}}
  expect: {result: {netHits: 0}}

- name: the book stops at five dice
  rules: [SR-2]
  route: /v1/shadowrun/opposed-tests:roll
  request: {test: {pool: 1, opposingPools: [1, 1, 1, 1, 1, 1, 1, 1]}, options: {pack: sr4a}, dice: {faces: [5, 2, 2, 2, 2, 2, 2]}}
  expect: {result: {netHits: 1}}

- name: rerolled ties share out their chance
  rules: [SR-2]
  route: /v1/shadowrun/opposed-tests:odds
  request: {test: {pool: 1, opposingPools: [1], rerollTies: true}}
  expect: {odds: {win: 0.5, tie: 0, loss: 0.5, netHits: [{value: -1}, {value: 1}]}}

- name: advice against an empty pool
  rules: [SR-2]
  route: /v1/shadowrun/opposed-tests:advise
  request: {test: {pool: 4, opposingPools: [0]}}
  expect: {choices: [{strategy: STRATEGY_BUY_HITS, success: 1}, {success: 0.802469135802}]}

- name: helpers roll first and give dice
  rules: [SR-4]
  route: /v1/shadowrun/tests:roll
  request:
    test: {ratings: {attribute: 1, skill: 1}, teamwork: {helpers: [{name: Kit, pool: 3}]}}
    dice: {faces: [5, 5, 6, 2, 2, 2, 5, 5]}
  expect: {hits: 2, helpers: [{verdict: {hits: 3}}]}

- name: the book caps them at the leader's skill
  rules: [SR-4]
  route: /v1/shadowrun/tests:roll
  request:
    test: {ratings: {attribute: 1, skill: 1}, teamwork: {helpers: [{pool: 3}]}}
    options: {pack: sr4a}
    dice: {faces: [5, 5, 6, 2, 2, 5]}
  expect: {hits: 1}
  steps: [teamwork.dice_capped]

- name: with no skill given there is no cap
  rules: [SR-4]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 2, teamwork: {helpers: [{pool: 2}]}}, options: {pack: sr4a}, dice: {faces: [5, 5, 2, 2, 2, 5]}}
  expect: {hits: 1}

- name: critical glitches of helpers add up
  rules: [SR-4]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 2, teamwork: {helpers: [{pool: 1}, {pool: 1}]}}, dice: {faces: [1, 1, 5, 5]}}
  expect: {hits: 2, thresholdIncrease: 2, success: false}

# The helper's hit (1/3) makes it 5/9, a one (1/6) makes it impossible, and the rest leaves 1/3.
- name: the odds of teamwork
  rules: [SR-4]
  route: /v1/shadowrun/tests:odds
  request: {test: {pool: 1, teamwork: {helpers: [{pool: 1}]}}}
  expect: {odds: {success: 0.351851851852}}

- name: the largest teams are refused quickly
  route: /v1/shadowrun/tests:odds
  request: {test: {pool: 200, teamwork: {helpers: [&big {pool: 200}, *big, *big, *big, *big, *big]}}}
  refused: INVALID_ARGUMENT
  mentions: [TOO_COSTLY]
