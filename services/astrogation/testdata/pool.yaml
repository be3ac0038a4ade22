- name: the pool, its sources and its times
  rules: [AST-2, AST-3, AST-6]
  route: &plan /v1/astrogation/jumps:plan
  request:
    jump: &jump
      pilot: {intellect: 2, astrogation: 4}
      route: &route {originCharts: major route, destinationCharts: little traveled, distance: two regions}
  expect:
    pool: {proficiency: 2, ability: 2, boost: 0, challenge: 0, difficulty: 3, setback: 0}
    changes: [{source: DICE_SOURCE_PILOT, proficiency: 2, ability: 2}, {source: DICE_SOURCE_BASE_DIFFICULTY, difficulty: 3}]
    calculationRoundsRange: {min: 5, max: 8}
    travelMinutesRange: {min: 600, max: 4320}
    travelMinutes: 2460
    arrival: RANGE_BAND_MEDIUM

- name: every source at once, in order
  rules: [AST-2, AST-4, AST-5, AST-8]
  route: *plan
  request:
    jump:
      pilot: {intellect: 3, astrogation: 2, galaxyMapper: 2, masterStarhopper: true}
      ship:
        navicomputer: damaged
        damage: light
        hyperdriveClass: 8
        upset: {setback: 1, minutesLeft: 4}
        savedCalculations: [{origin: Corellia, destination: Kessel}]
      route: {<<: *route, chartAge: over a century, arrival: short, origin: Corellia, destination: Kessel}
      emergency: true
      help: unskilled
      crewDestinyPoints: 1
      gmDestinyPoints: 1
      useMasterStarhopper: true
      adjustments: [{label: Ion storm, addDice: {challenge: 1}, addSymbols: {threats: 1}, removeSymbols: {successes: 2}}]
  expect:
    pool: {proficiency: 3, ability: 0, boost: 2, challenge: 3, difficulty: 4, setback: 4}
    pilotStrain: 2
    addedSymbols: {threats: 1}
    removedSymbols: {successes: 2}
    changes:
      - {source: DICE_SOURCE_PILOT, proficiency: 2, ability: 1}
      - {source: DICE_SOURCE_BASE_DIFFICULTY, difficulty: 3}
      - {source: DICE_SOURCE_CHART_AGE, setback: 3, label: ""}
      - {source: DICE_SOURCE_EMERGENCY, difficulty: 1}
      - {source: DICE_SOURCE_NAVICOMPUTER, difficulty: 2}
      - {source: DICE_SOURCE_DAMAGE, difficulty: 1}
      - {source: DICE_SOURCE_ARRIVAL, setback: 1}
      - {source: DICE_SOURCE_HYPERDRIVE, setback: 1}
      - {source: DICE_SOURCE_UPSET, setback: 1}
      - {source: DICE_SOURCE_SAVED_CALCULATION, boost: 1}
      - {source: DICE_SOURCE_UNSKILLED_HELP, boost: 1}
      - {source: DICE_SOURCE_ADJUSTMENT, challenge: 1, label: Ion storm}
      - {source: DICE_SOURCE_CHART_AGE, challenge: 1, difficulty: -1}
      - {source: DICE_SOURCE_CREW_DESTINY, proficiency: 1, ability: -1}
      - {source: DICE_SOURCE_GM_DESTINY, challenge: 1, difficulty: -1}
      - {source: DICE_SOURCE_GALAXY_MAPPER, setback: -2}
      - {source: DICE_SOURCE_MASTER_STARHOPPER, difficulty: -1}

# AST-2
- {name: no skill means no proficiency, route: *plan, request: {jump: {<<: *jump, pilot: {intellect: 3}}}, expect: {pool: {proficiency: 0, ability: 3}}}
- name: a surplus upgrade adds a die, which the next one turns
  route: *plan
  request: {jump: {<<: *jump, adjustments: [{abilityUpgrades: 5, difficultyUpgrades: 4}]}}
  expect: {pool: {proficiency: 5, ability: 1, challenge: 3, difficulty: 1}}
- name: dice are added, upgraded, downgraded and removed in that order, however they are listed
  route: *plan
  request: {jump: {<<: *jump, adjustments: [{removeDice: {difficulty: 1}}, {difficultyDowngrades: 1}, {difficultyUpgrades: 4}, {addDice: {difficulty: 1}}]}}
  expect: {pool: {challenge: 3, difficulty: 0}}
- name: surplus downgrades and removals are ignored
  route: *plan
  request: {jump: {<<: *jump, adjustments: [{label: Fatigue, abilityDowngrades: 5, difficultyDowngrades: 2, removeDice: {boost: 2, difficulty: 9}}]}}
  expect: {pool: {proficiency: 0, ability: 4, boost: 0, challenge: 0, difficulty: 0}}
- name: skilled help takes the better of each figure
  route: *plan
  request: {jump: {<<: *jump, helper: {intellect: 3, astrogation: 1}}}
  expect: {pool: {proficiency: 3, ability: 1, boost: 0}}
  steps: [pilot.helped]
- {name: a helper who is no better gives a boost die, route: *plan, request: {jump: {<<: *jump, helper: {intellect: 2}}}, expect: {pool: {proficiency: 2, ability: 2, boost: 1}}}
- {name: a helper who stands by, route: *plan, request: {jump: {<<: *jump, helper: {intellect: 5}, help: none}}, expect: {pool: {proficiency: 2, ability: 2, boost: 0}}}
- {name: skilled help from nobody, route: *plan, request: {jump: {<<: *jump, help: skilled}}, refused: INVALID_ARGUMENT, mentions: jump.helper}
- {name: two Destiny points for the crew, rules: [AST-2], route: *plan, request: {jump: {<<: *jump, crewDestinyPoints: 2}}, refused: FAILED_PRECONDITION, mentions: AST-2}
- {name: two for the game master, route: *plan, request: {jump: {<<: *jump, gmDestinyPoints: 2}}, refused: FAILED_PRECONDITION, mentions: Destiny}
- name: Galaxy Mapper halves once, whatever its ranks
  route: *plan
  request: {jump: {pilot: {intellect: 2, galaxyMapper: 3}, route: {<<: *route, chartAge: decades}}}
  expect: {pool: {setback: 0}, calculationRoundsRange: {min: 3, max: 4}}
- name: Master Starhopper leaves the last die, and then costs nothing
  route: *plan
  request:
    jump: &hop
      pilot: {name: Hera, intellect: 2, masterStarhopper: true, strain: 3}
      route: &home {originCharts: major route, destinationCharts: major route, distance: system}
      useMasterStarhopper: true
  expect: {pool: {difficulty: 1}, pilotStrain: 0}
  steps: [starhopper.no_die]
- name: a challenge die is enough to leave
  route: /v1/astrogation/jumps:roll
  request: {jump: {<<: *hop, adjustments: [{addDice: {challenge: 1}}]}, dice: {faces: [1, 1, 1]}}
  expect: {pool: {challenge: 1, difficulty: 0}, pilot: {name: Hera, intellect: 2, masterStarhopper: true, strain: 5}}
- {name: it removes no red die, route: *plan, request: {jump: {<<: *hop, gmDestinyPoints: 1, adjustments: [{addDice: {challenge: 1}}]}}, expect: {pool: {challenge: 2, difficulty: 0}, pilotStrain: 0}}
- {name: a talent that the pilot lacks, route: *plan, request: {jump: {<<: *jump, useMasterStarhopper: true}}, refused: FAILED_PRECONDITION, mentions: Master Starhopper}

# AST-3
- {name: the origin is worst, route: *plan, request: {jump: {<<: *jump, route: {<<: *route, originCharts: unknown space}}}, expect: {pool: {difficulty: 4}}}
- {name: a minor route, route: *plan, request: {jump: {<<: *jump, route: {<<: *home, destinationCharts: minor route}}}, expect: {pool: {difficulty: 2}, calculationRoundsRange: {min: 1, max: 1}, travelMinutesRange: {min: 0, max: 60}}}
- {name: the sector, route: *plan, request: {jump: {<<: *jump, route: {<<: *home, distance: sector}}}, expect: {pool: {difficulty: 1}, calculationRoundsRange: {min: 1, max: 4}, travelMinutesRange: {min: 600, max: 1440}}}
- {name: two regions, route: *plan, request: {jump: {<<: *jump, route: {<<: *home, distance: two regions}}}, expect: {pool: {difficulty: 2}}}
- {name: beyond one region, route: *plan, request: {jump: {<<: *jump, route: {<<: *home, distance: beyond one region}}}, expect: {pool: {difficulty: 3}, calculationRoundsRange: {min: 9, max: 14}, travelMinutesRange: {min: 4320, max: 10080}}}
- {name: beyond three, route: *plan, request: {jump: {<<: *jump, route: {<<: *home, distance: beyond three regions}}}, expect: {pool: {difficulty: 4}, calculationRoundsRange: {min: 15, max: 20}, travelMinutesRange: {min: 10080, max: 20160}}}
- {name: beyond five, route: *plan, request: {jump: {<<: *jump, route: {<<: *home, distance: beyond five regions}}}, expect: {pool: {difficulty: 5}, calculationRoundsRange: {min: 21, max: 25}, travelMinutesRange: {min: 20160, max: 30240}}}
- {name: a house rule sums the three, route: *plan, request: {jump: *jump, houseRules: {baseDifficulty: {summed: true}}}, expect: {pool: {difficulty: 6}}}

# AST-4
- {name: charts some years old, route: *plan, request: {jump: {<<: *jump, route: {<<: *route, chartAge: years}}}, expect: {pool: {setback: 1, challenge: 0}}}
- {name: decades old, route: *plan, request: {jump: {<<: *jump, route: {<<: *route, chartAge: decades}}}, expect: {pool: {setback: 2, challenge: 0}}}
- {name: half a century old, route: *plan, request: {jump: {<<: *jump, route: {<<: *route, chartAge: half century}}}, expect: {pool: {setback: 3, challenge: 0}}}
- name: age upgrades the dice that circumstances have added
  rules: [AST-4]
  route: *plan
  request: {jump: {<<: *jump, emergency: true, route: {<<: *home, chartAge: never charted}}}
  expect: {pool: {challenge: 2, difficulty: 0, setback: 3}}

# AST-5
- {name: circumstances have no cap, rules: [AST-5], route: *plan, request: {jump: &wreck {<<: *jump, emergency: true, ship: {navicomputer: missing, damage: heavy}}}, expect: {pool: {difficulty: 9}}}
- {name: unless a house rule sets one, route: *plan, request: {jump: *wreck, houseRules: {circumstances: {maxDifficulty: 5}}}, expect: {pool: {difficulty: 5}}, steps: [difficulty.capped]}
- name: a critical navicomputer follows a correction to the missing one
  route: *plan
  request: {jump: {<<: *jump, ship: {navicomputer: critical}}, houseRules: {navicomputers: [{id: missing, adds: {difficulty: 1, setback: 2}}]}}
  expect: {pool: {difficulty: 4, setback: 2}}
- {name: close range, route: *plan, request: {jump: {<<: *jump, route: {<<: *route, arrival: close}}}, expect: {pool: {setback: 2}, arrival: RANGE_BAND_CLOSE}}
- {name: class 5 is not slow, route: *plan, request: {jump: {<<: *jump, ship: {hyperdriveClass: 5}}}, expect: {pool: {setback: 0}}}
- {name: class 5.5 is, route: *plan, request: {jump: {<<: *jump, ship: {hyperdriveClass: 5.5}}}, expect: {pool: {setback: 1}}}
- {name: class 0 is no class, route: *plan, request: {jump: {<<: *jump, ship: {hyperdriveClass: 0}}}, refused: INVALID_ARGUMENT, mentions: hyperdriveClass}
- {name: a removed row, route: *plan, request: {jump: *jump, houseRules: {charts: [{id: major route, removed: true}]}}, refused: INVALID_ARGUMENT, mentions: jump.route.originCharts}
