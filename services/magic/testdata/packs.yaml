- name: the tables carry their origins
  route: GET /v1/magic/rules
  expect:
    pack: {name: house}
    rules:
      spells: []
      powerPoints: {origin: ORIGIN_BASE}
      rulings: {origin: ORIGIN_RULING}
      mishaps: {origin: ORIGIN_HOUSE, rows: [{origin: ORIGIN_RULING}, {from: 1}, {from: 61}, {from: 111}]}

- name: the packs
  route: GET /v1/magic/packs
  expect: {packs: [{name: house, isDefault: true}]}

- name: the texts
  route: GET /v1/magic/texts?options.language=fr
  expect: {language: fr, texts: {purpose.resistance: le jet de résistance}}

- name: a changed figure is the group's own
  route: /v1/magic/rules:merge
  request: {houseRules: {risk: {abovePotential: 5}}}
  expect: {rules: {risk: {abovePotential: 5, belowPotential: -10, origin: ORIGIN_GROUP}}}

- name: a spell of the book is priced by any of its names
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spellName: lumiere, scaling: {options: [dazzling]}}
    houseRules: &book
      spells:
        - &light {id: light, name: {en: Light, fr: Lumière}, list: force, difficulty: easy, baseCost: 1, duration: minute, range: touch,
          area: 10 feet, options: [{id: dazzling, cost: 2}]}
  expect: {cost: 3, report: {summary: Light costs 3 PP}}

- name: it is not cast before it is learned
  rules: [MAG-4]
  route: /v1/magic/spells:cast
  request: {casting: {spellName: light, caster: &bard {level: 2, race: elf, profession: bard, intelligence: 95}}, houseRules: *book}
  refused: FAILED_PRECONDITION
  mentions: has not learned

- name: a study copies it to the sheet
  rules: [MAG-1]
  route: /v1/magic/studies:begin
  request: {lesson: {spellName: Lumière, caster: *bard}, houseRules: *book}
  expect: {caster: {studies: [{spell: {name: light, list: force, options: [{name: dazzling, cost: 2}]}}]}}
  as: begun

- name: where it still answers to its French name
  route: /v1/magic/studies:advance
  request: {sitting: {spellName: Lumière, caster: $begun.caster, hours: 7}, houseRules: *book, options: {language: fr}}
  expect: {learned: true}
  as: learned

- name: and outlives the book
  route: /v1/magic/spells:cast
  request: {casting: {spellName: light, caster: $learned.caster}}
  expect: {success: true, caster: {powerPoints: 3}}

- name: a spell of the book needs a list that exists
  route: /v1/magic/rules:merge
  request: {houseRules: {spells: [{<<: *light, list: forse}]}}
  refused: INVALID_ARGUMENT
  mentions: ["houseRules.spells[0].list", force]

- name: a misspelt ban would never apply
  route: /v1/magic/rules:merge
  request: {houseRules: {bans: [{id: a, list: songs, race: dwraf}]}}
  refused: INVALID_ARGUMENT
  mentions: ["houseRules.bans[0].race", dwarf]

- name: nor would one that names nobody
  route: /v1/magic/rules:merge
  request: {houseRules: {bans: [{id: a, list: songs}]}}
  refused: INVALID_ARGUMENT
  mentions: "houseRules.bans[0]"

- name: a profession that a list names cannot be removed alone
  route: /v1/magic/rules:merge
  request: {houseRules: {professions: [{id: mage, removed: true}]}}
  refused: INVALID_ARGUMENT
  mentions: onlyProfession

- name: a ladder is replaced whole
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: &spell {baseCost: 1, duration: instant, range: self, area: self}, scaling: {duration: {to: day}}}
    houseRules: &short {durations: {rungs: [{rung: instant}, {rung: day, size: 1, unit: days}]}}
  expect: {cost: 2}

- name: a rung that it lacks is refused
  route: /v1/magic/spells:price
  request: {casting: {spell: *spell, scaling: {duration: {to: hour}}}, houseRules: *short}
  refused: INVALID_ARGUMENT
  mentions: casting.scaling.duration.to

- name: tables that do not hold together
  route: /v1/magic/rules:merge
  request:
    houseRules:
      durations: {rungs: [{rung: day}, {rung: day}]}
      ranges: {rungs: [{rung: touch, size: 1, unit: days}]}
      areas: {rungs: [{rung: self, size: 1}]}
      mishaps: {rows: [{from: 5, effect: none}, {from: 5, effect: coma}]}
  refused: INVALID_ARGUMENT
  mentions: ["durations.rungs[1].rung", "ranges.rungs[0].unit", "areas.rungs[0]", "mishaps.rows[1].from"]

- name: a spell's own base risk of 0 stands against the group's default
  rules: [MAG-7]
  route: /v1/magic/spells:price
  request:
    casting: {spell: {baseCost: 3, duration: round, range: self, area: self, baseRisk: 0}, caster: {level: 3}}
    houseRules: {rulings: {defaultBaseRisk: 20}}
  expect: {risk: 0}

- name: and so does that of a spell in the book
  rules: [MAG-7]
  route: /v1/magic/spells:price
  request:
    casting: {spellName: safe, caster: {level: 3}}
    houseRules:
      rulings: {defaultBaseRisk: 20}
      spells: [{id: safe, list: lore, difficulty: easy, baseCost: 3, duration: round, range: self, area: self, baseRisk: 0}]
  expect: {risk: 0}
