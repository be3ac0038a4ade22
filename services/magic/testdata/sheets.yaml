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
