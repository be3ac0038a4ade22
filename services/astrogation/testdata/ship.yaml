- name: a jump is rolled
  as: first
  route: /v1/astrogation/jumps:roll
  request:
    jump: &jump
      pilot: {intellect: 4, astrogation: 4}
      ship: {hyperdriveClass: 2, systemStrainThreshold: 10}
      route: &route {origin: Ord Mantell, destination: Ryloth, originCharts: minor route, destinationCharts: little traveled, distance: two regions}
      gmDestinyPoints: 1
    dice: {faces: [12, 12, 12, 1, 12, 7, 7, 2]}
  expect: {result: {netSuccesses: 2, netAdvantages: -4, triumphs: 3, despairs: 1}, calculationRounds: 6, travelMinutes: 4920}

- name: its symbols leave their marks on the ship
  as: spent
  rules: [AST-8]
  route: &spend /v1/astrogation/symbols:spend
  request:
    spending:
      plot: $first.plot
      ship: $first.ship
      purchases: [{effect: saved_calculation}, {effect: minor_route}, {effect: major_upset}, {effect: navicomputer_damaged}]
  expect:
    ship:
      navicomputer: NAVICOMPUTER_DAMAGED
      hyperdriveClass: 2
      systemStrainThreshold: 10
      upset: {setback: 2, minutesLeft: 10}
      savedCalculations: [{origin: Ord Mantell, destination: Ryloth}]
      foundRoutes: [{charts: CHARTS_MINOR_ROUTE}]

- name: saving a calculation does not shorten the jump that saved it
  route: *spend
  request: {spending: {plot: $spent.plot, ship: $spent.ship}}
  expect: {calculationRounds: 6}

- name: the next jump bears them all, however the names are typed, and rolls no die for its time
  rules: [AST-8]
  route: /v1/astrogation/jumps:roll
  request:
    jump: {pilot: {intellect: 1}, ship: $spent.ship, route: {<<: *route, origin: " ord-mantell", destination: RYLOTH}}
    dice: {faces: [2, 1, 1, 1, 1, 1, 1, 1]}
  expect: {pool: {ability: 1, boost: 1, difficulty: 4, setback: 2}, calculationRounds: 1, plot: {savedCalculation: true, startingRounds: null}}
  steps: [route.known, calculation.saved]

- name: the one round of a saved calculation may be typed in, though it is under the range
  rules: [AST-8]
  route: *spend
  request: {spending: {plot: {result: {netSuccesses: 1}, distance: two regions, savedCalculation: true, startingRounds: 1}}}
  expect: {calculationRounds: 1}

- name: the way back has the route, and not the calculation
  route: &plan /v1/astrogation/jumps:plan
  request: {jump: {pilot: {intellect: 1}, ship: $spent.ship, route: {<<: *route, origin: Ryloth, destination: Ord Mantell}}}
  expect: {pool: {boost: 0, difficulty: 4}, calculationRoundsRange: {min: 5, max: 8}}

- name: another journey has neither
  route: *plan
  request: {jump: {pilot: {intellect: 1}, ship: $spent.ship, route: {<<: *route, destination: Bespin}}}
  expect: {pool: {boost: 0, difficulty: 5}}

- name: a typed result finds the saved calculation too
  route: *spend
  request: {spending: {plot: {result: {netSuccesses: 1}, distance: two regions, origin: Ord Mantell, destination: Ryloth}, ship: $spent.ship}}
  expect: {calculationRounds: 1}

- name: a major route replaces a minor one, and damage never mends a navicomputer
  route: *spend
  request:
    spending:
      plot: {result: {netSuccesses: 1, netAdvantages: -2, triumphs: 2, despairs: 1}, distance: system, origin: B, destination: A}
      ship: {navicomputer: critical, upset: {setback: 2, minutesLeft: 3}, foundRoutes: [{origin: a, destination: b, charts: minor route}]}
      purchases: [{effect: major_route}, {effect: navicomputer_damaged}, {effect: minor_upset}]
  expect: {ship: {navicomputer: NAVICOMPUTER_CRITICAL, upset: {setback: 2, minutesLeft: 10}, foundRoutes: [{origin: B, charts: CHARTS_MAJOR_ROUTE}]}}

- name: without names the ship keeps nothing, and a step says so
  route: *spend
  request: {spending: {plot: {result: {netSuccesses: 1, triumphs: 2}, distance: system}, purchases: [{effect: saved_calculation}]}}
  expect: {ship: {savedCalculations: []}}
  steps: [ship.unnamed]

- name: an upset runs down
  as: later
  route: &maintain /v1/astrogation/ships:maintain
  request: {maintenance: {ship: $spent.ship, minutesPassed: 9}}
  expect: {ship: {upset: {setback: 2, minutesLeft: 1}, navicomputer: NAVICOMPUTER_DAMAGED}}

- name: and wears off, while the crew repairs the navicomputer
  route: *maintain
  request: {maintenance: {ship: $later.ship, minutesPassed: 1, repairNavicomputer: true}}
  expect: {ship: {upset: null, navicomputer: NAVICOMPUTER_WORKING, savedCalculations: [{destination: Ryloth}]}}
  steps: [ship.upset_over]

- {name: strain and damage are mended, route: *maintain, request: {maintenance: {ship: {systemStrain: 3, damage: heavy}, systemStrainRecovered: 5, repairDamage: true}}, expect: {ship: {systemStrain: 0, damage: DAMAGE_NONE}}}
- {name: nothing to repair, route: *maintain, request: {maintenance: {ship: {navicomputer: missing}, repairNavicomputer: true}}, refused: FAILED_PRECONDITION, mentions: AST-8}
- {name: a ship at its threshold jumps, route: *plan, request: {jump: {<<: *jump, ship: {systemStrain: 10, systemStrainThreshold: 10}}}, expect: {pool: {proficiency: 4}}}
- {name: one past it does not, route: *plan, request: {jump: {<<: *jump, ship: {systemStrain: 11, systemStrainThreshold: 10}}}, refused: FAILED_PRECONDITION, mentions: [AST-8, threshold of 10]}
- {name: a spent upset adds nothing, route: *plan, request: {jump: {<<: *jump, ship: {upset: {setback: 2}}}}, expect: {pool: {setback: 0}}}
