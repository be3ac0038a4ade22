- name: one roll at a time
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 3, threshold: 4, interval: 10, timeUnit: minutes}, dice: {faces: [5, 5, 2]}}
  expect: {progress: {rolls: 1, hits: 2, elapsed: 10, status: PROGRESS_STATUS_UNFINISHED}}
  as: first

- name: the house keeps the pool whole
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 3, threshold: 4, interval: 10, progress: "$first.progress"}, dice: {faces: [5, 6, 2]}}
  expect: {progress: {rolls: 2, hits: 4, elapsed: 20, status: PROGRESS_STATUS_SUCCEEDED}}
  as: done

- name: the book takes a die off
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 3, threshold: 4, progress: "$first.progress"}, options: {pack: sr4a}, dice: {faces: [5, 2]}}
  expect: {progress: {hits: 3}}
  steps: [extended.worn]

- name: a finished test stays finished
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 3, threshold: 4, progress: "$done.progress"}}
  refused: FAILED_PRECONDITION
  mentions: [SR-3, already over]

- name: no roll after the last
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 3, threshold: 4, maxRolls: 1, progress: "$first.progress"}}
  refused: FAILED_PRECONDITION
  mentions: [SR-3]

- name: an unfinished test cannot be past its threshold
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 3, threshold: 2, progress: "$first.progress"}}
  refused: INVALID_ARGUMENT
  mentions: [test.progress.hits]

- name: no hits before the first roll
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 3, threshold: 9, progress: {hits: 2}}}
  refused: INVALID_ARGUMENT
  mentions: [test.progress.rolls]

- name: a glitch takes its die off before the comparison
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 3, threshold: 3, progress: "$first.progress"}, dice: {faces: [1, 1, 5, 1]}}
  expect: {progress: {hits: 2, status: PROGRESS_STATUS_UNFINISHED}, intervals: [{hitsLost: 1}]}

- name: a glitch that takes every hit
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 3, threshold: 9, progress: "$first.progress"}, dice: {faces: [1, 1, 5, 3]}}
  expect: {progress: {hits: 0, status: PROGRESS_STATUS_FAILED_BY_GLITCH}}

- name: rushing halves the time, and twos count as ones
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 3, threshold: 9, rushed: true, runToEnd: true, interval: 3}, dice: {faces: [5, 5, 5, 2, 2, 4]}}
  expect: {progress: {rolls: 2, elapsed: 3, status: PROGRESS_STATUS_FAILED_BY_CRITICAL_GLITCH}}

- name: a pool that runs out fails, even on the last roll allowed
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 2, threshold: 9, maxRolls: 2, runToEnd: true}, options: {pack: sr4a}, dice: {faces: [5, 5, 5]}}
  expect: {progress: {hits: 3, status: PROGRESS_STATUS_FAILED_OUT_OF_DICE}}

- name: a deadline stops the rolls
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 1, threshold: 9, interval: 2, deadline: 5, runToEnd: true}, dice: {faces: [5, 5]}}
  expect: {progress: {rolls: 2, status: PROGRESS_STATUS_UNFINISHED}}

- name: a worn pool buys what it still can
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 8, threshold: 3, boughtHits: 2, runToEnd: true}, options: {pack: sr4a}, dice: {faces: []}}
  expect: {intervals: [{total: 2}, {total: 3}]}

- name: a helper's critical glitch adds three for good
  rules: [SR-3, SR-4]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 2, threshold: 2, runToEnd: true, teamwork: {helpers: [{pool: 1}]}}, dice: {faces: [1, 5, 5, 5, 5, 5, 5]}}
  expect: {progress: {hits: 5, thresholdIncrease: 3, status: PROGRESS_STATUS_SUCCEEDED}}

- name: Edge serves one roll
  rules: [SR-3, SR-5]
  route: /v1/shadowrun/extended-tests:roll
  request:
    test: {pool: 1, threshold: 3, runToEnd: true, edgeUse: before roll, runner: {edge: 1, edgePoints: 1}}
    dice: {faces: [6, 2, 5, 6]}
  expect: {progress: {rolls: 2, hits: 3}, runner: {edgePoints: 0}}

- name: a critical glitch
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 3, threshold: 4, progress: "$first.progress", runner: {edge: 2, edgePoints: 2}}, dice: {faces: [1, 1, 2]}}
  expect: {progress: {status: PROGRESS_STATUS_FAILED_BY_CRITICAL_GLITCH}}
  as: botched

- name: cancelling it revives the test
  rules: [SR-3, SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$botched.rolled", runner: "$botched.runner", progress: "$botched.progress", edgeUse: cancel glitch}}
  expect: {progress: {rolls: 2, hits: 2, status: PROGRESS_STATUS_UNFINISHED}, runner: {edgePoints: 1}}

- name: hits from Edge leave a plain glitch, which then rolls its die
  rules: [SR-3, SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$botched.rolled", runner: "$botched.runner", edgeUse: reroll}, dice: {faces: [5, 5, 5, 1]}}
  expect: {progress: {hits: 4, status: PROGRESS_STATUS_SUCCEEDED}, interval: {hitsLost: 1}}

# Three hits of three, then a one on the glitch's die.
- name: the odds of that
  rules: [SR-5]
  route: /v1/shadowrun/edge:odds
  request: {spending: {rolled: "$botched.rolled", runner: "$botched.runner", edgeUse: reroll}}
  expect: {odds: {success: 0.006172839506, criticalGlitch: 0.296296296296}}

- name: Edge cannot reach back past a later roll
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$botched.rolled", runner: "$botched.runner", progress: {rolls: 3}, edgeUse: reroll}}
  refused: FAILED_PRECONDITION
  mentions: [SR-5, latest]

- name: the rolls needed
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:odds
  request: {test: {pool: 1, maxRolls: 2, interval: 3}}
  expect: {odds: {success: 0.5, failure: 0.25, unfinished: 0.25, expectedTime: 4, rollsNeeded: [{value: 1, chance: 0.666666666667}, {value: 2, chance: 0.333333333333}]}}

- name: rushing fits two rolls before the deadline
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:advise
  request: {test: {pool: 1, deadline: 1}}
  expect: {choices: [{rushed: true, rollsLeft: 2, odds: {success: 0.444444444444}}, {rushed: false, rollsLeft: 1, odds: {success: 0.333333333333}}]}

- name: with time to spare, rushing only adds risk
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:advise
  request: {test: {pool: 1}}
  expect: {choices: [{rushed: false, odds: {success: 0.666666666667}}, {rushed: true, odds: {success: 0.5}}]}

- name: Edge on the first roll
  rules: [SR-3, SR-5]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 1, threshold: 9, edgeUse: before roll, runner: {edge: 2, edgePoints: 2}}, dice: {faces: [5, 2, 2]}}
  expect: {progress: {hits: 1, edgeUseCount: 1}}
  as: lucky

- name: is the test's one use
  rules: [SR-5]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: &again {pool: 1, threshold: 9, edgeUse: before roll, runner: "$lucky.runner", progress: "$lucky.progress"}}
  refused: FAILED_PRECONDITION
  mentions: [SR-5, once a test]

- name: so advice offers no other
  rules: [SR-5]
  route: /v1/shadowrun/extended-tests:advise
  request: {test: *again}
  expect: {choices: [{strategy: STRATEGY_ROLL}, {strategy: STRATEGY_ROLL}]}

- name: a group may allow a use on every roll
  rules: [SR-5]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: *again, houseRules: {rulings: {edgeOnEveryInterval: true}}, dice: {faces: [5, 5, 2]}}
  expect: {progress: {hits: 3}, runner: {edgePoints: 0}}

- name: a later roll without Edge
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 1, threshold: 9, runner: "$lucky.runner", progress: "$lucky.progress"}, dice: {faces: [2]}}
  expect: {progress: {rolls: 2, edgeUseCount: 1}}
  as: later

- name: takes none afterwards either
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$later.rolled", runner: "$later.runner", edgeUse: reroll}}
  refused: FAILED_PRECONDITION
  mentions: [SR-5, once a test]

- name: the whole pool or nothing, on a later roll too
  rules: [SR-1, SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request:
    options: {pack: sr4a}
    test: {pool: 9, threshold: 9, boughtHits: 2, edgeUse: before roll, runner: {edge: 1, edgePoints: 1}, progress: "$first.progress"}
  refused: FAILED_PRECONDITION
  mentions: [SR-1, whole pool]

- name: a d6 takes off six hits at most
  route: /v1/shadowrun/edge:spend
  request:
    spending:
      rolled: {interval: {roll: {dice: 3, ones: 2, poolHits: 1}, before: {rolls: 1}, threshold: 4, hitsLost: 7}}
      runner: {edge: 1, edgePoints: 1}
      edgeUse: reroll
  refused: INVALID_ARGUMENT
  mentions: [spending.rolled.interval.hitsLost]

- name: a roll counts itself
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: {interval: {roll: {dice: 3}, before: {}, threshold: 4}}, runner: {edge: 1, edgePoints: 1}, edgeUse: reroll}}
  refused: INVALID_ARGUMENT
  mentions: [spending.rolled.interval.before.rolls]

# One die, two rolls, one hit needed. A roll hits 1/3 of the time, and is a critical glitch 1/6.
# Without Edge: 1/3 + 1/2 × 1/3 = 1/2. With an Edge die first: two dice miss 4/9, and 1/36 is the critical glitch, so
# 5/9 + 15/36 × 1/3 = 25/36. Held: the first roll's glitch is cancelled, 1/6 × 1/3, and a plain miss on both rolls is
# rerolled, 1/4 × 1/3, which makes 23/36 and takes the point 5/12 of the time. Rushed, a glitch and a plain miss are 1/3 each.
- name: holding Edge for a glitch or for the last roll
  rules: [SR-3, SR-5]
  route: /v1/shadowrun/extended-tests:advise
  request: {test: {pool: 1, maxRolls: 2, runner: {edge: 1, edgePoints: 1}}, houseRules: {edgeUses: [{id: after roll, removed: true}]}}
  expect:
    choices:
      - {rushed: false, strategy: STRATEGY_EDGE_BEFORE_ROLL, edgeSpent: 1, odds: {success: 0.694444444444}}
      - {rushed: true, strategy: STRATEGY_EDGE_BEFORE_ROLL, odds: {success: 0.666666666667}}
      - {rushed: false, strategy: STRATEGY_HOLD_EDGE, edgeSpent: 0.416666666667, odds: {success: 0.638888888889}}
      - {rushed: true, strategy: STRATEGY_HOLD_EDGE, edgeSpent: 0.444444444444, odds: {success: 0.592592592593}}
      - {rushed: false, strategy: STRATEGY_ROLL, edgeSpent: 0, odds: {success: 0.5}}
      - {rushed: true, strategy: STRATEGY_ROLL, odds: {success: 0.444444444444}}

- name: advice stands without holding Edge where that is too much to weigh
  rules: [SR-3, SR-5]
  route: /v1/shadowrun/extended-tests:advise
  request: {test: {pool: 200, threshold: 800, maxRolls: 12, runner: {edge: 20, edgePoints: 1}}}
  expect:
    choices: [{strategy: STRATEGY_EDGE_BEFORE_ROLL}, {strategy: STRATEGY_EDGE_BEFORE_ROLL}, {strategy: STRATEGY_ROLL}, {strategy: STRATEGY_ROLL}]
    report: {steps: [{key: extended.holding_too_costly}]}
