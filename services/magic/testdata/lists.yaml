- name: a human warrior is given every reason against every list
  rules: [MAG-1, MAG-2]
  route: /v1/magic/lists:check
  request: {candidacy: {caster: {race: human, profession: warrior}}}
  expect:
    report: {summary: 6 of 15 lists may be learned}
    lists:
      - {list: animals, name: {en: Animals, fr: Animalier}, stat: STAT_INTUITION, allowed: true, obstacles: []}
      - {list: communication, stat: STAT_INTUITION, allowed: true}
      - {list: detection, stat: STAT_INTUITION, allowed: true}
      - {list: force, stat: STAT_INTELLIGENCE, allowed: false, obstacles: [OBSTACLE_RESTRICTED]}
      - {list: healer, stat: STAT_INTELLIGENCE, obstacles: [OBSTACLE_RESTRICTED]}
      - {list: herbalist, stat: STAT_INTELLIGENCE, allowed: true}
      - {list: illusionist, stat: STAT_INTUITION, obstacles: [OBSTACLE_CLOSED_TO_HUMANS]}
      - {list: lore, stat: STAT_INTELLIGENCE, obstacles: [OBSTACLE_RESTRICTED]}
      - {list: mage, stat: STAT_INTELLIGENCE, obstacles: [OBSTACLE_CLOSED_TO_HUMANS, OBSTACLE_RESTRICTED, OBSTACLE_OTHER_PROFESSION]}
      - {list: physical, stat: STAT_INTUITION, obstacles: [OBSTACLE_CLOSED_TO_HUMANS]}
      - {list: protection, stat: STAT_INTUITION, obstacles: [OBSTACLE_RESTRICTED]}
      - {list: pure_magic, stat: STAT_INTELLIGENCE, obstacles: [OBSTACLE_CLOSED_TO_HUMANS, OBSTACLE_RESTRICTED]}
      - {list: ranger, stat: STAT_INTELLIGENCE, allowed: true}
      - {list: songs, stat: STAT_INTELLIGENCE, obstacles: [OBSTACLE_CLOSED_TO_HUMANS, OBSTACLE_RESTRICTED]}
      - {list: tracker, stat: STAT_INTUITION, allowed: true}

- name: an elven mage may learn all, the Ranger list included
  rules: [MAG-2]
  route: /v1/magic/lists:check
  request: {candidacy: {caster: {race: noldo, profession: mage}}}
  expect: {report: {summary: 15 of 15 lists may be learned}}

- name: one spell-list point opens every restricted list but the mage's
  rules: [MAG-2]
  route: /v1/magic/lists:check
  request: {candidacy: {caster: {race: " ELFE sylvain", profession: rodeur}}, options: {language: fr}}
  expect: {report: {summary: 14 listes accessibles sur 15}}

- name: any human culture is human, even as a mage
  rules: [MAG-2]
  route: /v1/magic/lists:check
  request: {candidacy: {caster: {race: Dunedain, profession: mage}}}
  expect: {report: {summary: 10 of 15 lists may be learned}}

- name: a waiver opens only what it names
  rules: [MAG-2]
  route: /v1/magic/lists:check
  request: {candidacy: {caster: {race: human, profession: warrior}, waivers: [restricted]}}
  expect:
    lists: [{}, {}, {}, {list: force, allowed: true, waived: [OBSTACLE_RESTRICTED]}, {}, {}, {}, {},
      {list: mage, allowed: false, obstacles: [OBSTACLE_CLOSED_TO_HUMANS, OBSTACLE_OTHER_PROFESSION]}, {}, {}, {}, {}, {}, {}]
  steps: [obstacle.waived]

- name: a sheet states its own figures for another profession
  rules: [MAG-2]
  route: /v1/magic/casters:review
  request: {review: {caster: {level: 4, profession: Alchemist, spellListPoints: 3, baseSpellBonusPerLevel: 3}}}
  expect: {figures: {spellListPoints: 3, baseSpellBonus: 12, spellCap: 8}}

- name: an unknown profession without figures is a misspelling
  route: /v1/magic/lists:check
  request: {candidacy: {caster: {race: elf, profession: Animst}}}
  refused: INVALID_ARGUMENT
  mentions: [candidacy.caster.profession, animist, spellListPoints]

- name: a misspelt race does not pass for non-human
  route: /v1/magic/lists:check
  request: {candidacy: {caster: {race: humn}}}
  refused: INVALID_ARGUMENT
  mentions: [candidacy.caster.race, human]

- name: nor does a missing one
  route: /v1/magic/lists:check
  request: {candidacy: {caster: {profession: mage}}}
  refused: INVALID_ARGUMENT
  mentions: candidacy.caster.race

- name: a refusal to study gives every reason
  rules: [MAG-2]
  route: /v1/magic/studies:begin
  request:
    lesson:
      caster: &soldier {level: 1, race: human, profession: warrior}
      spell: &bolt {name: Bolt, list: Mage, difficulty: easy, baseCost: 2, duration: instant, range: 50 feet, area: one target}
  refused: FAILED_PRECONDITION
  mentions: [MAG-2, humans may not, restricted, only the Mage profession]

- name: the game master waives them all, and the working says so
  rules: [MAG-2]
  route: /v1/magic/studies:begin
  request: {lesson: {caster: *soldier, spell: *bolt, waivers: [closed to humans, restricted, other profession]}}
  expect: {hoursNeeded: 7, waived: [OBSTACLE_CLOSED_TO_HUMANS, OBSTACLE_RESTRICTED, OBSTACLE_OTHER_PROFESSION]}
  steps: [obstacle.waived]

- name: a pack bans a list by race and a spell by profession
  rules: [MAG-2]
  route: /v1/magic/studies:begin
  request:
    lesson: {caster: {race: dwarf, profession: mage}, spell: *bolt}
    houseRules: &bans
      bans:
        - {id: stubborn, list: mage, race: Nain}
        - {id: oath, spell: BOLT, profession: mage}
        - {id: elsewhere, spell: Bolt, race: elf, profession: bard}
  refused: FAILED_PRECONDITION
  mentions: [stubborn, oath]

- name: bans can be waived
  rules: [MAG-2]
  route: /v1/magic/studies:begin
  request: {lesson: {caster: {race: dwarf, profession: mage}, spell: *bolt, waivers: [banned]}, houseRules: *bans}
  expect: {waived: [OBSTACLE_BANNED]}

- name: a ban by race and profession needs both
  route: /v1/magic/studies:begin
  request: {lesson: {caster: {race: elf, profession: animist}, spell: {<<: *bolt, list: force}}, houseRules: *bans}
  expect: {waived: []}
