- name: the whole sequence, against two targets and an object
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request:
    casting: {runner: &mage {magic: 3, willpower: 1, logic: 1, charisma: 2, tradition: hermetic, edge: 1, edgePoints: 1}, spellcasting: 1, foci: 1, totem: 1, boundSpirits: 1, visibility: -3, spells: [{kind: physical, drainModifier: 2, targets: [{runner: {body: 1, willpower: 5}}, {runner: {body: 1}, counterspelling: 2}, {threshold: 3}]}]}
    dice: {faces: [5, 5, 2, 2, 5, 5, 5, 5, 5, 2]}
  expect: {spells: [{force: 3, targets: [{affected: true, netHits: 1}, {affected: false}, {affected: false}], drain: 3, drainType: DAMAGE_TYPE_STUN, drainBoxes: 2}], runner: {stunDamage: 2}}
  as: cast

- name: Edge on drain
  rules: [SR-5, SR-10]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$cast.rolled", runner: "$cast.runner", role: drain, edgeUse: reroll}, dice: {faces: [5]}}
  expect: {runner: {stunDamage: 1, edgePoints: 0}}

- name: Force above Magic drains Physical, even if the spell fails, and a shaman resists with Charisma
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request:
    casting: {runner: {<<: *mage, tradition: shaman}, spellcasting: 1, spells: [{force: 5}]}
    dice: {faces: [2, 2, 2, 2, 2, 2, 2]}
  expect: {spells: [{verdict: {success: false}}], runner: {physicalDamage: 2}}

- name: Force stops at twice Magic
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request: {casting: {runner: *mage, spellcasting: 1, spells: [{force: 7}]}}
  refused: FAILED_PRECONDITION
  mentions: [SR-10]

- name: an unknown tradition
  route: /v1/shadowrun/spells:cast
  request: {casting: {runner: {magic: 1, tradition: hermetik}, spellcasting: 1, spells: [{}]}}
  refused: INVALID_ARGUMENT
  mentions: [casting.runner.tradition, hermetic]

- name: the house lands a spell on a tie
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request:
    casting: &bolt {runner: *mage, spellcasting: 1, spells: [{force: 1, drainModifier: -3, targets: [{runner: {willpower: 1}}]}]}
    dice: {faces: [5, 2, 2, 2, 5, 2, 2]}
  expect: {spells: [{targets: [{affected: true}], drain: 1}]}

- name: but not with no hit
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request: {casting: *bolt, dice: {faces: [2, 2, 2, 2, 2, 2, 2]}}
  expect: {spells: [{targets: [{affected: false}]}]}

- name: the book needs a net hit
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request: {casting: *bolt, options: {pack: sr4a}, dice: {faces: [5, 2, 2, 2, 5, 2, 2]}}
  expect: {spells: [{targets: [{affected: false}]}]}

- name: the house does not cap hits
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request: {casting: *bolt, dice: {faces: [5, 5, 5, 2, 5, 2, 2]}}
  expect: {spells: [{verdict: {hits: 3}}]}

- name: the book caps them at Force
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request: {casting: *bolt, options: {pack: sr4a}, dice: {faces: [5, 5, 5, 2, 5, 2, 2]}}
  expect: {spells: [{verdict: {hits: 1, success: false}}]}
  as: capped

- name: Edge dice go past the cap
  rules: [SR-5, SR-10]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$capped.rolled", runner: "$capped.runner", edgeUse: after roll}, options: {pack: sr4a}, dice: {faces: [5]}}
  expect: {spells: [{verdict: {hits: 2, success: true}}], runner: {stunDamage: 1}}

- name: beforehand too
  rules: [SR-5, SR-10]
  route: /v1/shadowrun/spells:cast
  request:
    casting: {runner: *mage, spellcasting: 1, spells: [{force: 1, edgeUse: before roll}]}
    options: {pack: sr4a}
    dice: {faces: [5, 5, 5, 2, 5, 2, 2]}
  expect: {spells: [{verdict: {hits: 2}}]}

- name: the house makes two spells need a hit more each, and drain comes last
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request:
    casting: &pair {runner: *mage, spellcasting: 1, spells: [{force: 2, dice: 3}, {force: 2}]}
    dice: {faces: [5, 5, 2, 5, 5, 2, 2, 2]}
  expect: {spells: [{verdict: {success: true}, drain: 1, drainBoxes: 0}, {verdict: {success: false}, drainBoxes: 1}]}

- name: the book raises their drain instead
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request: {casting: *pair, options: {pack: sr4a}, dice: {faces: [5, 5, 2, 5, 5, 2, 2, 2]}}
  expect: {spells: [{drain: 2}, {verdict: {success: true}, drain: 2}], runner: {stunDamage: 3}}

- name: each spell takes at least a die
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request: {casting: {runner: *mage, spellcasting: 1, spells: [{dice: 4}, {}]}}
  refused: FAILED_PRECONDITION
  mentions: [SR-10]

- name: a spell that fails is not sustained
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request: {casting: {runner: *mage, spellcasting: 1, spells: [{name: Armor, sustained: true}]}, dice: {faces: [2, 2, 2, 2, 5, 5]}}
  expect: {runner: {sustainedSpells: []}}
  as: fizzled

- name: until Edge lands it
  rules: [SR-5, SR-10]
  route: /v1/shadowrun/edge:spend
  request: {spending: {rolled: "$fizzled.rolled", runner: "$fizzled.runner", edgeUse: reroll}, dice: {faces: [5, 2, 2, 2]}}
  expect: {runner: {sustainedSpells: [Armor]}}
  as: held

- name: the house then takes two dice from casting and from drain
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request: {casting: &next {runner: "$held.runner", spellcasting: 1, spells: [{}]}, dice: {faces: [5, 2]}}
  expect: {spells: [{drainBoxes: 1}]}

- name: the book spares drain
  rules: [SR-10]
  route: /v1/shadowrun/spells:cast
  request: {casting: *next, options: {pack: sr4a}, dice: {faces: [5, 2, 5, 2]}}
  expect: {spells: [{drainBoxes: 0}]}

- name: dropping it
  rules: [SR-10]
  route: /v1/shadowrun/spells:drop
  request: {drop: {runner: "$held.runner", spellName: ARMOR}}
  expect: {runner: {sustainedSpells: []}}

- name: dropping what is not sustained
  rules: [SR-10]
  route: /v1/shadowrun/spells:drop
  request: {drop: {runner: *mage, spellName: Armor}}
  refused: FAILED_PRECONDITION
  mentions: [SR-10]

- name: the odds of a spell and of its drain
  rules: [SR-10]
  route: /v1/shadowrun/spells:odds
  request:
    casting: &weak {runner: {magic: 1, willpower: 1, tradition: hermetic}, spellcasting: 1, spells: [{targets: [{runner: {willpower: 1}}]}]}
  expect: {odds: {knockedOut: 0, spells: [{casting: {success: 0.555555555556}, targets: [{affected: 0.555555555556}], drain: [{value: 0, chance: 0.333333333333}, {value: 1, chance: 0.666666666667}]}]}}

# At Force 1 the target must miss: 5/9 of 2/3. Force 2 adds two hits against one: 1/9 of 1/3.
- name: each Force
  rules: [SR-10]
  route: /v1/shadowrun/spells:advise
  request: {casting: *weak, options: {pack: sr4a}}
  expect: {choices: [{force: 2, success: 0.407407407407, drainType: DAMAGE_TYPE_PHYSICAL, expectedDrain: 0.666666666667}, {force: 1, success: 0.37037037037, drainType: DAMAGE_TYPE_STUN}]}

- name: a target who burns Edge has four hits more than the spell
  rules: [SR-5, SR-10]
  route: /v1/shadowrun/spells:cast
  request:
    casting:
      runner: {magic: 1, tradition: hermetic}
      spellcasting: 1
      spells: [{targets: [{runner: {edge: 1, edgePoints: 1}, edgeUse: critical success}]}]
    dice: {faces: [5, 5]}
  expect: {spells: [{targets: [{affected: false, netHits: -4, resistance: {hits: 6, criticalSuccess: true}, runner: {edge: 0}}]}]}
