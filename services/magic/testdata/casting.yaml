- name: at the potential
  rules: [MAG-7]
  route: /v1/magic/spells:price
  request:
    casting: {spell: &spell {baseCost: 12, duration: round, range: 10 feet, area: 10 feet}, caster: {level: 12}}
  expect: {risk: 0}

- name: at the potential the base risk stands
  rules: [MAG-7]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, caster: {level: 12}, baseRisk: 25}
  expect: {risk: 25}

- name: one point over
  rules: [MAG-7]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, caster: {level: 11}}
  expect: {risk: 10}

- name: one point under
  rules: [MAG-7]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, caster: {level: 13}, baseRisk: 25}
  expect: {risk: 15}

- name: far under is no better
  rules: [MAG-7]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, caster: {level: 50}, baseRisk: 25}
  expect: {risk: 15}

- name: risk stops at 100
  rules: [MAG-7]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, caster: {level: 1}}
  expect: {risk: 100}

- name: and at 0
  rules: [MAG-7]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, caster: {level: 13}, baseRisk: 9}
  expect: {risk: 0}

- name: the spell's own base risk
  rules: [MAG-7]
  route: /v1/magic/spells:price
  request:
    casting: {spell: {<<: *spell, baseRisk: 5}, caster: {level: 11}}
  expect: {risk: 15}

- name: the game master's replaces it, even at 0
  rules: [MAG-7]
  route: /v1/magic/spells:price
  request:
    casting: {spell: {<<: *spell, baseRisk: 5}, caster: {level: 11}, baseRisk: 0}
  expect: {risk: 10}

- name: a group's default base risk
  rules: [MAG-7]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, caster: {level: 12}}
    houseRules: {rulings: {defaultBaseRisk: 4}}
  expect: {risk: 4}

- name: the flat reading
  rules: [MAG-7]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, caster: {level: 1}}
    houseRules: {rulings: {excessRiskIsFlat: true}}
  expect: {risk: 10}

- name: a failure spends the last points, and nobody resists or senses
  rules: [MAG-7, MAG-8]
  route: /v1/magic/spells:cast
  request:
    casting: &crowd
      spell: *spell
      caster: {level: 10, profession: mage, powerPoints: 12}
      targets: [{name: Orc, level: 6, resistanceBonuses: [10, 25]}, {level: 12}]
      observers: [{name: Guard, usesMagic: false}, {name: Seer, perception: 30, baseSpellBonus: 8}]
    dice: {faces: [20, 9]}
  expect: {success: false, caster: {powerPoints: 0}, mishap: {total: 1, effect: EFFECT_STUNNED, minutes: 1}, targets: [], observers: []}

- name: the dice go to risk, each target, then each observer who can sense
  rules: [MAG-7, MAG-9, MAG-10]
  route: /v1/magic/spells:cast
  request:
    casting: *crowd
    dice: {faces: [21, 48, 49, 70]}
  expect: {success: true, mishap: null,
    targets: [{name: Orc, needed: 66, total: 66, resisted: true}, {name: "2", needed: 50, total: 49, resisted: false}],
    observers: [{name: Guard, total: null, sensed: false}, {name: Seer, needed: 120, total: 120, sensed: true}],
    report: {summary: "The caster casts a spell at level 12: it affects #2, but not Orc; sensed by Seer",
      roll: {dice: [{purpose: risk}, {purpose: resistance, subject: Orc}, {purpose: resistance, subject: "2"}, {purpose: sensing, subject: Seer}]}}}

- name: the next die is asked for by name
  route: /v1/magic/spells:cast
  request:
    casting: *crowd
    dice: {faces: [21]}
  refused: FAILED_PRECONDITION
  mentions: [MORE_DICE_NEEDED, Orc]

- name: nobody rolls to sense a concealed spell
  rules: [MAG-10]
  route: /v1/magic/spells:cast
  request:
    casting: {<<: *crowd, targets: [], aura: {concealed: true}}
    dice: {faces: [21]}
  expect: {observers: [{sensed: false}, {total: null, sensed: false}]}

- name: the odds of all that
  rules: [MAG-7, MAG-9, MAG-10]
  route: /v1/magic/spells:odds
  request:
    casting: *crowd
  expect: {cost: 12, risk: 20, odds: {success: 0.8, harmlessMishap: 0.016, stunned: 0.12, unconscious: 0.064, coma: 0, expectedMinutes: 28.14,
    targets: [{resisted: 0.424, affected: 0.376}, {resisted: 0.408, affected: 0.392}], observers: [{sensed: 0}, {sensed: 0.248}]}}

- name: the risk and mishap dice are not open-ended
  rules: [MAG-7, MAG-8]
  route: /v1/magic/spells:cast
  request:
    casting: &rash {spell: *spell, caster: {level: 1, powerPoints: 20}}
    dice: {faces: [100, 100]}
  expect: {success: false, mishap: {total: 112, effect: EFFECT_COMA, minutes: 161280},
    report: {summary: "The caster fails to cast a spell, and is in a coma for 112 days"}}

- name: a total below zero does no harm
  rules: [MAG-8]
  route: /v1/magic/spells:cast
  request:
    casting: {<<: *rash, gmMargin: -30}
    dice: {faces: [1, 1]}
  expect: {success: false, mishap: {total: -17, effect: EFFECT_NONE, minutes: 0}}

- name: a margin under -30
  route: /v1/magic/spells:cast
  request:
    casting: {<<: *rash, gmMargin: -31}
  refused: INVALID_ARGUMENT
  mentions: [casting.gmMargin, "-30"]

- name: a group may refund a failure
  rules: [MAG-7]
  route: /v1/magic/spells:cast
  request:
    casting: *rash
    houseRules: {rulings: {failureSpendsPower: false}}
    dice: {faces: [50, 50]}
  expect: {success: false, caster: {powerPoints: 20}}

- name: or let the spell work through a mishap
  rules: [MAG-7]
  route: /v1/magic/spells:cast
  request:
    casting: {<<: *rash, targets: [{}]}
    houseRules: {rulings: {mishapSpoilsSpell: false}}
    dice: {faces: [50, 50, 50]}
  expect: {success: true, mishap: {effect: EFFECT_UNCONSCIOUS, minutes: 310}, targets: [{needed: 94, resisted: false}]}

- name: a sheet with no source of points is told why
  rules: [MAG-7]
  route: /v1/magic/spells:cast
  request:
    casting: {spell: *spell, caster: {level: 12, intelligence: 100}}
  refused: FAILED_PRECONDITION
  mentions: [MAG-7, no learned list]

- name: a casting needs a caster
  route: /v1/magic/spells:cast
  request:
    casting: {spell: *spell}
  refused: INVALID_ARGUMENT
  mentions: [casting.caster]
