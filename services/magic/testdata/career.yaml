# One ranger's career: each case takes the sheet that an earlier one returned.
- name: begin a spell
  rules: [MAG-1, MAG-4]
  route: /v1/magic/studies:begin
  request:
    lesson:
      caster: {name: Hirgon, level: 3, race: dunadan, profession: ranger, intelligence: 75, intuition: 100}
      spell: &trail {name: Lire la piste, list: tracker, difficulty: medium, baseCost: 2, duration: minute, range: self, area: self,
        options: [{name: In the rain, cost: 1}]}
  expect: {hoursNeeded: 20, difficulty: DIFFICULTY_MEDIUM, figures: {maxPowerPoints: 0}, caster: {studies: [{hoursNeeded: 20, hoursDone: 0}], spells: []}}
  as: begun

- name: it cannot be begun twice
  rules: [MAG-4]
  route: /v1/magic/studies:begin
  request: {lesson: {caster: $begun.caster, spell: *trail}}
  refused: FAILED_PRECONDITION
  mentions: already studying

- name: one hour short
  rules: [MAG-4]
  route: /v1/magic/studies:advance
  request: {sitting: {caster: $begun.caster, hours: 19}}
  expect: {learned: false, hoursLeft: 1, hoursUnused: 0, caster: {studies: [{hoursDone: 19}]}}
  as: short

- name: it cannot be cast yet
  rules: [MAG-4]
  route: /v1/magic/spells:cast
  request: {casting: {caster: $short.caster, spellName: lire la piste}}
  refused: FAILED_PRECONDITION
  mentions: another 1 h of study

- name: not even written out
  route: /v1/magic/spells:cast
  request: {casting: {caster: $short.caster, spell: *trail}}
  refused: FAILED_PRECONDITION
  mentions: MAG-4

- name: but it can be priced
  route: /v1/magic/spells:price
  request: {casting: {caster: $short.caster, spellName: lire la piste}}
  expect: {cost: 2, risk: 0}

- name: the last hour learns it, and its list gives power points
  rules: [MAG-4]
  route: /v1/magic/studies:advance
  request: {sitting: {caster: $short.caster, spellName: LIRE-LA-PISTE, hours: 1}}
  expect:
    learned: true
    hoursUnused: 0
    figures: {maxPowerPoints: 9, newSpells: 1, spellCap: 2}
    caster: {name: Hirgon, studies: [], spells: [{learnedAtLevel: 3, granted: false, spell: {name: Lire la piste}}]}
  as: first

- name: it cannot be learned twice
  rules: [MAG-4]
  route: /v1/magic/studies:begin
  request: {lesson: {caster: $first.caster, spell: *trail}}
  refused: FAILED_PRECONDITION
  mentions: already learned

- name: a second study, on the other stat, changes no power points yet
  route: /v1/magic/studies:begin
  request: {lesson: {caster: $first.caster, spell: {<<: *trail, name: Poultice, list: herbalist, difficulty: easy}}}
  expect: {hoursNeeded: 7, figures: {maxPowerPoints: 9}}
  as: two

- name: a third study beside it
  route: /v1/magic/studies:begin
  request: {lesson: {caster: $two.caster, spell: {<<: *trail, name: Call, list: animals, difficulty: light}}}
  expect: {hoursNeeded: 12}
  as: three

- name: with two studies a sitting must name one
  route: /v1/magic/studies:advance
  request: {sitting: {caster: $three.caster, hours: 1}}
  refused: INVALID_ARGUMENT
  mentions: sitting.spellName

- name: and spell it
  route: /v1/magic/studies:advance
  request: {sitting: {caster: $three.caster, spellName: Poultise, hours: 1}}
  refused: INVALID_ARGUMENT
  mentions: Poultice

- name: the second spell meets the cap, leaves hours over, and brings the mean of two stats
  rules: [MAG-3, MAG-4]
  route: /v1/magic/studies:advance
  request: {sitting: {caster: $three.caster, spellName: poultice, hours: 10}}
  expect: {learned: true, hoursUnused: 3, figures: {newSpells: 2, spellCap: 2, maxPowerPoints: 6}}
  as: capped

- name: at the cap a study may begin, with a warning
  rules: [MAG-3]
  route: /v1/magic/studies:begin
  request: {lesson: &fourth {caster: $capped.caster, spell: {<<: *trail, name: Hide}}}
  expect: {hoursNeeded: 20}
  steps: [cap.delays]

- name: unless the group bars it
  route: /v1/magic/studies:begin
  request: {lesson: *fourth, houseRules: {rulings: {capBarsBeginning: true}}}
  refused: FAILED_PRECONDITION
  mentions: [MAG-3, cap of 2]

- name: at the cap a study still advances
  route: /v1/magic/studies:advance
  request: {sitting: {caster: $capped.caster, hours: 11}}
  expect: {learned: false, hoursLeft: 1}

- name: but does not finish
  rules: [MAG-3]
  route: /v1/magic/studies:advance
  request: {sitting: {caster: $capped.caster, hours: 12}}
  refused: FAILED_PRECONDITION
  mentions: MAG-3

- name: a granted spell skips the obstacles and the cap, and must still be studied
  rules: [MAG-4]
  route: /v1/magic/spells:grant
  request: {lesson: &gift {caster: $capped.caster, spell: {<<: *trail, name: Flame, list: mage, difficulty: hard}}}
  expect: {hoursNeeded: 35, caster: {studies: [{granted: false}, {granted: true}], spells: [{}, {}]}}
  steps: [grant.skips_obstacles, grant.skips_cap]
  as: granted

- name: a group may rule otherwise
  route: /v1/magic/spells:grant
  request: {lesson: *gift, houseRules: {rulings: {grantSkipsObstacles: false, grantCountsAgainstCap: true, capBarsBeginning: true}}}
  refused: FAILED_PRECONDITION
  mentions: [MAG-2, MAG-3]

- name: the granted spell is learned past the cap
  rules: [MAG-4]
  route: /v1/magic/studies:advance
  request: {sitting: {caster: $granted.caster, spellName: Flame, hours: 35}}
  expect: {learned: true, figures: {newSpells: 2}, caster: {spells: [{}, {}, {granted: true}]}}
  as: gifted

- name: a new level starts the count again
  rules: [MAG-3]
  route: /v1/magic/levels:gain
  request: {advancement: {caster: $gifted.caster}}
  expect: {caster: {level: 4, powerPoints: null, baseSpellBonus: null}, figures: {newSpells: 0, maxPowerPoints: 8, potential: 4}}
  as: higher

- name: so the waiting study finishes
  rules: [MAG-3]
  route: /v1/magic/studies:advance
  request: {sitting: {caster: $higher.caster, hours: 12}}
  expect: {learned: true, figures: {newSpells: 1}, caster: {spells: [{}, {}, {}, {learnedAtLevel: 4}]}}
  as: veteran

- name: a known spell is cast by name, with its option, from the points of the sheet
  rules: [MAG-5, MAG-6]
  route: /v1/magic/spells:cast
  request: {casting: {caster: $veteran.caster, spellName: lire la piste, scaling: {options: [in the rain]}}, dice: {}}
  expect: {cost: 3, success: true, caster: {powerPoints: 5}, report: {summary: Hirgon casts Lire la piste at level 3}}
  as: tired

- name: a misspelt name gets the nearest
  route: /v1/magic/spells:cast
  request: {casting: {caster: $veteran.caster, spellName: Flam}}
  refused: INVALID_ARGUMENT
  mentions: [casting.spellName, Flame]

- name: a full rest restores all
  rules: [MAG-5]
  route: /v1/magic/casters:rest
  request: {rest: {caster: $tired.caster}}
  expect: {caster: {powerPoints: 8}}

- name: a level adds to a stated bonus, and leaves stated points until a rest
  route: /v1/magic/levels:gain
  request: {advancement: {caster: {level: 1, profession: mage, baseSpellBonus: 7, intelligence: 95, lists: [force], powerPoints: 1}}}
  expect: {caster: {baseSpellBonus: 9, powerPoints: 1}, figures: {maxPowerPoints: 4}}

- name: no level lies past the limit
  route: /v1/magic/levels:gain
  request: {advancement: {caster: {level: 1000}}}
  refused: INVALID_ARGUMENT
  mentions: advancement.caster.level

- name: nor any bonus
  route: /v1/magic/levels:gain
  request: {advancement: {caster: {profession: bard, baseSpellBonus: 10000}}}
  refused: INVALID_ARGUMENT
  mentions: advancement.caster.baseSpellBonus
