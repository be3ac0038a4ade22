- name: hours and minutes are written as in the other games
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 1, threshold: 1, interval: 3, timeUnit: hours, rushed: true}, dice: {faces: [5]}, options: {language: fr}}
  expect: {report: {summary: "1 sur 1 après 1 jet et 1 h 30 min : réussite"}}

- name: minutes add up to hours
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 1, threshold: 1, interval: 125, timeUnit: minutes}, dice: {faces: [5]}, options: {language: fr}}
  expect: {report: {summary: "1 sur 1 après 1 jet et 2 h 5 min : réussite"}}

- name: a fraction of a minute stays one
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 1, threshold: 1, interval: 1, timeUnit: minutes, rushed: true}, dice: {faces: [5]}, options: {language: fr}}
  expect: {report: {summary: "1 sur 1 après 1 jet et 0,5 min : réussite"}}

- name: one day is singular
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 1, threshold: 1, interval: 1, timeUnit: days}, dice: {faces: [5]}, options: {language: en}}
  expect: {report: {summary: "1 of 1 after 1 roll and 1 day: success"}}

- name: a day and a half is plural in English
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 1, threshold: 1, interval: 3, timeUnit: days, rushed: true}, dice: {faces: [5]}, options: {language: en}}
  expect: {report: {summary: "1 of 1 after 1 roll and 1.5 days: success"}}

- name: a day and a half is singular in French
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 1, threshold: 1, interval: 3, timeUnit: days, rushed: true}, dice: {faces: [5]}, options: {language: fr}}
  expect: {report: {summary: "1 sur 1 après 1 jet et 1,5 jour : réussite"}}

- name: two combat turns are plural
  rules: [SR-3]
  route: /v1/shadowrun/extended-tests:roll
  request: {test: {pool: 1, threshold: 1, interval: 2, timeUnit: combat turns}, dice: {faces: [5]}, options: {language: fr}}
  expect: {report: {summary: "1 sur 1 après 1 jet et 2 tours de combat : réussite"}}
