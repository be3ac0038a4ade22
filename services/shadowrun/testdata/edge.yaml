- name: a failure with a critical glitch
  rules: [SR-1]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 4, threshold: 2, runner: &kit {name: Kit, edge: 2, edgePoints: 2}}, dice: {faces: [1, 1, 1, 6]}}
  expect: {hits: 1, criticalGlitch: true}
  as: bad

- name: Edge dice afterwards explode, and the glitch is no longer critical
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$bad.rolled", runner: "$bad.runner", edgeUse: after roll}, dice: {faces: [6, 2, 5]}}
  expect: {verdict: {hits: 3, success: true, glitch: true, criticalGlitch: false}, runner: {edgePoints: 1}}
  as: mended

- name: one use a test
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$mended.rolled", runner: "$mended.runner", edgeUse: cancel glitch}}
  refused: FAILED_PRECONDITION
  mentions: [SR-5, once a test]

- name: a reroll throws the misses, and does not explode
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$bad.rolled", runner: *kit, edgeUse: reroll}, dice: {faces: [6, 6, 2]}}
  expect: {verdict: {hits: 3, glitch: true}}

- name: a cancelled glitch leaves the failure
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$bad.rolled", runner: *kit, edgeUse: cancel glitch}}
  expect: {verdict: {success: false, glitch: false, criticalGlitch: false}}

- name: burning Edge afterwards
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$bad.rolled", runner: *kit, edgeUse: critical success}}
  expect: {verdict: {hits: 6, criticalSuccess: true, glitch: false}, runner: {edge: 1, edgePoints: 1}}

- name: burning Edge beforehand rolls nothing
  rules: [SR-5]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 2, threshold: 9, edgeUse: critical success, runner: {edge: 1, edgePoints: 1}}, dice: {faces: []}}
  expect: {hits: 13, criticalSuccess: true, runner: {edge: 0}}

- name: a runner with no point left can still burn Edge
  rules: [SR-5]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 2, edgeUse: critical success, runner: {edge: 1}}}
  expect: {criticalSuccess: true, runner: {edge: 0}}

- name: unless the group forbids it
  rules: [SR-5]
  route: /v1/shadowrun/runners:survive
  request: {survival: {runner: {edge: 1, physicalDamage: 20}}, houseRules: {rulings: {burningNeedsPoint: true}}}
  refused: FAILED_PRECONDITION
  mentions: [SR-5, 0 points]

- name: no point left
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$bad.rolled", runner: {edge: 2}, edgeUse: reroll}}
  refused: FAILED_PRECONDITION
  mentions: [SR-5]

- name: a group may strike a use out
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$bad.rolled", runner: *kit, edgeUse: reroll}, houseRules: {edgeUses: [{id: reroll, removed: true}]}}
  refused: FAILED_PRECONDITION
  mentions: [do not allow]

- name: the best use for that roll
  rules: [SR-5]
  route: /v1/shadowrun/edge:advise
  request: {spending: {rolled: "$bad.rolled", runner: *kit}}
  expect: {choices: [{edgeUse: EDGE_USE_REROLL, odds: {success: 0.703703703704}}, {edgeUse: EDGE_USE_AFTER_ROLL, odds: {success: 0.555555555556}}, {edgeUse: EDGE_USE_CANCEL_GLITCH}, {edgeUse: EDGE_USE_NONE}, {edgeUse: EDGE_USE_CRITICAL_SUCCESS, odds: {success: 1}}]}

- name: Edge dice that the caller counted are the one use
  rules: [SR-5]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 1, ruleOfSix: true, runner: *kit}, dice: {faces: [2]}}
  expect: {runner: {edgePoints: 2}}
  as: counted

- name: so nothing follows them
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$counted.rolled", runner: *kit, edgeUse: reroll}}
  refused: FAILED_PRECONDITION
  mentions: [once a test]

- name: a long shot needs an empty pool
  rules: [SR-5]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 1, edgeUse: long shot, runner: *kit}}
  refused: FAILED_PRECONDITION
  mentions: [SR-5]

- name: a reroll is not declared beforehand
  rules: [SR-5]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 1, edgeUse: reroll, runner: *kit}}
  refused: FAILED_PRECONDITION
  mentions: [SpendEdge]

- name: a roll that no dice could make
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: {simple: {roll: {dice: 3, ones: 2, poolHits: 2}, threshold: 1}}, runner: *kit, edgeUse: reroll}}
  refused: INVALID_ARGUMENT
  mentions: [spending.rolled.simple.roll]

- name: a test has no drain
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$bad.rolled", runner: *kit, edgeUse: reroll, role: drain}}
  refused: INVALID_ARGUMENT
  mentions: [spending.role]

- name: an opposed test that is won
  rules: [SR-2]
  route: /v1/shadowrun/opposed-tests:roll
  request: {test: {pool: 1, opposingPools: [2], opponent: *kit}, dice: {faces: [5, 2, 3]}}
  expect: {result: {outcome: OPPOSED_OUTCOME_WIN}}
  as: duel

- name: the opponent turns it round
  rules: [SR-2, SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$duel.rolled", opponent: "$duel.opponent", role: opposing, edgeUse: reroll}, dice: {faces: [5, 5]}}
  expect: {opposed: {outcome: OPPOSED_OUTCOME_LOSS}, opponent: {edgePoints: 1}}

- name: both sides spend Edge first
  rules: [SR-2, SR-5]
  route: /v1/shadowrun/opposed-tests:roll
  request:
    test: {pool: 0, edgeUse: long shot, runner: *kit, opposingPools: [1], opponent: *kit, opposingEdgeUse: before roll}
    dice: {faces: [6, 6, 6, 2, 2, 3]}
  expect: {result: {netHits: 1}, runner: {edgePoints: 1}, opponent: {edgePoints: 1}}

- name: surviving certain death
  rules: [SR-5]
  route: /v1/shadowrun/runners:survive
  request: {survival: {runner: {edge: 3, edgePoints: 3, body: 3, physicalDamage: 20}}}
  expect: {runner: {edge: 2, edgePoints: 2, physicalDamage: 13}, condition: {health: HEALTH_KNOCKED_OUT}}

- name: nothing left to burn
  rules: [SR-5]
  route: /v1/shadowrun/runners:survive
  request: {survival: {runner: {physicalDamage: 20}}}
  refused: FAILED_PRECONDITION
  mentions: [SR-5]

- name: an empty pool is a result
  rules: [SR-1]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 0, runner: *kit}, dice: {faces: []}}
  expect: {success: false}
  as: empty

- name: so Edge dice may follow it, and never glitch
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: &late {rolled: "$empty.rolled", runner: *kit, edgeUse: after roll}, dice: {faces: [6, 1, 1]}}
  expect: {verdict: {hits: 1, success: true, glitch: false}, runner: {edgePoints: 1}}

- name: a group may leave an empty pool to the long shot
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: *late, houseRules: {rulings: {edgeAfterEmptyPool: false}}}
  refused: FAILED_PRECONDITION
  mentions: [SR-5, long shot]

# The helper's die and two Edge dice make two hits and explode into a third; the leader rolls 1 + 3.
- name: a helper spends Edge
  rules: [SR-4, SR-5]
  route: /v1/shadowrun/tests:roll
  request:
    test: {pool: 1, teamwork: {helpers: [{pool: 0}, {pool: 1, runner: *kit, edgeUse: before roll}]}}
    dice: {faces: [6, 5, 2, 5, 5, 5, 2, 2]}
  expect: {hits: 2, helpers: [{name: "#1", verdict: {hits: 0}, runner: null}, {name: Kit, verdict: {hits: 3}, runner: {edgePoints: 1}}]}

- name: a helper's Edge serves one roll of an extended test
  rules: [SR-3, SR-4, SR-5]
  route: /v1/shadowrun/extended-tests:roll
  request:
    test: &helped {pool: 1, threshold: 3, runToEnd: true, teamwork: {helpers: [{pool: 0, runner: {edge: 1, edgePoints: 1}, edgeUse: long shot}]}}
    dice: {faces: [5, 5, 5, 5]}
  expect: {progress: {rolls: 2, hits: 3, edgeUseCount: 0}, helpers: [{runner: {edgePoints: 0}}]}

- name: advice counts the helper's one point at either pace
  rules: [SR-3, SR-5]
  route: /v1/shadowrun/extended-tests:advise
  request: {test: *helped}
  expect: {choices: [{rushed: false}, {rushed: true}]}

- name: a helper who may want Edge rolls first
  rules: [SR-4, SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$bad.rolled", runner: *kit, edgeUse: reroll}, dice: {faces: [5, 2, 2]}}
  expect: {rolled: {simple: {roll: {poolHits: 2, edgeUses: [EDGE_USE_REROLL]}}}}
  as: aid

- name: and the leader throws a die for each of those hits, and none for the helper
  rules: [SR-4, SR-5]
  route: /v1/shadowrun/tests:roll
  request: {test: &led {pool: 1, teamwork: {helpers: [{roll: "$aid.rolled.simple.roll"}]}}, dice: {faces: [2, 5, 6]}}
  expect: {hits: 2, thresholdIncrease: 0, helpers: [{verdict: {hits: 2, glitch: true, criticalGlitch: false}}]}

- name: the leader's odds are those of three dice, 1 - 8/27
  rules: [SR-4]
  route: /v1/shadowrun/tests:odds
  request: {test: *led}
  expect: {odds: {success: 0.703703703704}}

- name: a helper's cancelled glitch no longer raises the threshold
  rules: [SR-4, SR-5]
  route: /v1/shadowrun/tests:roll
  request:
    test: {pool: 1, teamwork: {helpers: [{roll: {dice: 1, ones: 1}}, {roll: {dice: 1, ones: 1, edgeUses: [cancel glitch]}}]}}
    dice: {faces: [5]}
  expect: {thresholdIncrease: 1, success: false}

# The leader rolls 1 + 1 dice; then the helper rolls their own die, and the leader 1 + 0.
- name: a roll already made serves one interval
  rules: [SR-3, SR-4]
  route: /v1/shadowrun/extended-tests:roll
  request:
    test: {pool: 1, threshold: 3, runToEnd: true, teamwork: {helpers: [{pool: 1, roll: {dice: 1, poolHits: 1}}]}}
    dice: {faces: [5, 5, 3, 5]}
  expect: {progress: {rolls: 2, status: PROGRESS_STATUS_SUCCEEDED}, helpers: [{verdict: {hits: 0}}]}

- name: it is too late for Edge before it
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 1, teamwork: {helpers: [{roll: {dice: 1}, runner: *kit, edgeUse: before roll}]}}}
  refused: INVALID_ARGUMENT
  mentions: ["test.teamwork.helpers[0].roll", edgeUse]

- name: it must be a roll that dice could make
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 1, teamwork: {helpers: [{roll: {dice: 2, poolHits: 2, edgeHits: 1, edgeUses: [before roll]}}]}}}
  refused: INVALID_ARGUMENT
  mentions: ["test.teamwork.helpers[0].roll", 3 hits]

- name: and bring no more dice than a pool holds
  route: /v1/shadowrun/tests:odds
  request: {test: {pool: 1, teamwork: {helpers: [{roll: {boughtHits: 201}}]}}}
  refused: INVALID_ARGUMENT
  mentions: ["test.teamwork.helpers[0].roll", "200"]

- name: 7 Stun on a track of 9
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {pool: 1, weapon: {damage: 6, damageType: stun}, opponent: {edge: 1, edgePoints: 1, reaction: 1, body: 1, willpower: 2}}
    dice: {faces: [5, 2, 2]}
  expect: {opponent: {stunDamage: 7, physicalDamage: 0}}
  as: stunned

- name: 6 more fill it, and 4 overflow
  rules: [SR-8]
  route: /v1/shadowrun/damage:apply
  request:
    damage: {runner: "$stunned.opponent", boxes: 6, damageType: stun}
  expect: {runner: {stunDamage: 9, physicalDamage: 4, stunOverflow: 4}}
  as: overflowed

- name: Edge cuts the first wound to 6, so 12 Stun still fill the track, and 3 overflow
  rules: [SR-5, SR-8]
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$stunned.rolled", opponent: "$overflowed.runner", role: damage resistance, edgeUse: reroll}
    dice: {faces: [5]}
  expect: {opponent: {stunDamage: 9, physicalDamage: 3, stunOverflow: 3, edgePoints: 0}}

- name: 5 Stun on a mage who sustains a spell
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {pool: 1, weapon: {damage: 4, damageType: stun}, opponent: {edge: 1, edgePoints: 1, reaction: 3, body: 3, willpower: 2, sustainedSpells: [Armor]}}
    dice: {faces: [5, 2, 2]}
  expect: {opponent: {stunDamage: 5, sustainedSpells: [Armor]}}
  as: dazed

- name: 4 more fill the track of 9, and the spell ends
  rules: [SR-8]
  route: /v1/shadowrun/damage:apply
  request:
    damage: {runner: "$dazed.opponent", boxes: 4, damageType: stun}
  expect: {runner: {stunDamage: 9, sustainedSpells: [], droppedSpells: [Armor]}}
  as: felled

- name: Edge cuts the first wound to 4, so the second knocked nobody out, and the spell goes on
  rules: [SR-5, SR-8]
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$dazed.rolled", opponent: "$felled.runner", role: damage resistance, edgeUse: reroll}
    dice: {faces: [5]}
  expect: {opponent: {stunDamage: 8, sustainedSpells: [Armor], droppedSpells: []}}
