- name: a sheet gives its caster's figures
  rules: [MAG-5]
  route: /v1/magic/sheets:review
  request: {sheet: {caster: {level: 4, profession: bard, intelligence: 60, intuition: 100, lists: [lore, animals], powerPoints: 2}}}
  expect: {figures: {caster: {powerPoints: 2, maxPowerPoints: 6, potential: 4, baseSpellBonus: 4, spellCap: 4}}}

- name: a blank sheet is only incomplete
  route: /v1/magic/sheets:review
  request: {sheet: {caster: {}}}
  expect: {figures: {caster: {maxPowerPoints: 0, spellCap: 1}}}

- name: a race that the pack lacks
  route: /v1/magic/sheets:review
  request: {sheet: {caster: {race: ent}}}
  refused: INVALID_ARGUMENT
  mentions: sheet.caster.race

- name: a sheet of no kind
  route: /v1/magic/sheets:review
  request: {sheet: {}}
  refused: INVALID_ARGUMENT
  mentions: sheet

- name: a casting returns the sheet's id
  route: /v1/magic/spells:cast
  request: {casting: {caster: {sheetId: s1, level: 5, powerPoints: 5}, spell: {baseCost: 1, duration: round, range: self, area: self}}}
  expect: {caster: {sheetId: s1, powerPoints: 4}}

- name: a first spell of the weaker stat brings a warning
  rules: [MAG-5]
  route: /v1/magic/studies:begin
  request:
    lesson:
      caster: {name: Ithilwen, level: 7, race: elf, profession: mage, intelligence: 100, intuition: 78, lists: [force], powerPoints: 21}
      spell: {name: Mirage, list: illusionist, difficulty: easy, baseCost: 2, duration: round, range: self, area: 10 feet}
  expect: {powerLoss: {maxBefore: 21, maxAfter: 14}, figures: {maxPowerPoints: 21}}
  steps: [power.will_be_lost]
  as: begun

- name: learning it lowers the PP held to the mean
  rules: [MAG-5]
  route: /v1/magic/studies:advance
  request: {sitting: {caster: $begun.caster, hours: 7}}
  expect: {powerLoss: {maxBefore: 21, maxAfter: 14}, caster: {powerPoints: 14}, report: {summary: Ithilwen learns Mirage}}
  steps: [power.lost]
  as: learned

- name: a summary names the caster, the spell and the targets, and no figure of the sheet
  route: /v1/magic/spells:cast
  request: {casting: {caster: $learned.caster, spellName: mirage, targets: [{name: Orc}, {name: Troll}]}, dice: {faces: [10, 90]}}
  expect: {report: {summary: "Ithilwen casts Mirage at level 2: it affects Orc, but not Troll"}, caster: {powerPoints: 12}}

- name: so does a mishap
  route: /v1/magic/spells:cast
  request: {casting: {caster: $learned.caster, spellName: mirage, baseRisk: 50, targets: [{name: Orc}]}, dice: {faces: [10, 73]}}
  expect: {report: {summary: "Ithilwen fails to cast Mirage on Orc, and is unconscious for 5 h 5 min"}}

- name: a repeatable option is paid for each time
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting:
      spell: {baseCost: 1, duration: round, range: self, area: self, options: [{name: Dart, cost: 2, repeatable: true}]}
      scaling: {options: [dart, Dart, DART]}
  expect: {cost: 7}

- name: 00 on a d100 is 100
  route: /v1/magic/resistances:roll
  request: {resistance: {spellLevel: 1, target: {level: 1}}, dice: {faces: ["00", 10]}}
  expect: {total: 110}

- name: a wrong face is judged by its own die
  route: /v1/magic/resistances:roll
  request: {resistance: {spellLevel: 1, target: {level: 1}}, dice: {faces: [300]}}
  refused: INVALID_ARGUMENT
  mentions: d100

- name: a scaling that the rules forbid names its field
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request: {casting: {spell: {baseCost: 1, duration: round, range: self, area: self}, scaling: {range: {times: 2}}}}
  refused: FAILED_PRECONDITION
  mentions: ['"casting.scaling.range.times"', '"MAG-6: Range']
