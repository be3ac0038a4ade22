# One scenario for each effect of the three tables. Unspent, this jump takes 7 rounds and 2,460 minutes.
- name: symbols may be left unspent
  rules: [AST-7]
  route: &spend /v1/astrogation/symbols:spend
  request:
    spending:
      plot: &plot {result: {netSuccesses: 3, netAdvantages: -1, triumphs: 1, despairs: 2}, distance: two regions, startingRounds: 7, origin: Corellia, destination: Kessel}
  expect:
    success: true
    calculationRounds: 7
    travelMinutes: 2460
    arrival: RANGE_BAND_MEDIUM
    pulledOut: false
    events: []
    symbolsLeft: {extraSuccesses: 2, advantages: 0, triumphs: 1, threats: 1, despairs: 2}

# Calculation
- name: an advantage or an extra success takes off a round
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 3, netAdvantages: 1}}, purchases: [{effect: faster_calculation, times: 3}]}}
  expect: {calculationRounds: 4, symbolsLeft: {extraSuccesses: 0, advantages: 0}}
- name: a triumph buys the minimum
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, triumphs: 1}}, purchases: [{effect: minimum_calculation}]}}
  expect: {calculationRounds: 5, symbolsLeft: {triumphs: 0}}
- name: or a micro-jump, which alone takes no time
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, triumphs: 1, netAdvantages: -1}, distance: system, startingRounds: 1}, purchases: [{effect: micro_jump}, {effect: slower_calculation}]}}
  expect: {calculationRounds: 0, travelMinutes: 0, symbolsLeft: {triumphs: 0}}
- name: two triumphs save the calculation
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, triumphs: 2}}, purchases: [{effect: saved_calculation}]}}
  expect: {calculationRounds: 7, ship: {savedCalculations: [{origin: Corellia, destination: Kessel}]}, symbolsLeft: {triumphs: 0}}
- name: a threat adds a round
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netAdvantages: -3}}, purchases: [{effect: slower_calculation, times: 2}]}}
  expect: {success: false, calculationRounds: 9, travelMinutes: 0, arrival: RANGE_BAND_UNSPECIFIED, symbolsLeft: {threats: 1}}
- name: a despair buys the maximum and half as much again
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {despairs: 1}}, purchases: [{effect: long_calculation}]}}
  expect: {calculationRounds: 12, symbolsLeft: {despairs: 0}}
- name: two despairs treble the maximum
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {despairs: 2}}, purchases: [{effect: very_long_calculation}]}}
  expect: {calculationRounds: 24, symbolsLeft: {despairs: 0}}

# Travel
- name: extra successes bring the arrival nearer
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 3}}, purchases: [{effect: nearer_arrival, times: 2}]}}
  expect: {arrival: RANGE_BAND_CLOSE, symbolsLeft: {extraSuccesses: 0}}
- name: each advantage takes a tenth off the journey
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, netAdvantages: 3}}, purchases: [{effect: shorter_travel, times: 3}]}}
  expect: {travelMinutes: 1722, symbolsLeft: {advantages: 0}}
- name: a triumph buys the minimum journey
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, triumphs: 1}}, purchases: [{effect: minimum_travel}]}}
  expect: {travelMinutes: 600, symbolsLeft: {triumphs: 0}}
- name: or a minor route
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, triumphs: 1}}, purchases: [{effect: minor_route}]}}
  expect: {events: [{effect: minor_route, table: SPEND_TABLE_TRAVEL}], ship: {foundRoutes: [{origin: Corellia, destination: Kessel, charts: CHARTS_MINOR_ROUTE}]}, symbolsLeft: {triumphs: 0}}
- name: or a discovery
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, triumphs: 1}}, purchases: [{effect: minor_discovery}]}}
  expect: {events: [{effect: minor_discovery, table: SPEND_TABLE_TRAVEL}], symbolsLeft: {triumphs: 0}}
- name: two triumphs find a major route
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, triumphs: 2}}, purchases: [{effect: major_route}]}}
  expect: {events: [{effect: major_route, table: SPEND_TABLE_TRAVEL}], ship: {foundRoutes: [{charts: CHARTS_MAJOR_ROUTE}]}, symbolsLeft: {triumphs: 0}}
- name: or a greater discovery
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, triumphs: 2}}, purchases: [{effect: major_discovery}]}}
  expect: {events: [{effect: major_discovery, table: SPEND_TABLE_TRAVEL}], symbolsLeft: {triumphs: 0}}
- name: each threat adds a tenth, or a range band
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, netAdvantages: -3}}, purchases: [{effect: longer_travel, times: 2}, {effect: farther_arrival}]}}
  expect: {travelMinutes: 2952, arrival: RANGE_BAND_LONG, symbolsLeft: {threats: 0}}
- name: a despair pulls the ship out among asteroids
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, despairs: 1}, arrival: long}, purchases: [{effect: asteroid_field}]}}
  expect: {events: [{effect: asteroid_field, table: SPEND_TABLE_TRAVEL}], pulledOut: true, arrival: RANGE_BAND_UNSPECIFIED, symbolsLeft: {despairs: 0}}
- name: or by an Interdictor
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, despairs: 1}, arrival: long}, purchases: [{effect: interdictor}]}}
  expect: {events: [{effect: interdictor, table: SPEND_TABLE_TRAVEL}], pulledOut: true, arrival: RANGE_BAND_UNSPECIFIED, symbolsLeft: {despairs: 0}}
- name: or brings it to medium range of pirates
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, despairs: 1}, arrival: long}, purchases: [{effect: pirates}]}}
  expect: {events: [{effect: pirates, table: SPEND_TABLE_TRAVEL}], pulledOut: false, arrival: RANGE_BAND_MEDIUM, symbolsLeft: {despairs: 0}}
- name: or of a battle
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, despairs: 1}, arrival: long}, purchases: [{effect: near_battle}]}}
  expect: {events: [{effect: near_battle, table: SPEND_TABLE_TRAVEL}], pulledOut: false, arrival: RANGE_BAND_MEDIUM, symbolsLeft: {despairs: 0}}
- name: two despairs pull it out in a large field
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, despairs: 2}, arrival: long}, purchases: [{effect: large_asteroid_field}]}}
  expect: {events: [{effect: large_asteroid_field, table: SPEND_TABLE_TRAVEL}], pulledOut: true, arrival: RANGE_BAND_UNSPECIFIED, symbolsLeft: {despairs: 0}}
- name: or drop it inside a battle
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, despairs: 2}, arrival: long}, purchases: [{effect: inside_battle}]}}
  expect: {events: [{effect: inside_battle, table: SPEND_TABLE_TRAVEL}], pulledOut: false, arrival: RANGE_BAND_CLOSE, symbolsLeft: {despairs: 0}}
- name: or into a trap
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, despairs: 2}, arrival: long}, purchases: [{effect: obligation_trap}]}}
  expect: {events: [{effect: obligation_trap, table: SPEND_TABLE_TRAVEL}], pulledOut: false, arrival: RANGE_BAND_LONG, symbolsLeft: {despairs: 0}}

# Equipment
- name: two threats upset the navicomputer
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netAdvantages: -2}}, purchases: [{effect: minor_upset}]}}
  expect: {ship: {upset: {setback: 1, minutesLeft: 10}}, symbolsLeft: {threats: 0}}
- name: or strain the ship
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, netAdvantages: -2}}, ship: {systemStrain: 3}, purchases: [{effect: minor_turbulence}]}}
  expect: {ship: {systemStrain: 5}, symbolsLeft: {threats: 0}}
- name: four threats upset it badly
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netAdvantages: -4}}, purchases: [{effect: major_upset}]}}
  expect: {ship: {upset: {setback: 2, minutesLeft: 10}}, symbolsLeft: {threats: 0}}
- name: or strain the ship more
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {netSuccesses: 1, netAdvantages: -5}}, purchases: [{effect: major_turbulence}]}}
  expect: {ship: {systemStrain: 4}, symbolsLeft: {threats: 1}}
- name: a despair damages the navicomputer
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {despairs: 1}}, purchases: [{effect: navicomputer_damaged}]}}
  expect: {ship: {navicomputer: NAVICOMPUTER_DAMAGED}, symbolsLeft: {despairs: 0}}
- name: two damage it critically
  route: *spend
  request: {spending: {plot: {<<: *plot, result: {despairs: 2}}, purchases: [{effect: navicomputer_critical}]}}
  expect: {ship: {navicomputer: NAVICOMPUTER_CRITICAL}, symbolsLeft: {despairs: 0}}
