- name: both packs are listed
  route: GET /v1/shadowrun/packs
  expect: {packs: [{name: house}, {name: sr4a, extends: house}]}

- name: the book's switches carry their origin
  route: GET /v1/shadowrun/rules?options.pack=sr4a
  expect: {rules: {glitch: {exactShareCounts: true, origin: ORIGIN_BASE}, dice: {origin: ORIGIN_HOUSE}}}

- name: one switch can be thrown alone
  route: /v1/shadowrun/rules:merge
  request: {houseRules: {glitch: {exactShareCounts: true}}}
  expect: {rules: {glitch: {exactShareCounts: true, criticalOnFailure: true, origin: ORIGIN_GROUP}}}

- name: fours can be hits
  rules: [SR-1]
  route: /v1/shadowrun/tests:roll
  request: {test: {pool: 2}, houseRules: {dice: {hitFrom: 4}}, dice: {faces: [4, 3]}}
  expect: {hits: 1}

- name: a one cannot be a hit
  route: /v1/shadowrun/rules:merge
  request: {houseRules: {glitch: {facesUpTo: 5}}}
  refused: INVALID_ARGUMENT
  mentions: [houseRules.glitch.facesUpTo]

- name: the catalogue of actions
  route: GET /v1/shadowrun/actions
  expect: {budget: {simpleActions: 2}}

- name: the texts
  route: GET /v1/shadowrun/texts?options.language=fr
  expect: {language: fr, texts: {rating.pilot: Autopilote}}
