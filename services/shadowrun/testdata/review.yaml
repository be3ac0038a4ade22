- name: a runner's tracks and wounds
  rules: [SR-8]
  route: /v1/shadowrun/sheets:review
  request: {sheet: {runner: {body: 3, willpower: 5, physicalDamage: 4}}}
  expect: {figures: {condition: {physicalTrack: 10, stunTrack: 11, woundModifier: -1, health: HEALTH_ACTIVE}}}

- name: five points of Edge 2
  route: /v1/shadowrun/sheets:review
  request: {sheet: {runner: {edge: 2, edgePoints: 5}}}
  refused: INVALID_ARGUMENT
  mentions: [sheet.runner.edgePoints]

- name: hits before any roll
  route: /v1/shadowrun/sheets:review
  request: {sheet: {progress: {hits: 2}}}
  refused: INVALID_ARGUMENT
  mentions: [sheet.progress.rolls]

- name: combatants that only name their sheets have no order yet
  route: /v1/shadowrun/sheets:review
  request: {sheet: {combat: {combatants: [{runner: {sheetId: a}}, {runner: {sheetId: b}}]}}}
  expect: {figures: {order: null}}

- name: a combat's id and its runners' come back
  route: /v1/shadowrun/initiatives:roll
  request: {initiative: {combat: {sheetId: fight, combatants: [{runner: {name: Kit, reaction: 1, sheetId: a}}]}}, dice: {faces: [5]}}
  expect: {combat: {sheetId: fight, combatants: [{runner: {sheetId: a}}]}}
  as: turn

- name: whose place it is
  route: /v1/shadowrun/sheets:review
  request: {sheet: {combat: "$turn.combat"}}
  expect: {figures: {order: {acting: [Kit]}}}

- name: an extended test's id comes back, but not on the state before its roll
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 1, threshold: 4, progress: {sheetId: task}, runner: {edge: 1, edgePoints: 1}}, dice: {faces: [2]}}
  expect: {progress: {sheetId: task}, rolled: {interval: {before: {sheetId: ""}}}}
  as: task

- name: and after Edge
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$task.rolled", runner: "$task.runner", edgeUse: reroll}, dice: {faces: [5]}}
  expect: {progress: {sheetId: task, hits: 1}}

- name: the summary says how a runner stands
  rules: [SR-8]
  route: /v1/shadowrun/sheets:review
  request: {sheet: {runner: {name: Kit, body: 3, physicalDamage: 4, edge: 3, edgePoints: 1}}}
  expect: {report: {summary: "Kit: still standing, Physical 4/10, Stun 0/8, Edge 1/3"}}

- name: and leaves out Edge if there is none
  rules: [SR-8]
  route: /v1/shadowrun/sheets:review
  request: {sheet: {runner: {name: Guard, stunDamage: 8}}}
  expect: {report: {summary: "Guard: knocked out, Physical 0/8, Stun 8/8"}}

- name: how a vehicle stands
  rules: [SR-8]
  route: /v1/shadowrun/sheets:review
  request: {sheet: {vehicle: {name: Drone, body: 2, damage: 9}}}
  expect: {report: {summary: "Drone: wrecked, damage 9/9"}}

- name: how an extended test stands
  route: /v1/shadowrun/sheets:review
  request: {sheet: {progress: {rolls: 1, hits: 3}}}
  expect: {report: {summary: "Extended test: 3 hits after 1 roll"}}
