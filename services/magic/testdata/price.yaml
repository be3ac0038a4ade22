- name: the reach obtained
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: &spell {baseCost: 2, duration: round, range: 10 feet, area: one target}, scaling: {duration: {to: hour}, range: {times: 3}}}
  expect: {cost: 12, risk: null, report: {steps: [{value: 2},
    {value: 4, text: "Duration up 2 rungs, to 1 hour: 4 PP"}, {value: 12, text: "Range x 3, to 30 ft: 12 PP"}]},
    reach: {duration: {rung: DURATION_HOUR, times: 1}, range: {rung: RANGE_10_FEET, times: 3, size: {amount: 30, unit: UNIT_FEET}}}}

- name: every ladder from bottom to top
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: &small {baseCost: 1, duration: instant, range: self, area: self},
      scaling: {duration: {to: day}, range: {to: 100 feet}, area: {to: 1500 meters}}}
  expect: {cost: 17, reach: {area: {size: {amount: 1500, unit: UNIT_METERS}}}}

- name: times one leaves a sizeless rung alone
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *small, scaling: {duration: {times: 1}, range: {}}}
  expect: {cost: 1, reach: {duration: {times: 1, size: null}}}

- name: instant, touch and self cannot be multiplied
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: {<<: *small, range: touch}, scaling: {duration: {times: 2}, range: {times: 2}, area: {times: 2}}}
  refused: FAILED_PRECONDITION
  mentions: [instant, touch, self]

- name: options and extra power are never multiplied
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: &rich {<<: *spell, options: [{name: Silent, cost: 3}, {name: Unseen, cost: 5}]},
      scaling: &extras {range: {times: 3}, options: [silent], extraPower: 1}}
  expect: {cost: 10}

- name: unless the group says so
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *rich, scaling: *extras}
    houseRules: {rulings: {extrasAreMultiplied: true}}
  expect: {cost: 18}

- name: a dearer rung
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, scaling: {duration: {to: hour}}}
    houseRules: {price: {perRung: 3}}
  expect: {cost: 8}

- name: an option that the spell lacks
  route: /v1/magic/spells:price
  request:
    casting: {spell: *rich, scaling: {options: [silnt]}}
  refused: INVALID_ARGUMENT
  mentions: ["casting.scaling.options[0]", Silent]

- name: an option taken twice
  route: /v1/magic/spells:price
  request:
    casting: {spell: *rich, scaling: {options: [silent, Silent]}}
  refused: INVALID_ARGUMENT
  mentions: ["options[1]", twice]

- name: an option offered twice
  route: /v1/magic/spells:price
  request:
    casting: {spell: {<<: *spell, options: [{name: a}, {name: A, cost: 1}]}}
  refused: INVALID_ARGUMENT
  mentions: ["casting.spell.options[1].name"]

- name: climbing barred
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: &fixed {<<: *spell, climbingBarred: true}, scaling: {range: {to: 20 feet}}}
  refused: FAILED_PRECONDITION
  mentions: [climbing is barred]

- name: leaves multiplying, and the own rung
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *fixed, scaling: {range: {times: 2}, area: {to: one target}}}
  expect: {cost: 4}

- name: multiplying barred
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: {<<: *spell, multiplyingBarred: true}, scaling: {range: {times: 2}}}
  refused: FAILED_PRECONDITION
  mentions: [multiplying is barred]

- name: one aspect changes one way
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, scaling: {range: {to: 20 feet, times: 2}}}
  refused: INVALID_ARGUMENT
  mentions: [casting.scaling.range]

- name: the highest price
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, scaling: {range: {times: 5000}}}
  expect: {cost: 10000}

- name: one point more
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, scaling: {range: {times: 5000}, extraPower: 1}}
  refused: INVALID_ARGUMENT
  mentions: [casting.scaling, "10000"]

- name: no product overflows
  route: /v1/magic/spells:price
  request:
    casting: {spell: {<<: *spell, baseCost: 10000}, scaling: {duration: {times: 10000}, range: {times: 10000}, area: {times: 10000}}}
  refused: INVALID_ARGUMENT
  mentions: ["10000"]

- name: a casting needs a spell
  route: /v1/magic/spells:price
  request:
    casting: {}
  refused: INVALID_ARGUMENT
  mentions: [casting.spell, spellName]

- name: two targets do not fit an area of one
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, targets: [{}, {}]}
  refused: FAILED_PRECONDITION
  mentions: ["holds 1 target, not 2"]

- name: they fit twice one
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, targets: [{}, {}], scaling: {area: {times: 2}}}
  expect: {cost: 4}

- name: any number fit a radius
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: {<<: *spell, area: 10 feet}, targets: [{}, {}, {}]}
  expect: {cost: 2}

- name: a group may leave that to the table
  rules: [MAG-6]
  route: /v1/magic/spells:price
  request:
    casting: {spell: *spell, targets: [{}, {}]}
    houseRules: {rulings: {targetsMustFitArea: false}}
  expect: {cost: 2}
