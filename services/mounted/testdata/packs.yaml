- name: the marks of the house pack
  route: GET /v1/mounted/rules
  expect: {pack: {name: house, builtIn: true, isDefault: true}, rules: {defense: {origin: ORIGIN_HOUSE}, round: {origin: ORIGIN_BASE}, shots: {origin: ORIGIN_RULING}}}

- name: one pack
  route: GET /v1/mounted/packs
  expect: {packs: [{name: house, extends: ""}]}

- name: texts in French
  route: GET /v1/mounted/texts?options.language=fr
  expect: {language: fr, texts: {shot.total: "BO final {value}"}}

- name: a changed row is the group's own
  route: /v1/mounted/rules:merge
  request: {houseRules: {chargeCriticals: [{id: E, unbalancing: D}]}}
  expect: {rules: {chargeCriticals: [{id: SEVERITY_D, origin: ORIGIN_HOUSE}, {id: SEVERITY_E, unbalancing: SEVERITY_D, origin: ORIGIN_GROUP}]}}

- name: a table out of order
  route: /v1/mounted/rules:merge
  request: {houseRules: {activity: {columns: [{ridingActivity: 10}, {ridingActivity: 10}]}}}
  refused: INVALID_ARGUMENT
  mentions: "houseRules.activity.columns[1].ridingActivity"

- name: an empty range
  route: /v1/mounted/rules:merge
  request: {houseRules: {typeBonus: {min: 31}}}
  refused: INVALID_ARGUMENT
  mentions: houseRules.typeBonus

- name: a cell that is both
  route: /v1/mounted/rules:merge
  request: {houseRules: {maneuvers: {rows: [{light: {percent: 5, outcome: fall}}]}}}
  refused: INVALID_ARGUMENT
  mentions: not both
