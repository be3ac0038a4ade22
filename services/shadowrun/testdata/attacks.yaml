- name: damage above armour stays Physical
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {pool: 3, weapon: {damage: 4, armorPenetration: -1}, opponent: &orc {reaction: 1, body: 2, willpower: 2, armor: 6, edge: 1, edgePoints: 1}}
    dice: {faces: [5, 5, 5, 5, 5, 5, 2, 2, 2, 2, 2]}
  expect: {result: {netHits: 2, damage: 6, damageType: DAMAGE_TYPE_PHYSICAL, boxes: 4, condition: {physicalTrack: 9, woundModifier: -1}}, opponent: {physicalDamage: 4}}
  as: hit

- name: Edge on the resistance takes boxes back
  rules: [SR-5, SR-8]
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$hit.rolled", opponent: "$hit.opponent", role: damage resistance, edgeUse: reroll}
    dice: {faces: [5, 5, 5, 2, 2]}
  expect: {attack: {boxes: 1}, opponent: {physicalDamage: 1, edgePoints: 0}}

- name: Edge on the defence moves the damage to the Stun track
  rules: [SR-5, SR-8]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$hit.rolled", opponent: "$hit.opponent", role: opposing, edgeUse: after roll}, dice: {faces: [5]}}
  expect: {attack: {damage: 5, boxes: 3}, opponent: {physicalDamage: 0, stunDamage: 3}}

- name: a correction needs the sheet with the wound on it
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$hit.rolled", opponent: *orc, role: opposing, edgeUse: after roll}}
  refused: INVALID_ARGUMENT
  mentions: [spending.opponent]

- name: a tie misses
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request: {attack: {pool: 2, runner: {edge: 1, edgePoints: 1}, weapon: {damage: 6}, opponent: *orc}, dice: {faces: [5, 2, 5]}}
  expect: {result: {hit: false, resistance: null}}
  as: miss

- name: Edge makes it a hit, and the resistance is rolled then
  rules: [SR-5, SR-8]
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$miss.rolled", runner: "$miss.runner", opponent: "$miss.opponent", edgeUse: reroll}
    dice: {faces: [6, 5, 2, 2, 2, 2, 2, 2, 2]}
  expect: {attack: {hit: true, boxes: 6}, opponent: {physicalDamage: 6}}

- name: a narrow burst adds after the comparison with armour
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {pool: 2, mode: short burst, weapon: {damage: 5, recoilCompensation: 1}, opponent: *orc}
    dice: {faces: [5, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
  expect: {result: {damage: 8, damageType: DAMAGE_TYPE_STUN}, opponent: {stunDamage: 8}}

- name: a wide burst takes dice from the defence
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {pool: 10, mode: full burst, wideBurst: true, weapon: {damage: 1, armorPenetration: -9}, defense: {pool: 10}, opponent: *orc}
    dice: {faces: [5, 2, 2, 2]}
  expect: {result: {damage: 2, damageType: DAMAGE_TYPE_PHYSICAL}}

- name: a single shot is never wide
  route: /v1/shadowrun/attacks:resolve
  request: {attack: {pool: 1, wideBurst: true, weapon: {}, opponent: *orc}}
  refused: INVALID_ARGUMENT
  mentions: [attack.wideBurst]

- name: the first aim through a scope removes the range, the second adds a die
  rules: [SR-7]
  route: /v1/shadowrun/attacks:resolve
  request: {attack: {pool: 1, aims: 2, rangePenalty: 3, weapon: {scope: true}, opponent: *orc}, dice: {faces: [2, 2, 2]}}
  expect: {result: {hit: false}}
  steps: [attack.scope, attack.aim]

- name: the house lets a sustained spell hinder resistance, but never wounds
  rules: [SR-8, SR-10]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: &ambush {pool: 1, weapon: {damage: 1}, defense: {unaware: true}, opponent: {body: 3, stunDamage: 6, sustainedSpells: [Armor]}}
    dice: {faces: [5, 5]}
  expect: {result: {boxes: 1}}

- name: the book does not
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request: {attack: *ambush, options: {pack: sr4a}, dice: {faces: [5, 5, 5, 5]}}
  expect: {result: {boxes: 0}}

- name: a vehicle shrugs off what does not exceed its armour
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request: {attack: {pool: 3, mode: short burst, weapon: {damage: 2}, vehicle: &van {body: 1, armor: 3}}, dice: {faces: [5]}}
  expect: {result: {hit: true, damage: 0}, vehicle: {damage: 0}}
  steps: [attack.bounces]

- name: and resists the rest
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request: {attack: {pool: 2, runner: {edge: 1, edgePoints: 1}, weapon: {damage: 3}, vehicle: *van}, dice: {faces: [5, 2, 5, 2, 2, 2]}}
  expect: {vehicle: {damage: 3}}
  as: dented

- name: Edge deepens the dent
  rules: [SR-5, SR-8]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$dented.rolled", runner: "$dented.runner", vehicle: "$dented.vehicle", edgeUse: reroll}, dice: {faces: [5]}}
  expect: {vehicle: {damage: 4}}

- name: extra Stun becomes Physical
  rules: [SR-8]
  route: /v1/shadowrun/damage:apply
  request: {damage: {boxes: 13, damageType: stun, runner: {willpower: 3}}}
  expect: {runner: {stunDamage: 10, physicalDamage: 3}, condition: {health: HEALTH_KNOCKED_OUT, woundModifier: -4}}

- name: Body boxes beyond the track leave a runner alive
  rules: [SR-8]
  route: /v1/shadowrun/damage:apply
  request: {damage: {boxes: 13, runner: {body: 3}}}
  expect: {condition: {health: HEALTH_KNOCKED_OUT}}

- name: one more kills
  rules: [SR-8]
  route: /v1/shadowrun/damage:apply
  request: {damage: {boxes: 14, runner: {body: 3}}}
  expect: {condition: {health: HEALTH_DEAD}}

- name: the distribution of damage
  rules: [SR-8]
  route: /v1/shadowrun/attacks:odds
  request: {attack: &potshot {pool: 1, runner: {edge: 1, edgePoints: 1}, weapon: {damage: 2}, opponent: {body: 1, physicalDamage: 6}}}
  expect: {odds: {hit: 0.333333333333, knockedOut: 0.222222222222, dead: 0, boxes: [{value: 0, chance: 0.666666666667}, {value: 2, chance: 0.111111111111}, {value: 3, chance: 0.222222222222}]}}

- name: advice on an attack
  rules: [SR-8]
  route: /v1/shadowrun/attacks:advise
  request: {attack: *potshot}
  expect: {choices: [{strategy: STRATEGY_HOLD_EDGE, success: 0.555555555556}, {success: 0.555555555556}, {success: 0.333333333333}]}

- name: a vehicle ignores a Stun weapon
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: &shock {pool: 1, weapon: {damage: 3, damageType: stun}, defense: {unaware: true}, vehicle: {body: 1, armor: 1}}
    dice: {faces: [5]}
  expect: {vehicle: {damage: 0}}

- name: unless the group says otherwise
  rules: [SR-8]
  route: /v1/shadowrun/attacks:resolve
  request: {attack: *shock, houseRules: {rulings: {vehiclesIgnoreStun: false}}, dice: {faces: [5, 5, 2]}}
  expect: {result: {damage: 4, damageType: DAMAGE_TYPE_PHYSICAL}, vehicle: {damage: 3}}
