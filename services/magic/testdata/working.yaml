- name: the working of a casting leaves out what is unchanged
  rules: [MAG-6, MAG-7]
  route: &cast /v1/magic/spells:cast
  request:
    casting: &overcast
      spell: &spell {baseCost: 2, duration: round, range: 10 feet, area: one target}
      scaling: {duration: {to: hour}, range: {times: 3}, area: {to: two targets}}
      caster: {level: 10, baseSpellBonus: 20, powerPoints: 30}
    dice: {faces: [31]}
  expect:
    report:
      steps:
        - {text: "Base cost: 2 PP"}
        - {text: "Duration up 2 rungs, to 1 hour: 4 PP"}
        - {text: "Range x 3, to 30 ft: 12 PP"}
        - {text: "Area up 1 rung, to 2 targets or objects: 13 PP"}
        - {text: "3 PP above the potential of 10: risk +30%"}
        - {text: "Roll 31, above the risk: no mishap"}
        - {text: "PP: from 30 down to 17"}

- name: a sum gets its total, and a mishap its terms
  rules: [MAG-7, MAG-8]
  route: *cast
  request:
    casting: {spell: *spell, scaling: {extraPower: 1}, baseRisk: 5, gmMargin: 7, caster: {level: 2, profession: mage, powerPoints: 3}}
    dice: {faces: [15, 40]}
  expect:
    report:
      steps:
        - {value: 2}
        - {value: 1}
        - {key: price.total, value: 3}
        - {value: 5}
        - {value: 10}
        - {key: risk.total, value: 15}
        - {key: risk.mishap}
        - {key: mishap.spell_bonus, value: -4}
        - {key: mishap.margin, value: 7}
        - {text: "Mishap total 46, with roll 40 and spell level 3"}
        - {text: The caster is stunned for 46 min}
        - {value: 0}

- name: odds without a risk list no mishap
  route: /v1/magic/spells:odds
  request: {casting: {spell: *spell, caster: {level: 5, powerPoints: 2}}}
  expect: {report: {summary: "The spell at 2 PP: sure to work"}}

- name: a house rule changes the area first and the duration last, for (2 + 1) x 3 + 2
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request: {casting: *overcast, houseRules: {price: {areaTurn: 1, durationTurn: 3}}}
  expect: {cost: 11}

- name: a house rule clamps the -5 that level 25 needs
  rules: [MAG-9]
  route: &resist /v1/magic/resistances:odds
  request: {resistance: {spellLevel: 1, target: {level: 25}}, houseRules: &clamped {resistance: {neededIsClamped: true, minNeeded: 6, maxNeeded: 95}}}
  expect: {needed: 6}

- name: and the 100 that level 0 needs
  route: *resist
  request: {resistance: {spellLevel: 15, target: {level: 0}}, houseRules: *clamped}
  expect: {needed: 95}

- name: a clamp that holds no total
  route: *resist
  request: {resistance: {spellLevel: 1, target: {}}, houseRules: {resistance: {neededIsClamped: true, minNeeded: 6}}}
  refused: INVALID_ARGUMENT
  mentions: resistance.minNeeded

- name: a clamp without bounds
  route: *resist
  request: {resistance: {spellLevel: 15, target: {}}, houseRules: {resistance: {neededIsClamped: true}}}
  refused: INVALID_ARGUMENT
  mentions: resistance.maxNeeded

- name: a house rule lets anyone sense a spell
  rules: [MAG-10]
  route: &sense /v1/magic/sensings:roll
  request:
    sensing: {spellLevel: 30, observer: {usesMagic: false}}
    dice: {faces: [90]}
    houseRules: {sensing: {needsMagicUser: false}}
  expect: {total: 120, sensed: true}

- name: a house rule lets a concealed spell be sensed
  rules: [MAG-10]
  route: *sense
  request:
    sensing: {spellLevel: 30, observer: {}, aura: {concealed: true}}
    dice: {faces: [90]}
    houseRules: {sensing: {needsOpenCasting: false}}
  expect: {total: 120, sensed: true}

- name: a house rule has a granted spell known at once
  rules: [MAG-4]
  route: /v1/magic/spells:grant
  request:
    lesson: {caster: {level: 3}, spell: {<<: *spell, name: Mist, list: animals, difficulty: hard}}
    houseRules: {learning: {grantNeedsStudy: false}}
  expect:
    hoursNeeded: 0
    caster: {studies: [], spells: [{granted: true, learnedAtLevel: 3}]}
    figures: {newSpells: 0}
    report: {summary: The caster learns Mist}

- name: multiplied minutes add up to hours
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting:
      spell: {baseCost: 1, duration: minute, range: self, area: self}
      scaling: {duration: {times: 90}}
  expect: {report: {steps: [{text: "Base cost: 1 PP"}, {text: "Duration x 90, to 1 h 30 min: 90 PP"}]}}
