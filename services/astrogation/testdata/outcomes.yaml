- name: an instant micro-jump takes no time at all, and corrects the roll's line
  rules: [AST-6]
  route: /v1/astrogation/symbols:spend
  request:
    spending:
      plot: {result: {netSuccesses: 1, triumphs: 1}, distance: system, origin: Hoth, destination: Anoat}
      ship: {name: Heron, hyperdriveClass: 2}
      purchases: [{effect: micro_jump}]
  expect:
    calculationRounds: 0
    travelMinutes: 0
    report: {summary: "Correction (Instant micro-jump). Heron jumps (Hoth → Anoat) at once, and arrives at medium range"}

- name: after a failed check, advice offers only what needs no jump
  route: /v1/astrogation/symbols:advise
  request: {spending: {plot: &failed {result: {netAdvantages: -4, triumphs: 2}, distance: system, origin: A, destination: B}}}
  expect:
    crew: {offers: [{effect: faster_calculation}, {effect: minimum_calculation}], suggestion: []}
    gm: {offers: [{effect: slower_calculation}, {effect: major_upset}, {effect: minor_upset}], suggestion: [{effect: major_upset}]}

- name: a failed check buys no micro_jump
  rules: [AST-7]
  route: /v1/astrogation/symbols:spend
  request: {spending: {plot: *failed, purchases: [{effect: micro_jump}]}}
  refused: FAILED_PRECONDITION
  mentions: needs a jump

- name: a failed check buys no saved_calculation
  rules: [AST-7]
  route: /v1/astrogation/symbols:spend
  request: {spending: {plot: *failed, purchases: [{effect: saved_calculation}]}}
  refused: FAILED_PRECONDITION
  mentions: needs a jump

- name: a failed check buys no minor_turbulence
  rules: [AST-7]
  route: /v1/astrogation/symbols:spend
  request: {spending: {plot: *failed, purchases: [{effect: minor_turbulence}]}}
  refused: FAILED_PRECONDITION
  mentions: needs a jump

- name: a failed check buys no major_turbulence
  rules: [AST-7]
  route: /v1/astrogation/symbols:spend
  request: {spending: {plot: *failed, purchases: [{effect: major_turbulence}]}}
  refused: FAILED_PRECONDITION
  mentions: needs a jump
