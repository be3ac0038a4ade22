# Each scenario sets one value otherwise than both packs do.

- name: two uses of Edge, the first before the roll
  rules: [SR-5]
  route: /v1/shadowrun/tests:roll
  request:
    test: {pool: 2, threshold: 5, edgeUse: before roll, runner: {edge: 3, edgePoints: 3}}
    houseRules: &twice {edge: {usesPerTest: 2}}
    dice: {faces: [5, 2, 6, 3, 3, 5]}
  expect: {hits: 3, rolled: {simple: {roll: {dice: 5, poolHits: 1, edgeHits: 1, addedHits: 1}}}}
  as: first

- name: the second rerolls the three misses of the first throw
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$first.rolled", runner: "$first.runner", edgeUse: reroll}, houseRules: *twice, dice: {faces: [5, 6, 2]}}
  expect: {verdict: {hits: 5, success: true}, runner: {edgePoints: 1}}
  as: second

- name: there is no third
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$second.rolled", runner: "$second.runner", edgeUse: after roll}, houseRules: *twice}
  refused: FAILED_PRECONDITION
  mentions: [SR-5, 2 times]

- name: nor the same use again
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$second.rolled", runner: "$second.runner", edgeUse: reroll}, houseRules: {edge: {usesPerTest: 3}}}
  refused: FAILED_PRECONDITION
  mentions: [SR-5, never twice]

- name: an extended test counts its uses
  rules: [SR-3, SR-5]
  route: /v1/shadowrun/extended-tests:roll
  request:
    test: {pool: 1, threshold: 9, edgeUse: before roll, runner: &lucky {edge: 1, edgePoints: 1}, progress: {rolls: 1, edgeUseCount: 1}}
    houseRules: *twice
    dice: {faces: [5, 2]}
  expect: {progress: {edgeUseCount: 2}}

- name: later dice make a glitch, of three ones in five dice
  rules: [SR-1]
  route: /v1/shadowrun/tests:roll
  request:
    test: {pool: 3, ruleOfSix: true}
    houseRules: &later {rulings: {laterDiceGlitch: true}}
    dice: {faces: [6, 6, 1, 1, 1]}
  expect: {hits: 2, glitch: true}

- name: rerolled dice then replace the ones
  rules: [SR-1, SR-5]
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: {simple: {roll: {dice: 2, ones: 2}, threshold: 1}}, runner: *lucky, edgeUse: reroll}
    houseRules: *later
    dice: {faces: [1, 3]}
  expect: {verdict: {glitch: false}}

# The glitch stays on a one or a two, 1/3, or on a six and then one of those, 1/18.
- name: and twos are ones on a rushed roll's Edge dice
  rules: [SR-1, SR-3, SR-5]
  route: /v1/shadowrun/edge:odds
  request:
    spending: {rolled: {interval: {roll: {dice: 1, ones: 1}, before: {rolls: 1}, threshold: 4, rushed: true}}, runner: *lucky, edgeUse: after roll}
    houseRules: *later
  expect: {odds: {glitch: 0.388888888889}}

- name: a tie is a failure
  rules: [SR-1, SR-2]
  route: /v1/shadowrun/opposed-tests:roll
  request: {test: {pool: 3, opposingPools: [1]}, houseRules: {rulings: {tieIsFailure: true}}, dice: {faces: [5, 1, 1, 5]}}
  expect: {result: {outcome: OPPOSED_OUTCOME_TIE, active: {criticalGlitch: true}}}

- name: a test goes on from no hit
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 3, threshold: 4}, houseRules: {extended: {emptyTotalFails: false}}, dice: {faces: [5, 1, 1, 6]}}
  expect: {progress: {hits: 0, status: PROGRESS_STATUS_UNFINISHED}}

- name: wounds take two dice of four from initiative, and two from the score
  rules: [SR-6]
  route: /v1/shadowrun/initiatives:roll
  request:
    initiative: {combat: {combatants: [{runner: {name: Kit, reaction: 4, stunDamage: 6, edge: 1, edgePoints: 1}}]}}
    houseRules: {initiative: {woundsLowerDice: true}}
    dice: {faces: [5, 2]}
  expect: {order: {places: [{score: 3}]}}
  as: turn

- name: Edge buys two passes
  rules: [SR-5]
  route: /v1/shadowrun/combat-edge:spend
  request: {spending: {combat: "$turn.combat", edgeUse: extra pass}, houseRules: {edge: {extraPasses: 2}}}
  expect: {order: {places: [{passes: 3}]}}

- name: two long bursts
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request:
    declaration:
      action: fire_long_burst
      combat: {turn: 1, pass: 1, combatants: [{runner: {name: Kit, reaction: 3}, state: {stage: acting, initiativeRoll: {}, simpleActions: 1, attacks: [long burst]}}]}
    houseRules: {budget: {longBursts: 2}}
  expect: {order: {places: [{simpleActionsLeft: 0}]}}

- name: Dodge counts once, so the defence has 1 + 2 dice
  rules: [SR-7]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {pool: 1, weapon: {}, defense: {dodging: true, fullDefense: true}, opponent: {reaction: 1, dodge: 2}}
    houseRules: {effects: {dodgeCountsTwice: false}}
    dice: {faces: [2, 5, 5, 5]}
  expect: {result: {defense: {hits: 3}}}

# Damage 1 + 1 does not exceed armour 3; with the burst's 2 it does.
- name: a burst counts against armour
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: &burst {pool: 3, mode: short burst, weapon: {damage: 1}, opponent: {armor: 3}}
    houseRules: {attacks: {burstCountsAgainstArmor: true}}
    dice: &oneResisted {faces: [5, 5, 2, 2]}
  expect: {result: {damage: 4, damageType: DAMAGE_TYPE_PHYSICAL, boxes: 3}}

- name: armour leaves damage Physical
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request: {attack: *burst, houseRules: {attacks: {armorTurnsToStun: false}}, dice: *oneResisted}
  expect: {result: {damageType: DAMAGE_TYPE_PHYSICAL}}

- name: a hit removes four boxes
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request: {attack: *burst, houseRules: {tracks: {boxesPerHit: 4}}, dice: *oneResisted}
  expect: {result: {boxes: 0, resistance: {hits: 1, success: true}}}

- name: a wound takes one die of two from resistance
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {pool: 1, weapon: {damage: 2}, opponent: {body: 2, physicalDamage: 3}}
    houseRules: {tracks: {woundsHinderResistance: true}}
    dice: {faces: [5, 5]}
  expect: {result: {boxes: 2}}

- name: five boxes of extra Stun make two Physical
  rules: [SR-8]
  route: /v1/shadowrun/damage:apply
  request: {damage: {boxes: 13, damageType: stun, runner: {}}, houseRules: {tracks: {stunPerPhysical: 2}}}
  expect: {runner: {stunDamage: 8, physicalDamage: 2}}

- name: a runner survives twice Body beyond a track of 9
  rules: [SR-8]
  route: /v1/shadowrun/damage:apply
  request: {damage: {boxes: 13, runner: {body: 2}}, houseRules: {tracks: {overflowPerBody: 2}}}
  expect: {condition: {health: HEALTH_KNOCKED_OUT}}

- name: drain is Stun at any Force
  rules: [SR-10]
  route: /v1/shadowrun/spells:odds
  request:
    casting: {runner: &mage {magic: 2, tradition: hermetic}, spellcasting: 1, spells: [{force: 4}]}
    houseRules: {spells: {stunForcePerMagic: 2}}
  expect: {odds: {spells: [{drainType: DAMAGE_TYPE_STUN}]}}

- name: three dice cannot give two spells two each
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request: {casting: {runner: *mage, spellcasting: 1, spells: [{}, {}]}, houseRules: &twoEach {multicasting: {minDice: 2}}}
  refused: FAILED_PRECONDITION
  mentions: [SR-10, at least 2 dice each]

- name: nor may a share be given under that
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request: {casting: {runner: *mage, spellcasting: 2, spells: [{dice: 1}, {}]}, houseRules: *twoEach}
  refused: FAILED_PRECONDITION
  mentions: [SR-10, at least 2 dice each]
