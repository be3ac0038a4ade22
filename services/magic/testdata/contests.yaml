- name: level 5 against level 1
  rules: [MAG-9]
  route: /v1/magic/resistances:odds
  request:
    resistance: {spellLevel: 5, target: {level: 1}}
  expect: {needed: 70}

- name: level 15 against level 0
  rules: [MAG-9]
  route: /v1/magic/resistances:odds
  request:
    resistance: {spellLevel: 15, target: {level: 0}}
  expect: {needed: 100}

- name: level 1 against level 25
  rules: [MAG-9]
  route: /v1/magic/resistances:odds
  request:
    resistance: {spellLevel: 1, target: {level: 25}}
  expect: {needed: -5}

- name: level 6 against level 5
  rules: [MAG-9]
  route: /v1/magic/resistances:odds
  request:
    resistance: {spellLevel: 6, target: {level: 5}}
  expect: {needed: 53}

- name: level 11 against level 10
  rules: [MAG-9]
  route: /v1/magic/resistances:odds
  request:
    resistance: {spellLevel: 11, target: {level: 10}}
  expect: {needed: 52}

- name: level 16 against level 15
  rules: [MAG-9]
  route: /v1/magic/resistances:odds
  request:
    resistance: {spellLevel: 16, target: {level: 15}}
  expect: {needed: 51}

- name: level 10000 against level 0
  rules: [MAG-9]
  route: /v1/magic/resistances:odds
  request:
    resistance: {spellLevel: 10000, target: {level: 0}}
  expect: {needed: 10085}

- name: one short
  rules: [MAG-9]
  route: /v1/magic/resistances:roll
  request:
    resistance: &orc {spellLevel: 10, target: {level: 6, resistanceBonuses: [10, 25]}}
    dice: {faces: [43]}
  expect: {needed: 62, total: 61, resisted: false}

- name: its odds
  rules: [MAG-9]
  route: /v1/magic/resistances:odds
  request:
    resistance: *orc
  expect: {needed: 62, odds: {resisted: 0.57, affected: 0.43}}

- name: a negative half rounds up, and modifiers add
  rules: [MAG-9]
  route: /v1/magic/resistances:roll
  request:
    resistance: {spellLevel: 1, target: {level: 1, resistanceBonuses: [-5, -10], modifiers: [{label: Amulet, value: 10}]}}
    dice: {faces: [47]}
  expect: {total: 50, resisted: true}
  steps: [modifier]

- name: an open low roll fails even against a negative number
  rules: [MAG-9]
  route: /v1/magic/resistances:roll
  request:
    resistance: {spellLevel: 1, target: {level: 25}}
    dice: {faces: [5, 96, 3]}
  expect: {total: -94, resisted: false}

- name: sensing at the threshold
  rules: [MAG-10]
  route: /v1/magic/sensings:roll
  request:
    sensing: &seer {spellLevel: 13, observer: {perception: 10, baseSpellBonus: 20}}
    dice: {faces: [77]}
  expect: {needed: 120, total: 120, sensed: true}

- name: one under it
  rules: [MAG-10]
  route: /v1/magic/sensings:roll
  request:
    sensing: *seer
    dice: {faces: [76]}
  expect: {total: 119, sensed: false}

- name: without the spell's level
  rules: [MAG-10]
  route: /v1/magic/sensings:roll
  request:
    sensing: {<<: *seer, aura: {spellLevelCounts: false}}
    dice: {faces: [77]}
  expect: {total: 107, sensed: false}

- name: a faint spell takes an open roll
  rules: [MAG-10]
  route: /v1/magic/sensings:roll
  request:
    sensing: {<<: *seer, aura: {strength: faint}}
    dice: {faces: [96, 100, 61]}
  expect: {needed: 300, total: 300, sensed: true}

- name: the odds of needing 150 on the dice
  rules: [MAG-10]
  route: /v1/magic/sensings:odds
  request:
    sensing: {<<: *seer, aura: {threshold: 193}}
  expect: {needed: 193, odds: {sensed: 0.0245}}

- name: a threshold of 120
  rules: [MAG-10]
  route: /v1/magic/sensings:odds
  request:
    sensing: {<<: *seer, aura: {threshold: 120}}
  expect: {needed: 120}

- name: a threshold of 300
  rules: [MAG-10]
  route: /v1/magic/sensings:odds
  request:
    sensing: {<<: *seer, aura: {threshold: 300}}
  expect: {needed: 300}

- name: a threshold of 119
  route: /v1/magic/sensings:odds
  request:
    sensing: {<<: *seer, aura: {threshold: 119}}
  refused: INVALID_ARGUMENT
  mentions: [sensing.aura.threshold]

- name: a threshold of 301
  route: /v1/magic/sensings:odds
  request:
    sensing: {<<: *seer, aura: {threshold: 301}}
  refused: INVALID_ARGUMENT
  mentions: [sensing.aura.threshold]

- name: only a user of magic senses, and only an open spell
  rules: [MAG-10]
  route: /v1/magic/sensings:roll
  request:
    sensing: {spellLevel: 1, observer: {usesMagic: false}, aura: {concealed: true}}
  refused: FAILED_PRECONDITION
  mentions: [does not use magic, not cast openly]
