- name: each die shows its face, and symbols cancel
  rules: [AST-1]
  route: &roll /v1/astrogation/pools:roll
  request: {check: {notation: ygbrpk}, dice: {faces: [7, 4, 1, 8, 7, 3]}}
  expect:
    success: true
    result: {netSuccesses: 1, netAdvantages: -2, triumphs: 0, despairs: 0}
    report: {summary: "Success: 1 success, 2 threats"}
    dice:
      - {kind: DIE_KIND_PROFICIENCY, face: 7, symbols: [SYMBOL_SUCCESS, SYMBOL_ADVANTAGE]}
      - {kind: DIE_KIND_ABILITY, face: 4, symbols: [SYMBOL_SUCCESS, SYMBOL_SUCCESS]}
      - {kind: DIE_KIND_BOOST, face: 1, symbols: []}
      - {kind: DIE_KIND_CHALLENGE, face: 8, symbols: [SYMBOL_FAILURE, SYMBOL_THREAT]}
      - {kind: DIE_KIND_DIFFICULTY, face: 7, symbols: [SYMBOL_THREAT, SYMBOL_THREAT]}
      - {kind: DIE_KIND_SETBACK, face: 3, symbols: [SYMBOL_FAILURE]}

- name: a triumph alone succeeds, in French
  route: *roll
  request: {check: {notation: 1 dé de Maîtrise}, options: {language: fr}, dice: {faces: [12]}}
  expect:
    dice: [{symbols: [SYMBOL_TRIUMPH]}]
    report: {summary: "Réussite\u00a0: 1 succès, 1 triomphe"}

- name: the game master's symbols are summed with the rolled ones
  rules: [AST-1, AST-2]
  route: *roll
  request:
    check: {notation: gp, adjustments: [{label: Omen, addSymbols: {triumphs: 1, successes: 1, threats: 2}}]}
    dice: {faces: [5, 2]}
  expect: {result: {netSuccesses: 1, netAdvantages: -1, triumphs: 1}, success: true}
  steps: [pool.symbols.detailed]

- name: a removed despair takes its failure along, and a threat that was not rolled gives no advantage
  route: *roll
  request: {check: {notation: gr, adjustments: [{removeSymbols: {despairs: 1, threats: 3}}]}, dice: {faces: [2, 12]}}
  expect: {result: {netSuccesses: 1, netAdvantages: 0, despairs: 0}}

- name: a house rule lets triumphs and despairs cancel
  route: *roll
  request: {check: {notation: yyr}, houseRules: {symbols: {triumphsCancelDespairs: true}}, dice: {faces: [12, 12, 12]}}
  expect: {result: {netSuccesses: 1, triumphs: 1, despairs: 0}}

- name: table dice are asked for kind by kind
  route: *roll
  request: {check: {notation: yppp}, dice: {faces: [3, 1]}}
  refused: FAILED_PRECONDITION
  mentions: [MORE_DICE_NEEDED, 2 more d8, difficulty]

- name: the odds of one boost die against one setback die
  route: &odds /v1/astrogation/pools:odds
  request: {check: {pool: {boost: 1, setback: 1}}}
  expect:
    odds:
      success: 0.2222222222
      advantage: 0.3888888889
      threat: 0.1666666667
      netSuccesses: [{value: -1, chance: 0.2222222222}, {value: 0, chance: 0.5555555556}, {value: 1, chance: 0.2222222222}]
      netAdvantages: [{value: -1, chance: 0.1666666667}, {value: 0, chance: 0.4444444444}, {value: 1, chance: 0.2777777778}, {value: 2, chance: 0.1111111111}]
      grid:
        minNetSuccesses: -1
        minNetAdvantages: -1
        rows:
          - chances: [0, 0.1111111111, 0.0555555556, 0.0555555556]
          - chances: [0.1111111111, 0.2222222222, 0.1666666667, 0.0555555556]
          - chances: [0.0555555556, 0.1111111111, 0.0555555556, 0]
      joint: []

- name: the joint distribution, with an added despair
  route: *odds
  request: {check: {notation: k, adjustments: [{addSymbols: {despairs: 1}}]}, withJoint: true}
  expect:
    odds:
      despair: 1
      joint:
        - {result: {netSuccesses: -2, netAdvantages: 0, despairs: 1}, chance: 0.3333333333}
        - {result: {netSuccesses: -1, netAdvantages: -1, despairs: 1}, chance: 0.3333333333}
        - {result: {netSuccesses: -1, netAdvantages: 0, despairs: 1}, chance: 0.3333333333}

- name: a joint distribution past its limit
  route: *odds
  request: {check: {notation: 8y 8r}, withJoint: true}
  refused: INVALID_ARGUMENT
  mentions: [TOO_COSTLY, "10000"]

- name: richer faces past the limit of odds
  route: *odds
  request:
    check: {notation: 20y 20g 20b}
    houseRules: {dice: [{id: ability, table: {faces: [{}, {successes: 2, advantages: 2, triumphs: 1}]}}]}
  refused: INVALID_ARGUMENT
  mentions: [TOO_COSTLY, "260000"]

- name: no dice at all never succeed
  route: *odds
  request: {check: {pool: {}}}
  expect: {odds: {success: 0, grid: {rows: [{chances: [1]}]}}}

- {name: sixty dice roll, route: *roll, request: {check: {notation: 20y 20g 20k}, dice: {seed: a}}, expect: {pool: {setback: 20}}}
- {name: sixty-one do not, route: *roll, request: {check: {pool: {ability: 20, boost: 20, setback: 20, challenge: 1}}}, refused: INVALID_ARGUMENT, mentions: [check.pool, "60"]}
- {name: twenty-one of a kind, route: *odds, request: {check: {notation: 21g}}, refused: INVALID_ARGUMENT, mentions: [check.notation, "20", ability]}
- {name: an adjustment past the limit, route: *odds, request: {check: {notation: 20k, adjustments: [{addDice: {setback: 1}}]}}, refused: INVALID_ARGUMENT, mentions: setback}
- {name: too many symbols, route: *odds, request: {check: {notation: g, adjustments: [{addSymbols: {threats: 100}}, {addSymbols: {threats: 1}}]}}, refused: INVALID_ARGUMENT, mentions: [check.adjustments, "100"]}
- {name: colours and initials together, route: *odds, request: {check: {notation: yyd}}, refused: INVALID_ARGUMENT, mentions: is an initial}
- {name: a letter of both notations, route: *odds, request: {check: {notation: 3p}}, refused: INVALID_ARGUMENT, mentions: [difficulty dice by colour, proficiency dice by initial]}
- {name: both a pool and a notation, route: *odds, request: {check: {notation: y, pool: {boost: 1}}}, refused: INVALID_ARGUMENT, mentions: check.notation}
- {name: neither, route: *odds, request: {check: {}}, refused: INVALID_ARGUMENT, mentions: give the dice}
