- name: "initiative for everyone: wounds lower the score and not the dice"
  rules: [SR-6]
  route: /v1/shadowrun/initiatives:roll
  request:
    initiative: {combat: &crew {combatants: [{runner: {name: Kit, reaction: 2, intuition: 2, strength: 2, edge: 3, edgePoints: 3}, passes: 2}, {runner: {name: Orc, reaction: 2, intuition: 1, dodge: 2, body: 2, edge: 1, edgePoints: 1}}, {runner: {name: Van, stunDamage: 3}, initiative: 2, driving: true}]}}
    dice: {faces: [5, 2, 2, 2, 5, 2, 2, 5, 2]}
  expect: {order: {acting: [Kit], places: [{name: Kit, score: 5, rank: 1, simpleActionsLeft: 2}, {name: Orc, score: 4}, {name: Van, score: 2}]}}
  as: start

- name: "equal scores: no glitch, then Edge, Initiative and Reaction, then together"
  rules: [SR-6]
  route: /v1/shadowrun/initiatives:roll
  request:
    initiative: {combat: {combatants: [{runner: {name: A, edge: 6}, initiative: 2}, {runner: {name: B}, initiative: 1}, {runner: {name: C}, initiative: 1}, {runner: {name: D, reaction: 1}}, {runner: {name: E}, initiative: 2}, {runner: {name: F, edge: 1}, initiative: 1}]}}
    dice: {faces: [1, 1, 5, 5, 5, 2, 2, 5]}
  expect: {order: {places: [{name: F}, {name: E}, {name: D}, {name: B, rank: 4}, {name: C, rank: 4}, {name: A, rank: 6, glitch: true}]}}

- name: a score of 0 has no action
  rules: [SR-6]
  route: /v1/shadowrun/initiatives:roll
  request: {initiative: {combat: {combatants: [{runner: {name: A, stunDamage: 3}, initiative: 1}]}}, dice: {faces: [2]}}
  expect: {order: {turnOver: true, places: [{score: 0, passes: 0}]}}

- name: Edge before an initiative roll
  rules: [SR-5, SR-6]
  route: /v1/shadowrun/initiatives:roll
  request:
    initiative: {combat: {combatants: [{runner: {name: Zoé, edge: 1, edgePoints: 1}, initiative: 1}]}, edgeBeforeRoll: [zoe]}
    dice: {faces: [6, 5, 5]}
  expect: {order: {places: [{score: 4}]}, combat: {combatants: [{runner: {edgePoints: 0}}]}}

- name: the odds of a score
  rules: [SR-6]
  route: /v1/shadowrun/initiatives:odds
  request: {initiative: {combat: {combatants: [{runner: {name: A}, initiative: 1}]}}}
  expect: {odds: [{name: A, expectedScore: 1.333333333333, scores: [{value: 1, chance: 0.666666666667}, {value: 2, chance: 0.333333333333}]}]}

- name: five passes are too many
  route: /v1/shadowrun/initiatives:roll
  request: {initiative: {combat: {combatants: [{runner: {name: A}, passes: 5}]}}}
  refused: INVALID_ARGUMENT
  mentions: ["initiative.combat.combatants[0].passes"]

- name: two combatants of one name
  route: /v1/shadowrun/initiatives:roll
  request: {initiative: {combat: {combatants: [{runner: {name: Kit}}, {runner: {name: kit}}]}}}
  refused: INVALID_ARGUMENT
  mentions: ["combatants[1].runner.name"]

- name: a state that could not be
  route: /v1/shadowrun/combats:advance
  request:
    combat: {turn: 1, pass: 1, combatants: [{runner: {name: A}, state: {initiativeRoll: {}, stage: acting, simpleActions: 1, complexActions: 1}}]}
  refused: INVALID_ARGUMENT
  mentions: ["combat.combatants[0].state"]

- name: no new turn in mid-turn
  rules: [SR-6]
  route: /v1/shadowrun/initiatives:roll
  request: {initiative: {combat: "$start.combat"}}
  refused: FAILED_PRECONDITION
  mentions: [SR-6]

- name: no step before initiative
  rules: [SR-6]
  route: /v1/shadowrun/combats:advance
  request: {combat: *crew}
  refused: FAILED_PRECONDITION
  mentions: [SR-6]

- name: a wound reorders at once
  rules: [SR-6, SR-8]
  route: /v1/shadowrun/damage:apply
  request: {damage: {combat: "$start.combat", combatant: Kit, boxes: 6}}
  expect: {order: {acting: [Orc], places: [{name: Orc}, {name: Kit, score: 3}, {name: Van}]}}

- name: going first
  rules: [SR-5]
  route: /v1/shadowrun/combat-edge:spend
  request: {spending: {combat: "$start.combat", combatant: Orc, edgeUse: go first}}
  expect: {order: {acting: [Orc]}, runner: {edgePoints: 0}}

- name: an extra pass
  rules: [SR-5]
  route: /v1/shadowrun/combat-edge:spend
  request: {spending: {combat: "$start.combat", combatant: Orc, edgeUse: extra pass}}
  expect: {order: {places: [{passes: 2}, {name: Orc, passes: 2}, {passes: 1}]}}

- name: rerolling initiative
  rules: [SR-5, SR-6]
  route: /v1/shadowrun/combat-edge:spend
  request: {spending: {combat: "$start.combat", combatant: Orc, edgeUse: reroll}, dice: {faces: [5, 5]}}
  expect: {order: {places: [{name: Orc, score: 6}, {}, {}]}}

- name: not even a free action before one's place
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$start.combat", combatant: Orc, action: run}}
  refused: FAILED_PRECONDITION
  mentions: [SR-7, must wait]

- name: an unknown action
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$start.combat", action: take ame}}
  refused: INVALID_ARGUMENT
  mentions: [take_aim]

- name: taking aim, by its French name
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$start.combat", action: ajuster}}
  expect: {order: {places: [{simpleActionsLeft: 1, complexActionsLeft: 0}, {}, {}]}}
  as: aimed

- name: no complex action after a simple one
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$aimed.combat", action: full defense}}
  refused: FAILED_PRECONDITION
  mentions: [SR-7, does not fit]

- name: too late to go first, with no later pass
  rules: [SR-5]
  route: /v1/shadowrun/combat-edge:spend
  request: {spending: {combat: "$aimed.combat", combatant: Orc, edgeUse: go first}}
  refused: FAILED_PRECONDITION
  mentions: [pass 2]

- name: the aimed shot takes its action, and its wound reorders the rest
  rules: [SR-6, SR-7, SR-8]
  route: /v1/shadowrun/attacks:resolve
  request: {attack: {combat: "$aimed.combat", opposingCombatant: Orc, pool: 1, weapon: {damage: 7}}, dice: {faces: [5, 5, 2, 2, 2, 2]}}
  expect: {result: {boxes: 9}, order: {acting: [Kit], places: [{simpleActionsLeft: 0}, {name: Van}, {name: Orc, score: 1}]}}
  as: shot

- name: the defender's Edge takes the wound back out of the order
  rules: [SR-5, SR-6]
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$shot.rolled", combat: "$shot.combat", opponent: "$shot.opponent", role: opposing, edgeUse: reroll}
    dice: {faces: [5, 5]}
  expect: {attack: {hit: false}, order: {places: [{}, {name: Orc, score: 4}, {}]}}

- name: no third simple action
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$shot.combat", action: stand up}}
  refused: FAILED_PRECONDITION
  mentions: [SR-7]

- name: a long burst
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$start.combat", action: fire_long_burst}}
  expect: {runner: {name: Kit}}
  as: long

- name: no second long burst
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$long.combat", action: fire_long_burst}}
  refused: FAILED_PRECONDITION
  mentions: [SR-7, Long burst]

- name: a short one fits, with the recoil of nine rounds
  rules: [SR-7, SR-8]
  route: /v1/shadowrun/attacks:resolve
  request: {attack: {combat: "$long.combat", opposingCombatant: Van, pool: 9, mode: short burst, weapon: {}}, dice: {faces: [2]}}
  expect: {result: {hit: false}}
  steps: [attack.recoil]

- name: a single shot
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$start.combat", action: fire_single_shot}}
  expect: {runner: {name: Kit}}
  as: single

- name: fires once a pass
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$single.combat", action: fire_single_shot}}
  refused: FAILED_PRECONDITION
  mentions: [SR-7, Single-shot]

- name: a quick draw
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$start.combat", action: quick draw, skill: 1}, dice: {faces: [5, 5, 5]}}
  expect: {verdict: {success: true}}
  as: drawn

- name: fires in the same action
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$drawn.combat", action: fire_semi_automatic}}
  expect: {order: {places: [{simpleActionsLeft: 1}, {}, {}]}}
  steps: [action.with_draw]

- name: two weapons need four hits
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$start.combat", action: quick draw, skill: 2, twoWeapons: true}, dice: {faces: [5, 5, 5, 2]}}
  expect: {verdict: {success: false}}
  as: fumbled

- name: Edge saves the draw
  rules: [SR-5, SR-7]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$fumbled.rolled", runner: "$fumbled.runner", combat: "$fumbled.combat", edgeUse: reroll}, dice: {faces: [5]}}
  expect: {combat: {combatants: [{runner: {edgePoints: 2}, state: {quickDrawn: true}}, {}, {}]}}

- name: the odds of a quick draw
  rules: [SR-7]
  route: /v1/shadowrun/actions:odds
  request: {declaration: {combat: "$start.combat", action: quick draw, skill: 1}}
  expect: {odds: {success: 0.037037037037}}

- name: a sprint
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$start.combat", action: sprint, skill: 1}, dice: {faces: [5, 6, 2]}}
  expect: {sprintMeters: 4}

- name: observing is a Perception test
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$start.combat", action: observe in detail, skill: 1, threshold: 2}, dice: {faces: [5, 2, 2]}}
  expect: {verdict: {hits: 1, success: false}}

- name: the next place
  rules: [SR-6]
  route: /v1/shadowrun/combats:advance
  request: {combat: "$start.combat"}
  expect: {order: {acting: [Orc]}}
  as: second

- name: a free action after one's place
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$second.combat", combatant: Kit, action: drop prone}}
  expect: {order: {places: [{freeActionsLeft: 0}, {}, {}]}}
  as: prone

- name: but only one
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$prone.combat", combatant: Kit, action: speak}}
  refused: FAILED_PRECONDITION
  mentions: [does not fit]

- name: and no simple one
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$second.combat", combatant: Kit, action: stand up}}
  refused: FAILED_PRECONDITION
  mentions: [only a free action]

- name: full defence
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$second.combat", action: full defense}}
  expect: {runner: {name: Orc}}
  as: guarded

- name: the driver's place
  rules: [SR-6]
  route: /v1/shadowrun/combats:advance
  request: {combat: "$guarded.combat"}
  expect: {order: {acting: [Van]}}
  as: third

- name: the second pass
  rules: [SR-6]
  route: /v1/shadowrun/combats:advance
  request: {combat: "$third.combat"}
  expect: {combat: {pass: 2}, order: {acting: [Kit], places: [{rank: 1}, {rank: 0}, {rank: 0}]}}
  as: again

- name: full defence lasts, and adds Dodge to an active dodge
  rules: [SR-7]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {combat: "$again.combat", opposingCombatant: Orc, pool: 1, mode: melee, weapon: {}, defense: {dodging: true}}
    dice: {faces: [5, 2, 2, 2, 2, 2, 5]}
  expect: {result: {hit: false}}
  steps: [defense.dodge, defense.full]

- name: a driver who never drove owes a crash test
  rules: [SR-6, SR-9]
  route: /v1/shadowrun/combats:advance
  request: {combat: "$again.combat"}
  expect: {order: {turnOver: true, crashTests: [Van]}}
  as: over

- name: the next turn
  rules: [SR-6]
  route: /v1/shadowrun/initiatives:roll
  request: {initiative: {combat: "$over.combat"}, dice: {faces: [2, 2, 2, 2, 5, 5, 5, 2, 2]}}
  expect: {combat: {turn: 2, pass: 1}, order: {acting: [Orc]}}

- name: driving
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request: {declaration: {combat: "$third.combat", action: drive}}
  expect: {runner: {name: Van}}
  as: driven

- name: the second pass, after driving
  rules: [SR-6]
  route: /v1/shadowrun/combats:advance
  request: {combat: "$driven.combat"}
  expect: {combat: {pass: 2}}
  as: steered

- name: spares the crash test
  rules: [SR-6]
  route: /v1/shadowrun/combats:advance
  request: {combat: "$steered.combat"}
  expect: {order: {turnOver: true, crashTests: []}}

# Initiative 3 and one hit, with two dice to throw again.
- name: the odds of rerolling initiative
  rules: [SR-5, SR-6]
  route: /v1/shadowrun/combat-edge:odds
  request: {spending: {combat: "$start.combat", combatant: Orc, edgeUse: reroll}}
  expect: {odds: {name: Orc, scores: [{value: 4, chance: 0.444444444444}, {value: 5, chance: 0.444444444444}, {value: 6, chance: 0.111111111111}]}}

- name: going first leaves the score
  rules: [SR-5]
  route: /v1/shadowrun/combat-edge:odds
  request: {spending: {combat: "$start.combat", combatant: Orc, edgeUse: go first}}
  expect: {odds: {scores: [{value: 4, chance: 1}]}}

- name: no pass holds two long bursts
  route: /v1/shadowrun/combats:advance
  request: {combat: {turn: 1, pass: 1, combatants: [{runner: {name: Kit, reaction: 3}, state: {stage: acting, initiativeRoll: {dice: 3}, simpleActions: 2, attacks: [long burst, long burst]}}]}}
  refused: INVALID_ARGUMENT
  mentions: [state.attacks]

- name: a quick draw without its action
  route: /v1/shadowrun/combats:advance
  request: {combat: {turn: 1, pass: 1, combatants: [{runner: {name: Kit, reaction: 3}, state: {stage: acting, initiativeRoll: {dice: 3}, quickDrawn: true}}]}}
  refused: INVALID_ARGUMENT
  mentions: [state.quickDrawn]

- name: initiative is never bought
  route: /v1/shadowrun/combats:advance
  request: {combat: {turn: 1, pass: 1, combatants: [{runner: {name: Kit, reaction: 3}, state: {stage: acting, initiativeRoll: {boughtHits: 1}}}]}}
  refused: INVALID_ARGUMENT
  mentions: [state.initiativeRoll.boughtHits]
