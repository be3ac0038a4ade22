- name: the crew spends first
  as: crew
  rules: [AST-7]
  route: &spend /v1/astrogation/symbols:spend
  request:
    spending:
      plot: &plot {result: {netSuccesses: 2, netAdvantages: -3, triumphs: 1}, distance: two regions, startingRounds: 7}
      purchases: [{effect: Temps de voyage minimal}, {effect: Nearer Arrival}]
  expect:
    travelMinutes: 600
    arrival: RANGE_BAND_SHORT
    plot: {purchases: [{effect: minimum_travel, times: 1, payWith: SYMBOL_TRIUMPH}, {effect: nearer_arrival, times: 1, payWith: SYMBOL_SUCCESS}]}
    report: {summary: "Correction (Minimum travel time, Nearer arrival). The ship jumps into hyperspace after 7 rounds, and arrives at short range in 10 h"}
- name: then the game master, from the plot that came back
  as: gm
  route: *spend
  request: {spending: {plot: $crew.plot, ship: $crew.ship, purchases: [{effect: minor_turbulence}]}}
  expect: {travelMinutes: 600, ship: {systemStrain: 2}, symbolsLeft: {extraSuccesses: 0, triumphs: 0, threats: 1}}
- name: a later call does not strain the ship again
  route: *spend
  request: {spending: {plot: $gm.plot, ship: $gm.ship, purchases: [{effect: longer_travel}]}}
  expect: {travelMinutes: 660, ship: {systemStrain: 2}, symbolsLeft: {threats: 0}}
- name: nor spend the triumph again
  route: *spend
  request: {spending: {plot: $gm.plot, purchases: [{effect: minimum_calculation}]}}
  refused: FAILED_PRECONDITION
  mentions: [AST-7, costs 1 triumph]

# Paying
- name: the first success is not extra
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1}}, purchases: [{effect: nearer_arrival}]}}
  refused: FAILED_PRECONDITION
  mentions: 1 extra success
- name: an advantage is spent once across tables
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, netAdvantages: 1}}, purchases: [{effect: faster_calculation}, {effect: shorter_travel}]}}
  refused: FAILED_PRECONDITION
  mentions: pay for 0 of the 1
- name: the advantage goes where nothing else pays
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 2, netAdvantages: 1}}, purchases: [{effect: faster_calculation}, {effect: shorter_travel}]}}
  expect: {calculationRounds: 6, travelMinutes: 2214}
- name: a triumph pays for an advantage effect
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, netAdvantages: 1, triumphs: 1}}, purchases: [{effect: shorter_travel, payWith: triumph}]}}
  expect: {travelMinutes: 2214, symbolsLeft: {advantages: 1, triumphs: 0}}
- name: but not for an extra success
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, triumphs: 1}}, purchases: [{effect: nearer_arrival, payWith: triumph}]}}
  refused: FAILED_PRECONDITION
  mentions: cannot be paid for with triumphs
- name: a despair pays for the dearest threat effect
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, netAdvantages: -4, despairs: 1}}, purchases: [{effect: major_turbulence}, {effect: minor_upset}, {effect: slower_calculation, times: 2}]}}
  expect: {calculationRounds: 9, ship: {systemStrain: 4, upset: {setback: 1}}, symbolsLeft: {threats: 0, despairs: 0}}
- name: a failure pays for nothing
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: -3}}, purchases: [{effect: slower_calculation, payWith: failure}]}}
  refused: FAILED_PRECONDITION
  mentions: failures

# Conflicts
- name: travel effects need a success
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netAdvantages: 2}}, purchases: [{effect: shorter_travel}]}}
  refused: FAILED_PRECONDITION
  mentions: failed check
- name: a micro-jump stays within the system
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, triumphs: 1}}, purchases: [{effect: micro_jump}]}}
  refused: FAILED_PRECONDITION
  mentions: Within or between two regions
- name: not both the minimum and a maximum
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {triumphs: 1, despairs: 1}}, purchases: [{effect: minimum_calculation}, {effect: long_calculation}]}}
  refused: FAILED_PRECONDITION
  mentions: cannot both be bought
- name: nor both maximums
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {despairs: 3}}, purchases: [{effect: long_calculation}, {effect: very_long_calculation}]}}
  refused: FAILED_PRECONDITION
  mentions: cannot both be bought
- name: one effect of a row
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, triumphs: 2}}, purchases: [{effect: minimum_travel}, {effect: minor_route}]}}
  refused: FAILED_PRECONDITION
  mentions: cannot both be bought
- name: three despairs buy from both of their travel rows
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, despairs: 3}}, purchases: [{effect: interdictor}, {effect: inside_battle}]}}
  expect: {pulledOut: true, arrival: RANGE_BAND_CLOSE, events: [{effect: interdictor}, {effect: inside_battle}], symbolsLeft: {despairs: 0}}
- name: of two named ranges the nearest counts, whichever came first
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, despairs: 3}, purchases: [{effect: inside_battle}]}, purchases: [{effect: pirates}]}}
  expect: {pulledOut: false, arrival: RANGE_BAND_CLOSE}
- name: a row that is not repeatable
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, netAdvantages: -4}}, purchases: [{effect: minor_turbulence, times: 2}]}}
  refused: FAILED_PRECONDITION
  mentions: only once
- name: even in two purchases
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, netAdvantages: -4}}, purchases: [{effect: minor_turbulence}, {effect: minor_turbulence}]}}
  refused: FAILED_PRECONDITION
  mentions: only once
- name: nothing is nearer than close
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 6, netAdvantages: -1}}, purchases: [{effect: nearer_arrival, times: 5}, {effect: farther_arrival}]}}
  expect: {arrival: RANGE_BAND_CLOSE}
- name: a misspelt effect
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, triumphs: 1}}, purchases: [{effect: minimun_travel}]}}
  refused: INVALID_ARGUMENT
  mentions: ["spending.purchases[0].effect", minimum_travel]
- name: a typed result needs its calculation time
  route: *spend
  request: {spending: {plot: {result: {netSuccesses: 1}, distance: sector}}}
  refused: INVALID_ARGUMENT
  mentions: [spending.plot.startingRounds, from 1 to 4]

# Offers
- name: what each side can afford, and a suggestion for each
  as: menu
  route: &list /v1/astrogation/symbols:advise
  request: {spending: {plot: &mixed {<<: *plot, result: {netSuccesses: 3, netAdvantages: -3, triumphs: 1}}}}
  expect:
    crew:
      offers:
        - {effect: faster_calculation, table: SPEND_TABLE_CALCULATION, maxTimes: 3, payments: [{symbol: SYMBOL_SUCCESS, count: 1}, {symbol: SYMBOL_TRIUMPH, count: 1}]}
        - {effect: minimum_calculation, row: calculation_triumph, maxTimes: 1, name: {fr: Temps de calcul minimal}}
        - {effect: minimum_travel}
        - {effect: minor_discovery}
        - {effect: minor_route}
        - {effect: nearer_arrival, maxTimes: 2}
        - {effect: shorter_travel, maxTimes: 1}
      suggestion: [{effect: minimum_travel}, {effect: faster_calculation, times: 2}]
    gm:
      offers:
        - {effect: slower_calculation, maxTimes: 3}
        - {effect: farther_arrival, maxTimes: 3}
        - {effect: longer_travel, maxTimes: 3}
        - {effect: minor_turbulence, table: SPEND_TABLE_EQUIPMENT, maxTimes: 1, payments: [{symbol: SYMBOL_THREAT, count: 2}]}
        - {effect: minor_upset}
      suggestion: [{effect: minor_turbulence}, {effect: longer_travel, times: 1}]
- name: a suggestion is sent back as it came
  route: *spend
  request: {spending: {plot: *mixed, purchases: $menu.crew.suggestion}}
  expect: {calculationRounds: 5, travelMinutes: 600, symbolsLeft: {threats: 3}}
- name: after a failure, and with some threats already chosen
  route: *list
  request: {spending: {plot: {<<: *plot, result: {netAdvantages: -3}}, purchases: [{effect: minor_upset}]}}
  expect: {symbolsLeft: {threats: 1}, crew: {offers: [], suggestion: []}, gm: {offers: [{effect: slower_calculation, maxTimes: 1}]}}
- name: a suggestion stops at the floors
  route: *list
  request: {spending: {plot: {result: {netSuccesses: 9, netAdvantages: 9}, distance: sector, startingRounds: 2}}}
  expect: {crew: {suggestion: [{effect: shorter_travel, times: 5}, {effect: faster_calculation, times: 1}, {effect: nearer_arrival, times: 2}]}}
- name: a suggestion ends the journey only once
  route: *list
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, despairs: 3}}}}
  expect: {gm: {suggestion: [{effect: inside_battle}, {effect: navicomputer_damaged}]}}
