- name: very hard takes 50 hours
  rules: [MAG-4]
  route: /v1/magic/studies:begin
  request:
    lesson: {caster: {race: elf}, spell: &spell {name: Whistle, list: animals, difficulty: very hard, baseCost: 1, duration: round, range: self, area: self}}
  expect: {hoursNeeded: 50}

- name: sheer folly takes 70
  rules: [MAG-4]
  route: /v1/magic/studies:begin
  request:
    lesson: {caster: {race: elf}, spell: {<<: *spell, difficulty: sheer folly}}
  expect: {hoursNeeded: 70}

- name: difficulty stops at absurd
  rules: [MAG-4]
  route: /v1/magic/studies:begin
  request:
    lesson: {caster: {race: elf}, spell: {<<: *spell, difficulty: sheer folly}, difficultyModifiers: [{label: No teacher, value: 2}]}
  expect: {hoursNeeded: 100, difficulty: DIFFICULTY_ABSURD}

- name: and at easy
  rules: [MAG-4]
  route: /v1/magic/studies:begin
  request:
    lesson: {caster: {race: elf}, spell: {<<: *spell, difficulty: light}, difficultyModifiers: [{value: -2}]}
  expect: {hoursNeeded: 7, difficulty: DIFFICULTY_EASY}

- name: race and circumstances add up before they stop
  rules: [MAG-4]
  route: /v1/magic/studies:begin
  request:
    lesson: {caster: {race: elf}, spell: {<<: *spell, difficulty: easy}, difficultyModifiers: [{value: 3}]}
    houseRules: {races: [{id: elf, difficultySteps: -2}]}
  expect: {difficulty: DIFFICULTY_LIGHT}

- name: intense work rounds up
  rules: [MAG-4]
  route: /v1/magic/studies:begin
  request:
    lesson: {caster: {race: elf}, spell: {<<: *spell, difficulty: easy}, hoursChangePercent: -25}
  expect: {hoursNeeded: 6}

- name: or down, by choice
  rules: [MAG-4]
  route: /v1/magic/studies:begin
  request:
    lesson: {caster: {race: elf}, spell: {<<: *spell, difficulty: easy}, hoursChangePercent: -25}
    houseRules: {rulings: {hoursRoundUp: false}}
  expect: {hoursNeeded: 5}

- name: but never to nothing
  rules: [MAG-4]
  route: /v1/magic/studies:begin
  request:
    lesson: {caster: {race: elf}, spell: {<<: *spell, difficulty: easy}, hoursChangePercent: -99}
    houseRules: {rulings: {hoursRoundUp: false}}
  expect: {hoursNeeded: 1}

- name: diluted work that comes out whole
  rules: [MAG-4]
  route: /v1/magic/studies:begin
  request:
    lesson: {caster: {race: elf}, spell: {<<: *spell, difficulty: medium}, hoursChangePercent: 10}
  expect: {hoursNeeded: 22}

- name: the game master raises the cap
  rules: [MAG-4]
  route: /v1/magic/studies:begin
  request:
    lesson: {caster: {race: elf, level: 1, spellCapModifier: 1, spells: [{spell: {<<: *spell, name: Bark}, learnedAtLevel: 1}]}, spell: {<<: *spell, difficulty: easy}}
  expect: {figures: {spellCap: 2, newSpells: 1}}

- name: a spell to study needs its name and difficulty
  route: /v1/magic/studies:begin
  request: {lesson: {caster: {race: elf}, spell: {list: animals, baseCost: 1, duration: round, range: self, area: self}}}
  refused: INVALID_ARGUMENT
  mentions: [lesson.spell.name, lesson.spell.difficulty]

- name: a sitting needs a study
  rules: [MAG-4]
  route: /v1/magic/studies:advance
  request: {sitting: {caster: {}, hours: 1}}
  refused: FAILED_PRECONDITION
  mentions: studying nothing

# Sheets that contradict themselves.
- name: a spell learned twice, however it is typed
  route: /v1/magic/casters:review
  request: {review: {caster: {spells: [{spell: *spell}, {spell: {<<: *spell, name: " WHISTLÉ"}}]}}}
  refused: INVALID_ARGUMENT
  mentions: ["review.caster.spells[1].spell.name", learned twice]

- name: a spell studied twice
  route: /v1/magic/casters:review
  request: {review: {caster: {studies: [{spell: *spell, hoursNeeded: 5}, {spell: *spell, hoursNeeded: 9}]}}}
  refused: INVALID_ARGUMENT
  mentions: ["studies[1].spell.name", studied twice]

- name: a spell both learned and studied
  route: /v1/magic/casters:review
  request: {review: {caster: {spells: [{spell: *spell}], studies: [{spell: *spell, hoursNeeded: 5}]}}}
  refused: INVALID_ARGUMENT
  mentions: [both learned and still being studied]

- name: a study that has all its hours
  route: /v1/magic/casters:review
  request: {review: {caster: {studies: [{spell: *spell, hoursNeeded: 5, hoursDone: 5}]}}}
  refused: INVALID_ARGUMENT
  mentions: ["studies[0].hoursDone"]

- name: a spell learned at a level not yet reached
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 2, spells: [{spell: *spell, learnedAtLevel: 3}]}}}
  refused: INVALID_ARGUMENT
  mentions: ["spells[0].learnedAtLevel", level 3]

- name: a spell of no known list
  route: /v1/magic/casters:review
  request: {review: {caster: {spells: [{spell: {<<: *spell, list: Animls}}]}}}
  refused: INVALID_ARGUMENT
  mentions: ["spells[0].spell.list", animals]

- name: a learned list that does not exist
  route: /v1/magic/casters:review
  request: {review: {caster: {lists: [lore, Forse]}}}
  refused: INVALID_ARGUMENT
  mentions: ["lists[1]", force]

- name: a learned spell with one option at two prices
  route: /v1/magic/casters:review
  request: {review: {caster: {spells: [{spell: {<<: *spell, options: [{name: Loud, cost: 1}, {name: loud, cost: 2}]}}]}}}
  refused: INVALID_ARGUMENT
  mentions: ["spells[0].spell.options[1].name", twice]
