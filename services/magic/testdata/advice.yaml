- name: every mix, with its risk
  rules: [MAG-6]
  route: /v1/magic/spells:advise
  request:
    casting: &wish
      spell: &spell {baseCost: 2, duration: round, range: 10 feet, area: one target}
      caster: {level: 9, powerPoints: 15}
      goal: {duration: {rung: minute}, range: {size: {amount: 30, unit: feet}}, area: {rung: two targets}}
  expect: {choices: [
    {cost: 6, risk: 0, scaling: {duration: {to: DURATION_MINUTE}, range: {to: RANGE_50_FEET}, area: {to: AREA_TWO_TARGETS}}},
    {cost: 10, risk: 10, scaling: {area: {times: 2}}}, {cost: 10, scaling: {range: {times: 3}}},
    {cost: 15, risk: 60, affordable: true, scaling: {duration: {times: 6}}},
    {cost: 18, risk: 90, affordable: false}, {cost: 28, risk: 100}, {cost: 37}, {cost: 72}]}

- name: 18 m is just under 60 ft, and at one price climbing comes first
  rules: [MAG-6]
  route: /v1/magic/spells:advise
  request:
    casting: {<<: *wish, spell: {<<: *spell, baseCost: 1, range: 20 feet}, goal: {range: {size: {amount: 18, unit: meters}}}}
  expect: {choices: [{cost: 3, scaling: {range: {to: RANGE_100_FEET}}}, {cost: 3, scaling: {range: {times: 3}}}]}

- name: past the top of a ladder only multiplying is left
  rules: [MAG-6]
  route: /v1/magic/spells:advise
  request:
    casting: {<<: *wish, goal: {duration: {size: {amount: 25, unit: hours}}}, spell: {<<: *spell, duration: hour}}
  expect: {choices: [{cost: 50, affordable: false}], report: {summary: "The cheapest way costs 50 PP, but the caster has 15"}}

- name: what has no goal keeps its scaling
  rules: [MAG-6]
  route: /v1/magic/spells:advise
  request:
    casting: {<<: *wish, goal: {duration: {rung: instant}}, scaling: {duration: {to: day}, range: {times: 2}, extraPower: 1}}
  expect: {choices: [{cost: 5, scaling: {duration: null, range: {times: 2}, extraPower: 1}}]}

- name: a radius does not stand in for a number of targets
  rules: [MAG-6]
  route: /v1/magic/spells:advise
  request:
    casting: {<<: *wish, goal: {area: {size: {amount: 5, unit: targets}}}}
  expect: {choices: [{cost: 10, scaling: {area: {times: 5}}}]}

- name: unless it is the spell's own
  rules: [MAG-6]
  route: /v1/magic/spells:advise
  request:
    casting: {<<: *wish, goal: {area: {size: {amount: 5, unit: targets}}}, spell: {<<: *spell, area: 10 feet}}
  expect: {choices: [{cost: 2}]}

- name: the area also makes room for the targets listed
  rules: [MAG-6]
  route: /v1/magic/spells:advise
  request:
    casting: {<<: *wish, goal: {area: {rung: two targets}}, targets: [{}, {}, {}]}
  expect: {choices: [{cost: 4, scaling: {area: {to: AREA_10_FEET}}}, {cost: 6}]}

- name: a goal out of reach
  rules: [MAG-6]
  route: /v1/magic/spells:advise
  request:
    casting: {<<: *wish, spell: {<<: *spell, range: touch}, goal: {range: {size: {amount: 101, unit: feet}}}}
  refused: FAILED_PRECONDITION
  mentions: [neither climbing nor multiplying]

- name: a goal in the wrong unit
  route: /v1/magic/spells:advise
  request:
    casting: {<<: *wish, goal: {range: {size: {amount: 1, unit: days}}}}
  refused: INVALID_ARGUMENT
  mentions: [casting.goal.range.size.unit]

- name: no goal
  route: /v1/magic/spells:advise
  request:
    casting: {<<: *wish, goal: {}}
  refused: INVALID_ARGUMENT
  mentions: [casting.goal]

- name: power pays up to the potential
  rules: [MAG-7, MAG-9]
  route: /v1/magic/power-points:advise
  request:
    casting: &duel {spell: {<<: *spell, baseCost: 8}, caster: {level: 10, powerPoints: 12}, targets: [{level: 5}]}
  expect: {choices: [
    {extraPower: 2, cost: 10, risk: 0, affected: [0.64]}, {extraPower: 1, affected: [0.61]},
    {extraPower: 3, risk: 10, success: 0.9, affected: [0.594]}, {extraPower: 0, affected: [0.58]}, {extraPower: 4, affected: [0.544]}]}

- name: two targets, from the power already poured in, up to certain failure
  rules: [MAG-7, MAG-9]
  route: /v1/magic/power-points:advise
  request:
    casting: {<<: *duel, caster: {level: 1, powerPoints: 99}, scaling: {area: {to: two targets}, extraPower: 1}, targets: [{level: 5}, {level: 10}]}
  expect: {choices: [
    {extraPower: 1, risk: 90, affected: [0.064, 0.049], allAffected: 0.03136, expectedAffected: 0.113}, {extraPower: 2, risk: 100, allAffected: 0}]}

- name: power needs a target
  route: /v1/magic/power-points:advise
  request:
    casting: {<<: *duel, targets: []}
  refused: INVALID_ARGUMENT
  mentions: [casting.targets]

- name: too many amounts to weigh
  route: /v1/magic/power-points:advise
  request:
    casting: {<<: *duel, caster: {powerPoints: 2008}}
    houseRules: {rulings: {excessRiskIsFlat: true}}
  refused: INVALID_ARGUMENT
  mentions: [TOO_COSTLY, "2000"]
