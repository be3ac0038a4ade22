- name: a pilot's dice
  rules: [AST-2]
  route: /v1/astrogation/sheets:review
  request: {sheet: {pilot: {name: Kira, intellect: 3, astrogation: 1, galaxyMapper: 2, strain: 4}}}
  expect:
    report: {summary: Kira rolls 1 proficiency and 2 ability dice}
    figures: {ship: null, pilot: {pool: {proficiency: 1, ability: 2}, setbackRemoved: 2, strain: 4}}

- name: what a battered ship adds to every jump
  rules: [AST-5, AST-8]
  route: /v1/astrogation/sheets:review
  request: {sheet: {ship: {navicomputer: damaged, damage: light, hyperdriveClass: 8, upset: {setback: 2, minutesLeft: 7}}}}
  expect: {figures: {ship: {canJump: true, addedDice: {difficulty: 3, setback: 3}, hyperdriveClass: 8, upsetMinutesLeft: 7}}}

- name: a ship past its threshold is a possible sheet, since it can be repaired
  route: /v1/astrogation/sheets:review
  request: {sheet: {ship: {systemStrain: 9, systemStrainThreshold: 8}}}
  expect: {figures: {ship: {canJump: false, systemStrain: 9, hyperdriveClass: 1}}}

- name: a hyperdrive of class 0
  route: /v1/astrogation/sheets:review
  request: {sheet: {ship: {hyperdriveClass: 0}}}
  refused: INVALID_ARGUMENT
  mentions: sheet.ship.hyperdriveClass

- name: a jump returns both sheets' ids
  route: /v1/astrogation/jumps:roll
  request:
    jump:
      pilot: {sheetId: p1, intellect: 1}
      ship: {sheetId: s1}
      route: {originCharts: major route, destinationCharts: major route, distance: system}
    dice: {faces: [2, 1]}
  expect: {pilot: {sheetId: p1}, ship: {sheetId: s1}}
  as: jump

- name: so does spending
  route: /v1/astrogation/symbols:spend
  request: {spending: {plot: $jump.plot, ship: $jump.ship}}
  expect: {ship: {sheetId: s1}}

- name: and maintenance
  route: /v1/astrogation/ships:maintain
  request: {maintenance: {ship: $jump.ship}}
  expect: {ship: {sheetId: s1}}
