- name: rows are the house rules', and their lost dice are marked apart
  route: GET /v1/astrogation/rules
  expect:
    rules:
      emergency: {roundsSaved: 3, origin: ORIGIN_HOUSE, adds: {difficulty: 1, origin: ORIGIN_BASE}}
      hyperdrive: {origin: ORIGIN_HOUSE, adds: {setback: 1, origin: ORIGIN_RULING}}
      navicomputers: [{origin: ORIGIN_HOUSE}, {adds: {origin: ORIGIN_RULING}}, {origin: ORIGIN_RULING}, {adds: {origin: ORIGIN_BASE}}]

- {name: one pack, route: GET /v1/astrogation/packs, expect: {packs: [{name: house}]}}
- {name: texts in French, route: "GET /v1/astrogation/texts?options.language=fr", expect: {texts: {band.close: proche}}}

- name: a corrected row is the group's own
  route: &merge /v1/astrogation/rules:merge
  request: {houseRules: {hyperdrive: {adds: {setback: 0, difficulty: 1}}}}
  expect: {rules: {hyperdrive: {origin: ORIGIN_HOUSE, adds: {setback: 0, difficulty: 1, origin: ORIGIN_GROUP}}}}

- name: a new row can be bought
  route: /v1/astrogation/symbols:spend
  request:
    spending: {plot: {result: {netSuccesses: 1, netAdvantages: -3}, distance: system}, purchases: [{effect: purrgil}]}
    houseRules: {spends: [{id: wildlife, table: travel, price: {threats: 3}, effects: [{id: purrgil, event: true, travelChanges: 5}]}]}
  expect: {travelMinutes: 45, events: [{effect: purrgil, name: {en: purrgil}}]}

- name: French colour letters
  route: /v1/astrogation/pools:odds
  request: {check: {notation: jjn}, houseRules: {dice: [{id: proficiency, colorLetter: J}, {id: setback, colorLetter: "n"}]}}
  expect: {pool: {proficiency: 2, setback: 1}}

- {name: a price for both sides, route: *merge, request: {houseRules: {spends: [{id: travel_advantage, price: {threats: 1}}]}}, refused: INVALID_ARGUMENT, mentions: "houseRules.spends[0].price"}
- {name: a free row, route: *merge, request: {houseRules: {spends: [{id: travel_advantage, price: {advantages: 0}}]}}, refused: INVALID_ARGUMENT, mentions: not in none}
- {name: one effect in two rows, route: *merge, request: {houseRules: {spends: [{id: equipment_despair, effects: [{id: Pirates}]}]}}, refused: INVALID_ARGUMENT, mentions: given twice}
- {name: a die removed, route: *merge, request: {houseRules: {dice: [{id: boost, removed: true}]}}, refused: INVALID_ARGUMENT, mentions: DIE_KIND_BOOST}
- {name: a die without faces, route: *merge, request: {houseRules: {dice: [{id: boost, table: {}}]}}, refused: INVALID_ARGUMENT, mentions: "houseRules.dice[0].table.faces"}
- {name: a threat on a boost die, route: *merge, request: {houseRules: {dice: [{id: boost, table: {faces: [{threats: 1}]}}]}}, refused: INVALID_ARGUMENT, mentions: their opposites}
- {name: one letter for two dice, route: *merge, request: {houseRules: {dice: [{id: setback, colorLetter: b}]}}, refused: INVALID_ARGUMENT, mentions: another die}
- {name: a digit for a letter, route: *merge, request: {houseRules: {dice: [{id: setback, initial: "6"}]}}, refused: INVALID_ARGUMENT, mentions: single letter}
- {name: an empty range, route: *merge, request: {houseRules: {distances: [{id: sector, calculationRounds: {min: 5}}]}}, refused: INVALID_ARGUMENT, mentions: "houseRules.distances[0].calculationRounds"}
- {name: states that count as each other, route: *merge, request: {houseRules: {navicomputers: [{id: missing, countsAs: critical}]}}, refused: INVALID_ARGUMENT, mentions: countsAs}
