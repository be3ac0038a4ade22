- name: an autonomous drone rolls Pilot + Response, and has three passes
  rules: [SR-6]
  route: /v1/shadowrun/initiatives:roll
  request:
    initiative: {combat: {combatants: [{side: runners, initiative: 3, runner: &mia {name: Mia, sheetId: m, magic: 2, willpower: 1, tradition: Magie du chaos, edge: 1, edgePoints: 1, skills: [{name: Spellcasting, rating: 1}], spells: [{name: Bolt, combat: direct, damageType: stun}, {name: Flames, kind: physical, combat: indirect}, {name: Heal, drainBasis: Damage Value, drainModifier: -2}]}}, {initiative: 1, runner: {name: Guard, sheetId: g, willpower: 1, body: 1, edge: 1, edgePoints: 1, stunDamage: 6, sustainedSpells: [Armor]}}, {vehicle: &drone {name: Drone, sheetId: d, pilot: 1, response: 1, sensor: 2, targeting: 1, body: 1, armor: 2, weapons: [{name: Gun, damage: 4}]}}]}}
    dice: {faces: [2, 2, 2, 2, 2]}
  expect: {order: {acting: [Mia], places: [{side: runners, sheetId: m}, {name: Drone, score: 2, passes: 3, isVehicle: true}, {name: Guard}]}}
  as: start

- name: a direct mana spell knocks the guard out, ends his spell, and does nothing to the drone
  rules: [SR-12]
  route: /v1/shadowrun/spells:cast
  request:
    casting: {combat: "$start.combat", spells: [{knownSpell: bolt, targets: [{combatant: Guard}, {combatant: d}]}]}
    dice: {faces: [5, 2, 2, 2]}
  expect: {spells: [{targets: [{boxes: 3, runner: {sheetId: g, stunDamage: 9, sustainedSpells: []}}, {affected: false, resistance: null}]}], runner: {stunDamage: 1}, order: {places: [{complexActionsLeft: 0}, {}, {}]}, report: {summary: "Mia casts Bolt at Guard, Drone: 1 of 2 hit, 3 boxes in all, 1 down. Drain: 1 Stun, still standing"}}
  as: bolt

- name: a second casting does not fit in the pass
  rules: [SR-7]
  route: /v1/shadowrun/spells:cast
  request:
    casting: {combat: "$bolt.combat", spells: [{knownSpell: bolt}]}
  refused: FAILED_PRECONDITION
  mentions: [SR-7]

- name: a later wound
  rules: [SR-8]
  route: /v1/shadowrun/damage:apply
  request:
    damage: {combat: "$bolt.combat", combatant: Guard, boxes: 2}
  expect: {runner: {physicalDamage: 2}}
  as: later

- name: the guard's Edge takes back one box and the knock-out, and leaves the later wound
  rules: [SR-5, SR-12]
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$bolt.rolled", combat: "$later.combat", role: opposing, edgeUse: after roll}
    dice: {faces: [5]}
  expect: {combat: {combatants: [{runner: {stunDamage: 1, edgePoints: 1}}, {runner: {stunDamage: 8, physicalDamage: 2, edgePoints: 0, sustainedSpells: [Armor]}}, {}]}}
  as: awake

- name: the caster's Edge then knocks him out again, and one box overflows
  rules: [SR-5, SR-12]
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$awake.rolled", combat: "$awake.combat", edgeUse: reroll}
    dice: {faces: [5, 5]}
  expect: {combat: {combatants: [{runner: {stunDamage: 1, edgePoints: 0}}, {runner: {stunDamage: 9, physicalDamage: 3, sustainedSpells: []}}, {}]}}

- name: without the combat, that needs the sheets of the targets
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$bolt.rolled", runner: "$bolt.runner", edgeUse: reroll}
  refused: INVALID_ARGUMENT
  mentions: [spending.targetRunners, Guard]

- name: and then corrects them
  rules: [SR-12]
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$bolt.rolled", runner: "$bolt.runner", targetRunners: ["$later.runner"], edgeUse: reroll}
    dice: {faces: [5, 2]}
  expect: {spells: [{targets: [{boxes: 4, runner: {stunDamage: 9, physicalDamage: 3}}, {}]}]}

- name: the drone's place
  rules: [SR-6]
  route: /v1/shadowrun/combats:advance
  request:
    combat: "$start.combat"
  expect: {order: {acting: [Drone]}}
  as: second

- name: it fires with Pilot + Targeting, in a complex action
  rules: [SR-9]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {combat: "$second.combat", weaponName: gun, opposingCombatant: Mia}
    dice: {faces: [5, 2]}
  expect: {opponent: {physicalDamage: 5}, order: {places: [{name: Mia}, {name: Drone, simpleActionsLeft: 0, complexActionsLeft: 0}, {}]}, report: {summary: "Drone shoots Mia with Gun: 5 Physical, still standing."}}

- name: a wreck has no more actions
  rules: [SR-8]
  route: /v1/shadowrun/damage:apply
  request:
    damage: {combat: "$second.combat", combatant: Drone, boxes: 9}
  expect: {vehicle: {damage: 9}, condition: {health: HEALTH_KNOCKED_OUT}, order: {turnOver: true}}

- name: an indirect spell that ties fails, even under the house rules
  rules: [SR-12]
  route: /v1/shadowrun/spells:cast
  request:
    casting: {runner: *mia, spells: [{knownSpell: Flames, targets: [{runner: &orc {name: Orc, reaction: 1, armor: 9, impactArmor: 3, edge: 1, edgePoints: 1}}]}]}
    dice: {faces: [5, 2, 2, 5, 5]}
  expect: {spells: [{targets: [{affected: false, damageResistance: null}]}]}
  as: tie

- name: Edge lands it, and half of impact armour is rolled then
  rules: [SR-5, SR-12]
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$tie.rolled", runner: "$tie.runner", opponent: *orc, edgeUse: reroll}
    dice: {faces: [5, 2, 5, 2]}
  expect: {spells: [{targets: [{damage: 3, boxes: 2, runner: {physicalDamage: 2}}]}]}
  as: burnt

- name: the target's Edge on that roll
  rules: [SR-5, SR-12]
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$burnt.rolled", runner: "$burnt.runner", opponent: "$burnt.opponent", role: damage resistance, edgeUse: reroll}
    dice: {faces: [5]}
  expect: {opponent: {physicalDamage: 1, edgePoints: 0}}

- name: two spells on one target add up
  rules: [SR-12]
  route: /v1/shadowrun/spells:cast
  request:
    casting: {runner: *mia, foci: 1, spells: [{knownSpell: Bolt, targets: [{runner: {name: Rat}}]}, {knownSpell: Bolt, targets: [{runner: {name: Rat}}]}]}
    dice: {faces: [5, 5, 5, 5, 5, 5]}
  expect: {spells: [{targets: [{boxes: 4, runner: {stunDamage: 8}}]}, {targets: [{boxes: 4, runner: null}]}]}

- name: a drain that is not based on Force needs its base
  route: /v1/shadowrun/spells:cast
  request:
    casting: {runner: *mia, spells: [{knownSpell: Heal}]}
  refused: INVALID_ARGUMENT
  mentions: ["casting.spells[0].drainBase", Damage Value]

- name: and starts from it
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request:
    casting: {runner: *mia, spells: [{knownSpell: Heal, drainBase: 5}]}
    dice: {faces: [5, 2, 2, 2]}
  expect: {spells: [{drain: 3}]}

- name: "each Force by damage against drain: Force x 19/27 + 1 box, for a drain of 2/3 up to Force 3"
  rules: [SR-12]
  route: /v1/shadowrun/spells:advise
  request:
    casting: {runner: *mia, spells: [{knownSpell: Bolt, targets: [{runner: {}}]}]}
  expect: {choices: [{force: 3, expectedBoxes: 3.111111111111, expectedDrain: 0.666666666667}, {force: 4}, {force: 2}, {force: 1}]}

- name: a rigger who has jumped in rolls Matrix Initiative, and the drone shares that place
  rules: [SR-6]
  route: /v1/shadowrun/initiatives:roll
  request:
    initiative: {combat: {combatants: [{runner: {name: Rig, matrixInitiative: 3, stunDamage: 3, edge: 1, edgePoints: 1, skills: [{name: Gunnery, rating: 2}, {name: Dodge, rating: 3}]}}, {vehicle: *drone, controller: rig, control: jumped in}, {runner: {name: Orc, reaction: 1}}]}}
    dice: {faces: [2, 2, 2, 2]}
  expect: {order: {acting: [Rig], places: [{name: Rig, score: 2}, {name: Drone, controller: Rig, rank: 1, stage: STAGE_ACTING}, {name: Orc}]}}
  as: rigged

- name: it fires with Sensor + Gunnery less the rigger's wound, and takes the rigger's action
  rules: [SR-9]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {combat: "$rigged.combat", combatant: Drone, weaponName: Gun, opposingCombatant: Orc}
    dice: {faces: [2, 2, 2, 2]}
  expect: {runner: {name: Rig}, rolled: {runner: {name: Rig}, actingVehicle: {sheetId: d}}, order: {places: [{complexActionsLeft: 0}, {}, {}]}}
  as: shot

- name: the rigger's Edge corrects it, given only the combat
  rules: [SR-5]
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$shot.rolled", combat: "$shot.combat", edgeUse: reroll}
    dice: {faces: [5, 2, 2]}
  expect: {combat: {combatants: [{runner: {edgePoints: 0}}, {}, {runner: {physicalDamage: 5}}]}}

- name: the rigger's full defence
  rules: [SR-7]
  route: /v1/shadowrun/actions:declare
  request:
    declaration: {combat: "$rigged.combat", action: full defense}
  expect: {runner: {name: Rig}}
  as: guarded

- name: the orc's place
  rules: [SR-6]
  route: /v1/shadowrun/combats:advance
  request:
    combat: "$guarded.combat"
  expect: {order: {acting: [Orc]}}
  as: turn

- name: "covers the drone: Response + Dodge less the wound"
  rules: [SR-9]
  route: /v1/shadowrun/attacks:resolve
  request:
    attack: {combat: "$turn.combat", pool: 1, weapon: {}, opposingCombatant: Drone}
    dice: {faces: [5, 5, 5, 5]}
  expect: {result: {defense: {hits: 3}}, vehicle: {sheetId: d}}

- name: a test in a combat pays Edge there, and takes the action that it names
  rules: [SR-5, SR-7]
  route: /v1/shadowrun/tests:roll
  request:
    test: {combat: "$rigged.combat", pool: 2, action: use skill, edgeUse: before roll}
    dice: {faces: [5, 2]}
  expect: {combat: {combatants: [{runner: {edgePoints: 0}, state: {complexActions: 1}}, {}, {}]}}

- name: a vehicle test takes its vehicle, control and rigger from the combat
  rules: [SR-9]
  route: /v1/shadowrun/vehicle-tests:plan
  request:
    test: {combat: "$rigged.combat", combatant: Drone, task: attack}
  expect: {pool: 3}

- name: a spell is dropped in a combat
  rules: [SR-10]
  route: /v1/shadowrun/spells:drop
  request:
    drop: {combat: "$start.combat", combatant: Guard, spellName: armor}
  expect: {combat: {combatants: [{}, {runner: {sustainedSpells: []}}, {}]}}

- name: recovery brings a runner back into the order
  rules: [SR-13]
  route: /v1/shadowrun/runners:restore
  request:
    restoration: {combat: "$bolt.combat", combatant: Guard, allStun: true}
  expect: {order: {places: [{}, {}, {name: Guard, passes: 1}]}}

- name: a controller who is not in the combat
  route: /v1/shadowrun/sheets:review
  request:
    sheet: {combat: {combatants: [{vehicle: *drone, controller: Rig, control: remote}]}}
  refused: INVALID_ARGUMENT
  mentions: ["sheet.combat.combatants[0].controller"]

- name: the rigger is knocked out while on full defence
  rules: [SR-8]
  route: /v1/shadowrun/damage:apply
  request:
    damage: {combat: "$turn.combat", combatant: Rig, boxes: 8}
  expect: {condition: {health: HEALTH_KNOCKED_OUT}}
  as: dumped

- name: "the drone then defends with Response 1 alone, not with its Defense 3: one die beats it 1/3 x 2/3 of the time"
  rules: [SR-9]
  route: /v1/shadowrun/attacks:odds
  request:
    attack: {combat: "$dumped.combat", pool: 1, weapon: {}, vehicle: {<<: *drone, defense: 3}}
  expect: {odds: {hit: 0.222222222222}}

- name: nor has it the rigger's full defence against an indirect spell
  rules: [SR-12]
  route: /v1/shadowrun/spells:odds
  request:
    casting: {combat: "$dumped.combat", runner: {name: Orc, reaction: 1, magic: 1, tradition: hermetic}, spellcasting: 1, visibility: -1, spells: [{kind: physical, combat: indirect, targets: [{vehicle: {<<: *drone, defense: 3}}]}]}
  expect: {odds: {spells: [{targets: [{affected: 0.222222222222}]}]}}

- name: two bolts of 6 Stun on a track of 9 spill 3 boxes
  rules: [SR-8, SR-12]
  route: /v1/shadowrun/spells:cast
  request:
    casting: {runner: *mia, foci: 1, spells: [{knownSpell: Bolt, force: 4, targets: [{runner: &ganger {name: Ganger, willpower: 1, edge: 2, edgePoints: 1}}]}, {knownSpell: Bolt, force: 4, targets: [{runner: *ganger}]}]}
    dice: {faces: [5, 5, 2, 5, 5, 2, 2, 2]}
  expect: {spells: [{targets: [{boxes: 6, runner: {stunDamage: 9, physicalDamage: 3}}]}, {targets: [{boxes: 6}]}]}
  as: twice

- name: Edge that stops the first leaves the 6 Stun of the second, and nothing spills
  rules: [SR-5, SR-12]
  route: /v1/shadowrun/edge:spend
  request:
    spending: {rolled: "$twice.rolled", runner: "$twice.runner", opponent: {<<: *ganger, stunDamage: 9, physicalDamage: 3}, role: opposing, edgeUse: after roll}
    dice: {faces: [5, 5]}
  expect: {opponent: {stunDamage: 6, physicalDamage: 0}}

- name: a target who was down already, and takes no box, is not counted as brought down
  rules: [SR-12]
  route: /v1/shadowrun/spells:cast
  request:
    casting: {runner: *mia, spells: [{knownSpell: Bolt, targets: [{runner: {name: Rat}}, {vehicle: {name: Wreck, damage: 8}}]}]}
    dice: {faces: [5, 2, 2, 5]}
  expect: {report: {summary: "Mia casts Bolt at Rat, Wreck: 1 of 2 hit, 3 boxes in all, 0 down. Drain: 0 Stun, still standing"}}

- name: a spell with the name of one on the sheet is that spell
  rules: [SR-12]
  route: /v1/shadowrun/spells:cast
  request:
    casting: {runner: *mia, spells: [{name: bolt, targets: [{runner: {name: Rat}}]}]}
    dice: {faces: [5, 2, 2, 5]}
  expect: {spells: [{name: Bolt, targets: [{boxes: 3, runner: {stunDamage: 3}}]}]}

- name: and cannot have other figures
  route: /v1/shadowrun/spells:odds
  request:
    casting: {runner: *mia, spells: [{name: Heal, drainBase: 5, drainModifier: -4}]}
  refused: INVALID_ARGUMENT
  mentions: ["casting.spells[0].drainModifier"]

- name: a dropped spell is named as on the sheet
  rules: [SR-10]
  route: /v1/shadowrun/spells:drop
  request:
    drop: {runner: {name: Mia, sustainedSpells: [Lévitation]}, spellName: LEVITATION}
  expect: {report: {summary: Mia stops sustaining Lévitation}}
