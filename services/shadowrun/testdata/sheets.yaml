- name: "a skill by its French name, without accents: Agility 2 + 1 + a bonus of 1"
  rules: [SR-11]
  route: /v1/shadowrun/tests:roll
  request:
    test: {ratings: {skillName: ARMES DE VEHICULE}, runner: &kit {name: Kit, agility: 2, logic: 1, willpower: 2, strength: 2, edge: 1, edgePoints: 1, skills: [{name: Gunnery, rating: 1, bonus: 1}, {name: Pistolets, rating: 1, specialization: Revolvers}, {name: Gangs, rating: 2, attribute: logic}, {name: Running, rating: 1}], weapons: [{name: Pistol, skill: pistols, modes: [semi automatic, short burst], damage: 5}, {name: Bow, skill: Archery, damage: 3}, {name: Knife, skill: Blades, damage: 2}, {name: Knife, skill: Blades, damage: 3}]}}
    dice: {faces: [5, 5, 2, 2]}
  expect: {hits: 2, report: {summary: "Kit (Gunnery): 2 hits, success"}, runner: {skills: [{bonus: 1}, {specialization: Revolvers}, {attribute: ATTRIBUTE_LOGIC}, {}]}}
  as: named

- name: a correction says that it is one
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$named.rolled", runner: "$named.runner", edgeUse: reroll}
    dice: {faces: [5, 2]}
  expect: {report: {summary: "Corrected with Edge. Kit (Gunnery): 3 hits, success"}}

- name: another runner cannot pay
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$named.rolled", runner: {name: Bob, edge: 1, edgePoints: 1}, edgeUse: reroll}
  refused: INVALID_ARGUMENT
  mentions: [spending.runner, Kit]

- name: a knowledge skill has its own attribute
  rules: [SR-11]
  route: /v1/shadowrun/tests:odds
  request:
    test: {runner: *kit, ratings: {skillName: gangs}}
  expect: {odds: {expectedHits: 1}}

- name: two attributes do not default
  rules: [SR-11]
  route: /v1/shadowrun/tests:odds
  request:
    test: {runner: *kit, ratings: {attributeName: logique, secondAttributeName: willpower}}
  expect: {odds: {expectedHits: 1}}

- name: a rating given both ways and differently
  route: /v1/shadowrun/tests:odds
  request:
    test: {runner: *kit, ratings: {skillName: Pistols, skill: 4}}
  refused: INVALID_ARGUMENT
  mentions: [test.ratings.skill]

- name: a specialization that the runner lacks
  rules: [SR-11]
  route: /v1/shadowrun/tests:odds
  request:
    test: {runner: *kit, ratings: {skillName: Gunnery, specialized: true}}
  refused: FAILED_PRECONDITION
  mentions: [SR-11]

- name: Dodge given both ways and differently
  route: /v1/shadowrun/sheets:review
  request:
    sheet: {runner: {dodge: 2, skills: [{name: Esquive, rating: 3}]}}
  refused: INVALID_ARGUMENT
  mentions: [sheet.runner.dodge]

- name: one skill in both languages
  route: /v1/shadowrun/sheets:review
  request:
    sheet: {runner: {skills: [{name: Pistols}, {name: Pistolets}]}}
  refused: INVALID_ARGUMENT
  mentions: ["sheet.runner.skills[1].name"]

- name: a misspelt skill on a sheet
  route: /v1/shadowrun/sheets:review
  request:
    sheet: {runner: {skills: [{name: Pistls, rating: 1}]}}
  refused: INVALID_ARGUMENT
  mentions: ["sheet.runner.skills[0].name", Pistols]

- name: the dice of each weapon, less one wound
  rules: [SR-8]
  route: /v1/shadowrun/sheets:review
  request:
    sheet: {runner: {<<: *kit, stunDamage: 3}}
  expect: {figures: {passes: 1, weapons: [{dice: 2}, {dice: 0, modes: [ATTACK_MODE_SINGLE_SHOT]}, {modes: [ATTACK_MODE_MELEE]}, {}]}}

- name: both sides of an opposed test by name
  rules: [SR-2, SR-11]
  route: /v1/shadowrun/opposed-tests:roll
  request:
    test: {runner: *kit, ratings: {skillName: Gangs}, opponent: {name: Orc, intuition: 2}, opposingRatings: {skillName: Perception}}
    dice: {faces: [5, 5, 2, 5]}
  expect: {report: {summary: "Kit (Gangs) against Orc: 2 hits to 1, a win."}}

- name: a helper's critical glitch turns a win by one hit into a tie
  rules: [SR-4]
  route: /v1/shadowrun/opposed-tests:roll
  request:
    test: {pool: 1, opposingPools: [1], teamwork: {helpers: [{pool: 1}]}}
    dice: {faces: [1, 5, 2]}
  expect: {thresholdIncrease: 1, result: {outcome: OPPOSED_OUTCOME_TIE, netHits: 0}}

- name: with ties rerolled, one die against none wins unless the helper glitches critically
  rules: [SR-4]
  route: /v1/shadowrun/opposed-tests:odds
  request:
    test: {pool: 1, opposingPools: [0], rerollTies: true, teamwork: {helpers: [{pool: 1}]}}
  expect: {odds: {win: 0.833333333333, loss: 0.166666666667}}

- name: the weapon's skill, its first mode, and who shot whom
  rules: [SR-8, SR-11]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {runner: *kit, weaponName: pistol, opponent: &orc {name: Orc, armor: 3, impactArmor: 1}}
    dice: {faces: [5, 2, 2, 2, 2, 2]}
  expect: {report: {summary: "Kit shoots Orc with Pistol: 6 Physical, still standing."}}

- name: a bow meets impact armour
  rules: [SR-11]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {runner: *kit, weaponName: bow, opponent: *orc}
    dice: {faces: [5, 5]}
  expect: {result: {boxes: 3}}

- name: two weapons of one name and different figures
  route: /v1/shadowrun/attacks:odds
  request:
    attack: {runner: *kit, weaponName: knife, opponent: *orc}
  refused: INVALID_ARGUMENT
  mentions: [attack.weaponName, weaponIndex]

- name: the second of them
  rules: [SR-11]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {runner: *kit, weaponIndex: 3, opponent: *orc}
    dice: {faces: [5, 2]}
  expect: {result: {damage: 4}}

- name: a pool that is not the sheet's
  route: /v1/shadowrun/attacks:odds
  request:
    attack: {runner: *kit, weaponName: pistol, pool: 9, opponent: *orc}
  refused: INVALID_ARGUMENT
  mentions: [attack.pool]

- name: a weapon that the sheet lacks
  route: /v1/shadowrun/attacks:odds
  request:
    attack: {runner: *kit, weaponName: pistl, opponent: *orc}
  refused: INVALID_ARGUMENT
  mentions: [attack.weaponName, Pistol]

- name: "each way to fire: 4 and 3 dice alone, 2 and 1 after the recoil of a burst"
  rules: [SR-11]
  route: /v1/shadowrun/attacks:advise
  request:
    attack: {runner: *kit, weaponName: pistol, opponent: {}}
  expect: {attackChoices: [{mode: ATTACK_MODE_SEMI_AUTOMATIC, aimFirst: true, expectedBoxes: 5.345679012346}, {mode: ATTACK_MODE_SHORT_BURST, wideBurst: false, aimFirst: true, expectedBoxes: 4.555555555556}, {mode: ATTACK_MODE_SEMI_AUTOMATIC, aimFirst: false, expectedBoxes: 4.518518518519}, {wideBurst: true, aimFirst: true}, {expectedBoxes: 2.666666666667}, {wideBurst: true, expectedBoxes: 2}]}

- name: a sprint takes Running from the sheet, and a turn the sheet's passes
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request:
    declaration: {action: sprint, combat: {turn: 1, pass: 1, combatants: [{runner: {<<: *kit, reaction: 1, passes: 3}, state: {stage: acting, initiativeRoll: {}}}]}}
    dice: {faces: [5, 5, 5]}
  expect: {sprintMeters: 6, order: {places: [{passes: 3}]}}

- name: longer tracks, and a die every 2 boxes after the first
  rules: [SR-8]
  route: /v1/shadowrun/damage:apply
  request:
    damage: {boxes: 8, runner: {extraPhysicalBoxes: 1, extraStunBoxes: 2, painTolerance: 1, boxesPerWound: 2}}
  expect: {condition: {physicalTrack: 9, stunTrack: 10, woundModifier: -3, health: HEALTH_ACTIVE}}

- name: everything comes back, but not the spells of a runner who was knocked out
  rules: [SR-13]
  route: /v1/shadowrun/runners:restore
  request:
    restoration: {runner: {edge: 2, physicalDamage: 8, stunDamage: 1, sustainedSpells: [Armor]}, allPhysical: true, allStun: true, allEdge: true}
  expect: {physical: 8, stun: 1, edgePoints: 2, runner: {physicalDamage: 0, sustainedSpells: []}}

- name: recovery does not raise the dead
  rules: [SR-13]
  route: /v1/shadowrun/runners:restore
  request:
    restoration: {runner: {physicalDamage: 9}, physical: 9}
  refused: FAILED_PRECONDITION
  mentions: [SR-13]

- name: a wreck is repaired
  rules: [SR-13]
  route: /v1/shadowrun/runners:restore
  request:
    restoration: {vehicle: {damage: 8}, physical: 1}
  expect: {vehicle: {damage: 7}, condition: {health: HEALTH_ACTIVE}}

- name: the book does not let sustaining hinder initiative
  rules: [SR-6]
  route: /v1/shadowrun/initiatives:odds
  request:
    initiative: {combat: {combatants: [{runner: {name: A, reaction: 3, sustainedSpells: [Armor]}}]}}
    options: {pack: sr4a}
  expect: {odds: [{expectedScore: 4}]}

- name: a weapon with the name of one on the sheet is that weapon, and its skill may be in the other language
  rules: [SR-11]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {runner: *kit, weapon: {name: pistol, skill: Pistolets}, opponent: *orc}
    dice: {faces: [5, 2, 2, 2, 2, 2]}
  expect: {result: {boxes: 6}}

- name: and cannot have other figures
  route: /v1/shadowrun/attacks:odds
  request:
    attack: {runner: *kit, weapon: {name: Pistol, damage: 9}, opponent: *orc}
  refused: INVALID_ARGUMENT
  mentions: [attack.weapon.damage]

- name: a skill that the sheet lists at 0 cannot be given another rating
  route: /v1/shadowrun/tests:odds
  request:
    test: {runner: {skills: [{name: Pistols, rating: 0}]}, ratings: {skillName: Pistols, skill: 4}}
  refused: INVALID_ARGUMENT
  mentions: [test.ratings.skill]

- name: nor can one that a rule reads
  route: /v1/shadowrun/spells:odds
  request:
    casting: {runner: {magic: 1, tradition: hermetic, skills: [{name: Spellcasting, rating: 0}]}, spellcasting: 4, spells: [{}]}
  refused: INVALID_ARGUMENT
  mentions: [casting.spellcasting]

- name: a part of a name finds the whole among the nearest
  route: /v1/shadowrun/tests:odds
  request:
    test: {runner: *kit, ratings: {skillName: Unarmed}}
  refused: INVALID_ARGUMENT
  mentions: ["the nearest: Unarmed Combat"]
