- name: the die for the time comes last, and face 1 is the minimum
  rules: [AST-6]
  route: &roll /v1/astrogation/jumps:roll
  request:
    jump: &jump
      pilot: {intellect: 1}
      route: &route {originCharts: major route, destinationCharts: major route, distance: two regions}
    dice: {faces: [2, 1, 1, 1]}
  expect:
    success: true
    calculationRounds: 5
    travelMinutes: 2460
    plot: {startingRounds: 5, hyperdriveClass: 1, arrival: RANGE_BAND_MEDIUM, result: {netSuccesses: 1}}
    report: {summary: "The pilot jumps into hyperspace after 5 rounds, for 41 h: 1 success"}

- name: a failed check still takes its time
  route: *roll
  request: {jump: *jump, dice: {faces: [1, 1, 1, 4]}}
  expect: {success: false, calculationRounds: 8, travelMinutes: 0}

- name: a time that is picked takes no die
  route: *roll
  request: {jump: {<<: *jump, startingRounds: 6}, dice: {faces: [2, 1, 1]}}
  expect: {calculationRounds: 6}

- name: a picked time keeps to the range
  route: *roll
  request: {jump: {<<: *jump, startingRounds: 9}}
  refused: INVALID_ARGUMENT
  mentions: [jump.startingRounds, "5", "8"]

- name: halved and rounded up, and only then 3 less
  route: *roll
  request:
    jump: {pilot: {intellect: 1, galaxyMapper: 1}, route: {<<: *route, distance: beyond one region}, emergency: true, startingRounds: 13}
    dice: {faces: [1, 1, 1, 1, 1]}
  expect: {calculationRounds: 4}

- name: the odds of the calculation time
  route: /v1/astrogation/jumps:odds
  request: {jump: {pilot: {intellect: 1, galaxyMapper: 1}, route: {<<: *route, distance: beyond one region}, emergency: true}}
  expect: {calculationRounds: [{value: 2, chance: 0.3333333333}, {value: 3, chance: 0.3333333333}, {value: 4, chance: 0.3333333333}]}

- {name: hours times class, route: &plan /v1/astrogation/jumps:plan, request: {jump: {<<: *jump, travelHours: 30, ship: {hyperdriveClass: 0.5}}}, expect: {travelMinutes: 900, travelMinutesRange: {min: 300, max: 2160}}}
- {name: part of a minute rounds up, route: *plan, request: {jump: {<<: *jump, travelHours: 10.01}}, expect: {travelMinutes: 601}}
- {name: a whole minute does not, route: *plan, request: {jump: {<<: *jump, travelHours: 50, ship: {hyperdriveClass: 1.1}}}, expect: {travelMinutes: 3300}}
- {name: never under the bottom of the range, route: *plan, request: {jump: {<<: *jump, travelHours: 2, ship: {hyperdriveClass: 2}}}, expect: {travelMinutes: 1200}, steps: [travel.floor]}

- name: bought rounds come before the floor
  rules: [AST-6]
  route: &spend /v1/astrogation/symbols:spend
  request:
    spending:
      plot: {result: {netSuccesses: 1, netAdvantages: -2}, distance: sector, startingRounds: 1, emergency: true}
      purchases: [{effect: slower_calculation, times: 2}]
  expect: {calculationRounds: 1}
  steps: [calculation.floor]

- name: a bought maximum is halved, hurried and shortened in turn
  route: *spend
  request:
    spending:
      plot: {result: {netSuccesses: 2, despairs: 1}, distance: beyond five regions, startingRounds: 21, galaxyMapper: true, emergency: true}
      purchases: [{effect: faster_calculation}, {effect: long_calculation}]
  expect: {calculationRounds: 15} # 25 and a half more is 38; halved, 19; less 3, less 1

- name: travel is rounded once, at the end
  route: *spend
  request:
    spending:
      plot: {result: {netSuccesses: 1, netAdvantages: -3}, distance: system, travelHours: 0.25}
      ship: {hyperdriveClass: 0.5}
      purchases: [{effect: longer_travel, times: 3}]
  expect: {travelMinutes: 10} # 7.5 and 30% more is 9.75; rounding twice would give 11

- name: shorter travel stops at the floor
  route: *spend
  request:
    spending:
      plot: {result: {netSuccesses: 1, netAdvantages: 12}, distance: sector, startingRounds: 2, hyperdriveClass: 2}
      purchases: [{effect: shorter_travel, times: 12}]
  expect: {travelMinutes: 1200}

- name: a journey too long to report
  route: *spend
  request:
    spending:
      plot: {result: {netSuccesses: 1, netAdvantages: -1000}, distance: system, travelHours: 10000, hyperdriveClass: 100}
      purchases: [{effect: longer_travel, times: 1000}]
  refused: INVALID_ARGUMENT
  mentions: "2147483647"
