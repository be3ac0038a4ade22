- name: the mage at level 3
  rules: [MAG-2, MAG-3]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, profession: mage}}}
  expect: {figures: {spellListPoints: 5, baseSpellBonus: 6, spellCap: 15, potential: 3}}

- name: the animist at level 3
  rules: [MAG-2, MAG-3]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, profession: animist}}}
  expect: {figures: {spellListPoints: 5, baseSpellBonus: 6, spellCap: 15, potential: 3}}

- name: the bard at level 3
  rules: [MAG-2, MAG-3]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, profession: bard}}}
  expect: {figures: {spellListPoints: 2, baseSpellBonus: 3, spellCap: 4, potential: 3}}

- name: the ranger at level 3
  rules: [MAG-2, MAG-3]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, profession: ranger}}}
  expect: {figures: {spellListPoints: 1, baseSpellBonus: 0, spellCap: 2, potential: 3}}

- name: the scout at level 3
  rules: [MAG-2, MAG-3]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, profession: scout}}}
  expect: {figures: {spellListPoints: 0, baseSpellBonus: 0, spellCap: 1, potential: 3}}

- name: the warrior at level 3
  rules: [MAG-2, MAG-3]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, profession: warrior}}}
  expect: {figures: {spellListPoints: 0, baseSpellBonus: 0, spellCap: 1, potential: 3}}

- name: four spell-list points
  rules: [MAG-3]
  route: /v1/magic/casters:review
  request: {review: {caster: {spellListPoints: 4}}}
  expect: {figures: {spellCap: 11}}

- name: points past the table read its last row
  rules: [MAG-3]
  route: /v1/magic/casters:review
  request: {review: {caster: {spellListPoints: 6}}}
  expect: {figures: {spellCap: 15}}

- name: a stated zero wins over the profession
  rules: [MAG-2]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, profession: mage, spellListPoints: 0, baseSpellBonus: 0}}}
  expect: {figures: {spellCap: 1, baseSpellBonus: 0}}

- name: a cap is lowered no further than 0
  rules: [MAG-3]
  route: /v1/magic/casters:review
  request: {review: {caster: {profession: ranger, spellCapModifier: -3}}}
  expect: {figures: {spellCap: 0}}

- name: a stat of 74
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, intelligence: 74, intuition: 110, lists: [lore]}}}
  expect: {figures: {maxPowerPoints: 0, powerPoints: 0}}

- name: a stat of 75
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, intelligence: 75, intuition: 110, lists: [lore]}}}
  expect: {figures: {maxPowerPoints: 3, powerPoints: 3}}

- name: a stat of 94
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, intelligence: 94, intuition: 110, lists: [lore]}}}
  expect: {figures: {maxPowerPoints: 3, powerPoints: 3}}

- name: a stat of 95
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, intelligence: 95, intuition: 110, lists: [lore]}}}
  expect: {figures: {maxPowerPoints: 6, powerPoints: 6}}

- name: a stat of 99
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, intelligence: 99, intuition: 110, lists: [lore]}}}
  expect: {figures: {maxPowerPoints: 6, powerPoints: 6}}

- name: a stat of 100
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, intelligence: 100, intuition: 110, lists: [lore]}}}
  expect: {figures: {maxPowerPoints: 9, powerPoints: 9}}

- name: a stat of 101
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, intelligence: 101, intuition: 110, lists: [lore]}}}
  expect: {figures: {maxPowerPoints: 9, powerPoints: 9}}

- name: a stat of 102
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, intelligence: 102, intuition: 110, lists: [lore]}}}
  expect: {figures: {maxPowerPoints: 12, powerPoints: 12}}

- name: a list of Intuition
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, intelligence: 110, intuition: 95, lists: [Pisteur]}}}
  expect: {figures: {maxPowerPoints: 6}}

- name: the mean is of the points, not of the stats
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 4, intelligence: 60, intuition: 100, lists: [lore, animals]}}}
  expect: {figures: {maxPowerPoints: 6}}

- name: a group may average the stats
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 4, intelligence: 60, intuition: 100, lists: [lore, animals]}}, houseRules: {twoStats: {averagesStats: true}}}
  expect: {figures: {maxPowerPoints: 4}}

- name: the mean rounds down
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, intelligence: 75, intuition: 95, lists: [lore, animals]}}}
  expect: {figures: {maxPowerPoints: 4}}

- name: or up, by choice
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, intelligence: 75, intuition: 95, lists: [lore, animals]}}, houseRules: {rulings: {meanPowerRoundsUp: true}}}
  expect: {figures: {maxPowerPoints: 5}}

- name: no list gives no points
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 3, intelligence: 100}}}
  expect: {figures: {maxPowerPoints: 0}}

- name: stated points are taken at their word
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 1, intelligence: 75, lists: [lore], powerPoints: 40}}}
  expect: {figures: {maxPowerPoints: 1, powerPoints: 40}}

- name: a stated zero is not a full pool
  rules: [MAG-5]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 1, intelligence: 75, lists: [lore], powerPoints: 0}}}
  expect: {figures: {maxPowerPoints: 1, powerPoints: 0}}

- name: spending the last point
  rules: [MAG-5]
  route: /v1/magic/power-points:spend
  request: {spending: {caster: {maxPowerPoints: 9}, powerPoints: 9}}
  expect: {caster: {powerPoints: 0, maxPowerPoints: 9}}

- name: spending one too many
  rules: [MAG-5]
  route: /v1/magic/power-points:spend
  request: {spending: {caster: {maxPowerPoints: 9}, powerPoints: 10}}
  refused: FAILED_PRECONDITION
  mentions: [MAG-5, has 9]

- name: a group's rest gives back half
  rules: [MAG-5]
  route: /v1/magic/casters:rest
  request: {rest: {caster: {maxPowerPoints: 9, powerPoints: 1}}, houseRules: {rulings: {restRestoresPercent: 50}}}
  expect: {caster: {powerPoints: 5}}

- name: rest takes nothing from a sheet that states more than it works out to
  rules: [MAG-5]
  route: /v1/magic/casters:rest
  request: {rest: {caster: {level: 10, powerPoints: 17}}}
  expect: {caster: {powerPoints: 17}, report: {summary: The caster takes a full rest}}
  steps: [power.above_full]
