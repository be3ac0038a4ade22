# A rule pack, named after its file. Keep what you change and delete the rest:
# whatever is absent comes from the pack that it extends. A row is known by its
# id; a list of rows with no id is replaced whole.
game: astrogation
extends: house
rules:
  dice:
    - id: DIE_KIND_PROFICIENCY
      name: {en: Proficiency, fr: Maîtrise}
      color: {en: yellow, fr: jaune}
      color_letter: y
      initial: p
      table:
        faces:
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 1
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 1
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 2
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 2
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 1
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 1
            advantages: 1
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 1
            advantages: 1
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 1
            advantages: 1
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 2
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 2
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 1
            failures: 0
            threats: 0
            despairs: 0
    - id: DIE_KIND_ABILITY
      name: {en: Ability, fr: Aptitude}
      color: {en: green, fr: vert}
      color_letter: g
      initial: a
      table:
        faces:
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 1
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 1
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 2
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 1
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 1
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 1
            advantages: 1
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 2
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
    - id: DIE_KIND_BOOST
      name: {en: Boost, fr: Fortune}
      color: {en: blue, fr: bleu}
      color_letter: b
      initial: b
      table:
        faces:
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 1
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 1
            advantages: 1
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 2
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 1
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
    - id: DIE_KIND_CHALLENGE
      name: {en: Challenge, fr: Défi}
      color: {en: red, fr: rouge}
      color_letter: r
      initial: c
      table:
        faces:
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 1
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 1
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 2
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 2
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 1
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 1
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 1
            threats: 1
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 1
            threats: 1
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 2
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 2
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 1
    - id: DIE_KIND_DIFFICULTY
      name: {en: Difficulty, fr: Difficulté}
      color: {en: purple, fr: violet}
      color_letter: p
      initial: d
      table:
        faces:
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 1
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 2
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 1
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 1
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 1
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 2
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 1
            threats: 1
            despairs: 0
    - id: DIE_KIND_SETBACK
      name: {en: Setback, fr: Infortune}
      color: {en: black, fr: noir}
      color_letter: k
      initial: s
      table:
        faces:
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 1
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 1
            threats: 0
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 1
            despairs: 0
          - successes: 0
            advantages: 0
            triumphs: 0
            failures: 0
            threats: 1
            despairs: 0
  symbols: {successes_needed: 1, triumph_is_success: true, despair_is_failure: true, triumphs_cancel_despairs: false}
  crew:
    unskilled_help_boost: 1
    destiny_upgrades: 1
    max_destiny_points: 1
    galaxy_mapper_setback: 1
    galaxy_mapper_time_percent: 50
    master_starhopper_difficulty: 1
    master_starhopper_leaves: 1
    master_starhopper_strain: 2
    surplus_upgrade_adds_die: true
  charts:
    - id: CHARTS_MAJOR_ROUTE
      name: {en: Near a major route, fr: Près d’une route majeure}
      difficulty: 1
    - id: CHARTS_MINOR_ROUTE
      name: {en: Near a minor route, fr: Près d’une route mineure}
      difficulty: 2
    - id: CHARTS_LITTLE_TRAVELED
      name: {en: Little travelled, fr: Zone peu fréquentée}
      difficulty: 3
    - id: CHARTS_UNKNOWN_SPACE
      name: {en: Unknown space, fr: Espace inconnu}
      difficulty: 4
  distances:
    - id: DISTANCE_SYSTEM
      name: {en: Within the system, fr: Dans le système}
      minimum: {difficulty: 1}
      calculation_rounds: {min: 1, max: 1}
      travel_hours: {min: 0, max: 1}
    - id: DISTANCE_SECTOR
      name: {en: Within the sector, fr: Dans le secteur}
      minimum: {difficulty: 1}
      calculation_rounds: {min: 1, max: 4}
      travel_hours: {min: 10, max: 24}
    - id: DISTANCE_TWO_REGIONS
      name: {en: Within or between two regions, fr: Dans une région ou entre deux}
      minimum: {difficulty: 2}
      calculation_rounds: {min: 5, max: 8}
      travel_hours: {min: 10, max: 72}
    - id: DISTANCE_BEYOND_ONE_REGION
      name: {en: Beyond one region, fr: Au-delà d’une région}
      minimum: {difficulty: 3}
      calculation_rounds: {min: 9, max: 14}
      travel_hours: {min: 72, max: 168}
    - id: DISTANCE_BEYOND_THREE_REGIONS
      name: {en: Beyond three regions, fr: Au-delà de trois régions}
      minimum: {difficulty: 4}
      calculation_rounds: {min: 15, max: 20}
      travel_hours: {min: 168, max: 336}
    - id: DISTANCE_BEYOND_FIVE_REGIONS
      name: {en: Beyond five regions, fr: Au-delà de cinq régions}
      minimum: {difficulty: 5}
      calculation_rounds: {min: 21, max: 25}
      travel_hours: {min: 336, max: 504}
  base_difficulty: {summed: false}
  chart_ages:
    - id: CHART_AGE_CURRENT
      name: {en: Current, fr: À jour}
      adds:
        boost: 0
        challenge: 0
        difficulty: 0
        setback: 0
        difficulty_upgrades: 0
    - id: CHART_AGE_YEARS
      name: {en: Months to years, fr: Des mois ou des années}
      adds:
        boost: 0
        challenge: 0
        difficulty: 0
        setback: 1
        difficulty_upgrades: 0
    - id: CHART_AGE_DECADES
      name: {en: Decades, fr: Des décennies}
      adds:
        boost: 0
        challenge: 0
        difficulty: 0
        setback: 2
        difficulty_upgrades: 0
    - id: CHART_AGE_HALF_CENTURY
      name: {en: 50 to 100 years, fr: De 50 à 100 ans}
      adds:
        boost: 0
        challenge: 0
        difficulty: 0
        setback: 3
        difficulty_upgrades: 0
    - id: CHART_AGE_OVER_A_CENTURY
      name: {en: Over 100 years, fr: Plus de 100 ans}
      adds:
        boost: 0
        challenge: 0
        difficulty: 0
        setback: 3
        difficulty_upgrades: 1
    - id: CHART_AGE_NEVER_CHARTED
      name: {en: Never charted, fr: Zone jamais cartographiée}
      adds:
        boost: 0
        challenge: 0
        difficulty: 0
        setback: 3
        difficulty_upgrades: 2
  emergency:
    rounds_saved: 3
    adds:
      boost: 0
      challenge: 0
      difficulty: 1
      setback: 0
      difficulty_upgrades: 0
  navicomputers:
    - id: NAVICOMPUTER_WORKING
      name: {en: Working, fr: En état de marche}
      counts_as: NAVICOMPUTER_UNSPECIFIED
    - id: NAVICOMPUTER_DAMAGED
      name: {en: Damaged, fr: Endommagé}
      adds:
        boost: 0
        challenge: 0
        difficulty: 2
        setback: 0
        difficulty_upgrades: 0
      counts_as: NAVICOMPUTER_UNSPECIFIED
    - id: NAVICOMPUTER_CRITICAL
      name: {en: Critically damaged, fr: Gravement endommagé}
      counts_as: NAVICOMPUTER_MISSING
    - id: NAVICOMPUTER_MISSING
      name: {en: Missing, fr: Absent}
      adds:
        boost: 0
        challenge: 0
        difficulty: 3
        setback: 0
        difficulty_upgrades: 0
      counts_as: NAVICOMPUTER_UNSPECIFIED
  damages:
    - id: DAMAGE_NONE
      name: {en: None, fr: Aucune}
    - id: DAMAGE_LIGHT
      name: {en: Light, fr: Légères}
      adds:
        boost: 0
        challenge: 0
        difficulty: 1
        setback: 0
        difficulty_upgrades: 0
    - id: DAMAGE_HEAVY
      name: {en: Heavy, fr: Lourdes}
      adds:
        boost: 0
        challenge: 0
        difficulty: 2
        setback: 0
        difficulty_upgrades: 0
  arrivals:
    - id: RANGE_BAND_CLOSE
      name: {en: Close range, fr: Portée proche}
      adds:
        boost: 0
        challenge: 0
        difficulty: 0
        setback: 2
        difficulty_upgrades: 0
    - id: RANGE_BAND_SHORT
      name: {en: Short range, fr: Portée courte}
      adds:
        boost: 0
        challenge: 0
        difficulty: 0
        setback: 1
        difficulty_upgrades: 0
    - id: RANGE_BAND_MEDIUM
      name: {en: Medium range, fr: Portée moyenne}
    - id: RANGE_BAND_LONG
      name: {en: Long range, fr: Portée longue}
    - id: RANGE_BAND_EXTREME
      name: {en: Extreme range, fr: Portée extrême}
  hyperdrive:
    default_class: 1
    slow_above_class: 5
    adds:
      boost: 0
      challenge: 0
      difficulty: 0
      setback: 1
      difficulty_upgrades: 0
  circumstances: {max_difficulty: 0, default_arrival: RANGE_BAND_MEDIUM}
  time:
    min_rounds: 1
    micro_jump_rounds: 0
    fractions_round_up: true
    default_travel_percent: 50
    travel_change_percent: 10
    min_travel_percent: 100
    micro_jump_minutes: 0
  spends:
    - id: calculation_advantage
      table: SPEND_TABLE_CALCULATION
      price:
        extra_successes: 1
        advantages: 1
        triumphs: 0
        threats: 0
        despairs: 0
      repeatable: true
      effects:
        - id: faster_calculation
          name: {en: Faster calculation, fr: Calcul plus rapide}
          calculation_rounds: -1
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: ""
          suggestion_priority: 20
          needs_success: false
    - id: calculation_triumph
      table: SPEND_TABLE_CALCULATION
      price:
        extra_successes: 0
        advantages: 0
        triumphs: 1
        threats: 0
        despairs: 0
      repeatable: false
      effects:
        - id: minimum_calculation
          name: {en: Minimum calculation time, fr: Temps de calcul minimal}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_MINIMUM
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: calculation_time
          suggestion_priority: 50
          needs_success: false
        - id: micro_jump
          name: {en: Instant micro-jump, fr: Micro-saut instantané}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_MICRO_JUMP
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: calculation_time
          suggestion_priority: 100
          needs_success: true
    - id: calculation_two_triumphs
      table: SPEND_TABLE_CALCULATION
      price:
        extra_successes: 0
        advantages: 0
        triumphs: 2
        threats: 0
        despairs: 0
      repeatable: false
      effects:
        - id: saved_calculation
          name: {en: Calculation saved, fr: Calcul sauvegardé}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: true
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: ""
          suggestion_priority: 80
          needs_success: true
    - id: calculation_threat
      table: SPEND_TABLE_CALCULATION
      price:
        extra_successes: 0
        advantages: 0
        triumphs: 0
        threats: 1
        despairs: 0
      repeatable: true
      effects:
        - id: slower_calculation
          name: {en: Slower calculation, fr: Calcul plus lent}
          calculation_rounds: 1
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: ""
          suggestion_priority: 10
          needs_success: false
    - id: calculation_despair
      table: SPEND_TABLE_CALCULATION
      price:
        extra_successes: 0
        advantages: 0
        triumphs: 0
        threats: 0
        despairs: 1
      repeatable: false
      effects:
        - id: long_calculation
          name: {en: Drawn-out calculation, fr: Calcul laborieux}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_MAXIMUM
          calculation_extra_percent: 50
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: calculation_time
          suggestion_priority: 60
          needs_success: false
    - id: calculation_two_despairs
      table: SPEND_TABLE_CALCULATION
      price:
        extra_successes: 0
        advantages: 0
        triumphs: 0
        threats: 0
        despairs: 2
      repeatable: false
      effects:
        - id: very_long_calculation
          name: {en: Endless calculation, fr: Calcul interminable}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_MAXIMUM
          calculation_extra_percent: 200
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: calculation_time
          suggestion_priority: 85
          needs_success: false
    - id: travel_success
      table: SPEND_TABLE_TRAVEL
      price:
        extra_successes: 1
        advantages: 0
        triumphs: 0
        threats: 0
        despairs: 0
      repeatable: true
      effects:
        - id: nearer_arrival
          name: {en: Nearer arrival, fr: Arrivée plus près}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: -1
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: ""
          suggestion_priority: 10
          needs_success: false
    - id: travel_advantage
      table: SPEND_TABLE_TRAVEL
      price:
        extra_successes: 0
        advantages: 1
        triumphs: 0
        threats: 0
        despairs: 0
      repeatable: true
      effects:
        - id: shorter_travel
          name: {en: Shorter travel, fr: Voyage plus court}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: -1
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: ""
          suggestion_priority: 30
          needs_success: false
    - id: travel_triumph
      table: SPEND_TABLE_TRAVEL
      price:
        extra_successes: 0
        advantages: 0
        triumphs: 1
        threats: 0
        despairs: 0
      repeatable: false
      effects:
        - id: minimum_travel
          name: {en: Minimum travel time, fr: Temps de voyage minimal}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: true
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: ""
          suggestion_priority: 70
          needs_success: false
        - id: minor_route
          name: {en: Minor route found, fr: Découverte d’une route mineure}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_MINOR_ROUTE
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: true
          exclusive_group: ""
          suggestion_priority: 60
          needs_success: false
        - id: minor_discovery
          name: {en: 'New information, such as a planet', fr: 'Nouvelle information, comme une planète'}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: true
          exclusive_group: ""
          suggestion_priority: 40
          needs_success: false
    - id: travel_two_triumphs
      table: SPEND_TABLE_TRAVEL
      price:
        extra_successes: 0
        advantages: 0
        triumphs: 2
        threats: 0
        despairs: 0
      repeatable: false
      effects:
        - id: major_route
          name: {en: Major route found, fr: Découverte d’une route majeure}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_MAJOR_ROUTE
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: true
          exclusive_group: ""
          suggestion_priority: 90
          needs_success: false
        - id: major_discovery
          name: {en: Important new information, fr: Nouvelle information importante}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: true
          exclusive_group: ""
          suggestion_priority: 35
          needs_success: false
    - id: travel_threat
      table: SPEND_TABLE_TRAVEL
      price:
        extra_successes: 0
        advantages: 0
        triumphs: 0
        threats: 1
        despairs: 0
      repeatable: true
      effects:
        - id: longer_travel
          name: {en: Longer travel, fr: Voyage plus long}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 1
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: ""
          suggestion_priority: 20
          needs_success: false
        - id: farther_arrival
          name: {en: Farther arrival, fr: Arrivée plus loin}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 1
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: ""
          suggestion_priority: 15
          needs_success: false
    - id: travel_despair
      table: SPEND_TABLE_TRAVEL
      price:
        extra_successes: 0
        advantages: 0
        triumphs: 0
        threats: 0
        despairs: 1
      repeatable: false
      effects:
        - id: asteroid_field
          name: {en: Pulled out by an asteroid or debris field, fr: Sortie forcée par un champ d’astéroïdes ou de débris}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: true
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: true
          exclusive_group: ""
          suggestion_priority: 74
          needs_success: false
        - id: interdictor
          name: {en: Pulled out by an Interdictor, fr: Sortie forcée par un Interdictor}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: true
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: true
          exclusive_group: ""
          suggestion_priority: 72
          needs_success: false
        - id: pirates
          name: {en: Arrival near pirates, fr: Arrivée près de pirates}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_MEDIUM
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: true
          exclusive_group: ""
          suggestion_priority: 75
          needs_success: false
        - id: near_battle
          name: {en: Arrival near a battle, fr: Arrivée près d’une bataille}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_MEDIUM
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: true
          exclusive_group: ""
          suggestion_priority: 73
          needs_success: false
    - id: travel_two_despairs
      table: SPEND_TABLE_TRAVEL
      price:
        extra_successes: 0
        advantages: 0
        triumphs: 0
        threats: 0
        despairs: 2
      repeatable: false
      effects:
        - id: large_asteroid_field
          name: {en: Pulled out by a large asteroid or debris field, fr: Sortie forcée par un vaste champ d’astéroïdes ou de débris}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: true
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: true
          exclusive_group: ""
          suggestion_priority: 98
          needs_success: false
        - id: inside_battle
          name: {en: Arrival inside a battle, fr: Arrivée en pleine bataille}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_CLOSE
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: true
          exclusive_group: ""
          suggestion_priority: 100
          needs_success: false
        - id: obligation_trap
          name: {en: Arrival in a trap tied to an Obligation, fr: Arrivée dans un piège lié à une Obligation}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: true
          exclusive_group: ""
          suggestion_priority: 99
          needs_success: false
    - id: equipment_two_threats
      table: SPEND_TABLE_EQUIPMENT
      price:
        extra_successes: 0
        advantages: 0
        triumphs: 0
        threats: 2
        despairs: 0
      repeatable: false
      effects:
        - id: minor_upset
          name: {en: Navicomputer or astromech upset, fr: Navordinateur ou astromécano perturbé}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          upset: {setback: 1, minutes: 10}
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: ""
          suggestion_priority: 30
          needs_success: false
        - id: minor_turbulence
          name: {en: Turbulence, fr: Turbulences}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 2
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: ""
          suggestion_priority: 35
          needs_success: true
    - id: equipment_four_threats
      table: SPEND_TABLE_EQUIPMENT
      price:
        extra_successes: 0
        advantages: 0
        triumphs: 0
        threats: 4
        despairs: 0
      repeatable: false
      effects:
        - id: major_upset
          name: {en: Navicomputer or astromech badly upset, fr: Navordinateur ou astromécano très perturbé}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          upset: {setback: 2, minutes: 10}
          system_strain: 0
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: ""
          suggestion_priority: 40
          needs_success: false
        - id: major_turbulence
          name: {en: Heavy turbulence, fr: Fortes turbulences}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 4
          navicomputer: NAVICOMPUTER_UNSPECIFIED
          event: false
          exclusive_group: ""
          suggestion_priority: 45
          needs_success: true
    - id: equipment_despair
      table: SPEND_TABLE_EQUIPMENT
      price:
        extra_successes: 0
        advantages: 0
        triumphs: 0
        threats: 0
        despairs: 1
      repeatable: false
      effects:
        - id: navicomputer_damaged
          name: {en: Navicomputer or astromech damaged, fr: Navordinateur ou astromécano endommagé}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_DAMAGED
          event: false
          exclusive_group: ""
          suggestion_priority: 70
          needs_success: false
    - id: equipment_two_despairs
      table: SPEND_TABLE_EQUIPMENT
      price:
        extra_successes: 0
        advantages: 0
        triumphs: 0
        threats: 0
        despairs: 2
      repeatable: false
      effects:
        - id: navicomputer_critical
          name: {en: Navicomputer or astromech critically damaged, fr: Navordinateur ou astromécano gravement endommagé}
          calculation_rounds: 0
          calculation_time: CALCULATION_TIME_UNSPECIFIED
          calculation_extra_percent: 0
          saves_calculation: false
          travel_changes: 0
          minimum_travel: false
          arrival_bands: 0
          arrival: RANGE_BAND_UNSPECIFIED
          pulls_out: false
          found_route: CHARTS_UNSPECIFIED
          system_strain: 0
          navicomputer: NAVICOMPUTER_CRITICAL
          event: false
          exclusive_group: ""
          suggestion_priority: 90
          needs_success: false
  spending: {triumph_pays_advantage_effect: true, despair_pays_threat_effect: true, travel_needs_success: true, max_micro_jump_distance: DISTANCE_SYSTEM}
  ship:
    saved_rounds: 1
    saved_adds:
      boost: 1
      challenge: 0
      difficulty: 0
      setback: 0
      difficulty_upgrades: 0
    found_routes_improve_charts: true
    system_strain_prevents_jump: true
    upsets_add_up: false
