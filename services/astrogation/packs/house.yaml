game: astrogation
title: {en: French house rules for hyperspace astrogation, fr: Règles maison d’astrogation}
rules:
  # AST-1
  symbols: {successes_needed: 1, triumph_is_success: true, despair_is_failure: true, triumphs_cancel_despairs: false, origin: base}
  dice:
    - id: proficiency
      name: {en: Proficiency, fr: Maîtrise}
      color: {en: yellow, fr: jaune}
      color_letter: "y"
      initial: "p"
      origin: base
      table:
        origin: base
        faces:
          - {}
          - {successes: 1}
          - {successes: 1}
          - {successes: 2}
          - {successes: 2}
          - {advantages: 1}
          - {successes: 1, advantages: 1}
          - {successes: 1, advantages: 1}
          - {successes: 1, advantages: 1}
          - {advantages: 2}
          - {advantages: 2}
          - {triumphs: 1}
    - id: ability
      name: {en: Ability, fr: Aptitude}
      color: {en: green, fr: vert}
      color_letter: "g"
      initial: "a"
      origin: base
      table:
        origin: base
        faces:
          - {}
          - {successes: 1}
          - {successes: 1}
          - {successes: 2}
          - {advantages: 1}
          - {advantages: 1}
          - {successes: 1, advantages: 1}
          - {advantages: 2}
    - id: boost
      name: {en: Boost, fr: Fortune}
      color: {en: blue, fr: bleu}
      color_letter: "b"
      initial: "b"
      origin: base
      table:
        origin: base
        faces:
          - {}
          - {}
          - {successes: 1}
          - {successes: 1, advantages: 1}
          - {advantages: 2}
          - {advantages: 1}
    - id: challenge
      name: {en: Challenge, fr: Défi}
      color: {en: red, fr: rouge}
      color_letter: "r"
      initial: "c"
      origin: base
      table:
        origin: base
        faces:
          - {}
          - {failures: 1}
          - {failures: 1}
          - {failures: 2}
          - {failures: 2}
          - {threats: 1}
          - {threats: 1}
          - {failures: 1, threats: 1}
          - {failures: 1, threats: 1}
          - {threats: 2}
          - {threats: 2}
          - {despairs: 1}
    - id: difficulty
      name: {en: Difficulty, fr: Difficulté}
      color: {en: purple, fr: violet}
      color_letter: "p"
      initial: "d"
      origin: base
      table:
        origin: base
        faces:
          - {}
          - {failures: 1}
          - {failures: 2}
          - {threats: 1}
          - {threats: 1}
          - {threats: 1}
          - {threats: 2}
          - {failures: 1, threats: 1}
    - id: setback
      name: {en: Setback, fr: Infortune}
      color: {en: black, fr: noir}
      color_letter: "k"
      initial: "s"
      origin: base
      table:
        origin: base
        faces:
          - {}
          - {}
          - {failures: 1}
          - {failures: 1}
          - {threats: 1}
          - {threats: 1}

  # AST-2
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
    origin: base

  # AST-3
  base_difficulty: {summed: false, origin: house}
  charts:
    - {id: major route, name: {en: Near a major route, fr: Près d’une route majeure}, difficulty: 1, origin: house}
    - {id: minor route, name: {en: Near a minor route, fr: Près d’une route mineure}, difficulty: 2, origin: house}
    - {id: little traveled, name: {en: Little travelled, fr: Zone peu fréquentée}, difficulty: 3, origin: house}
    - {id: unknown space, name: {en: Unknown space, fr: Espace inconnu}, difficulty: 4, origin: house}
  distances:
    - id: system
      name: {en: Within the system, fr: Dans le système}
      origin: house
      minimum: {difficulty: 1, origin: house}
      calculation_rounds: {min: 1, max: 1, origin: house}
      travel_hours: {min: 0, max: 1, origin: ruling}
    - id: sector
      name: {en: Within the sector, fr: Dans le secteur}
      origin: house
      minimum: {difficulty: 1, origin: house}
      calculation_rounds: {min: 1, max: 4, origin: house}
      travel_hours: {min: 10, max: 24, origin: base}
    - id: two regions
      name: {en: Within or between two regions, fr: Dans une région ou entre deux}
      origin: house
      minimum: {difficulty: 2, origin: house}
      calculation_rounds: {min: 5, max: 8, origin: house}
      travel_hours: {min: 10, max: 72, origin: base}
    - id: beyond one region
      name: {en: Beyond one region, fr: Au-delà d’une région}
      origin: house
      minimum: {difficulty: 3, origin: house}
      calculation_rounds: {min: 9, max: 14, origin: house}
      travel_hours: {min: 72, max: 168, origin: base}
    - id: beyond three regions
      name: {en: Beyond three regions, fr: Au-delà de trois régions}
      origin: house
      minimum: {difficulty: 4, origin: ruling}
      calculation_rounds: {min: 15, max: 20, origin: house}
      travel_hours: {min: 168, max: 336, origin: ruling}
    - id: beyond five regions
      name: {en: Beyond five regions, fr: Au-delà de cinq régions}
      origin: house
      minimum: {difficulty: 5, origin: ruling}
      calculation_rounds: {min: 21, max: 25, origin: house}
      travel_hours: {min: 336, max: 504, origin: ruling}

  # AST-4
  chart_ages:
    - {id: current, name: {en: Current, fr: À jour}, origin: house, adds: {origin: ruling}}
    - {id: years, name: {en: Months to years, fr: Des mois ou des années}, origin: house, adds: {setback: 1, origin: ruling}}
    - {id: decades, name: {en: Decades, fr: Des décennies}, origin: house, adds: {setback: 2, origin: ruling}}
    - {id: half century, name: {en: 50 to 100 years, fr: De 50 à 100 ans}, origin: house, adds: {setback: 3, origin: ruling}}
    - {id: over a century, name: {en: Over 100 years, fr: Plus de 100 ans}, origin: house, adds: {setback: 3, difficulty_upgrades: 1, origin: ruling}}
    - {id: never charted, name: {en: Never charted, fr: Zone jamais cartographiée}, origin: house, adds: {setback: 3, difficulty_upgrades: 2, origin: ruling}}

  # AST-5
  circumstances: {max_difficulty: 0, default_arrival: medium, origin: ruling}
  emergency: {rounds_saved: 3, origin: house, adds: {difficulty: 1, origin: base}}
  hyperdrive: {default_class: 1, slow_above_class: 5, origin: house, adds: {setback: 1, origin: ruling}}
  navicomputers:
    - {id: working, name: {en: Working, fr: En état de marche}, origin: house}
    - {id: damaged, name: {en: Damaged, fr: Endommagé}, origin: house, adds: {difficulty: 2, origin: ruling}}
    - {id: critical, name: {en: Critically damaged, fr: Gravement endommagé}, counts_as: missing, origin: ruling}
    - {id: missing, name: {en: Missing, fr: Absent}, origin: house, adds: {difficulty: 3, origin: base}}
  damages:
    - {id: none, name: {en: None, fr: Aucune}, origin: house}
    - {id: light, name: {en: Light, fr: Légères}, origin: house, adds: {difficulty: 1, origin: base}}
    - {id: heavy, name: {en: Heavy, fr: Lourdes}, origin: house, adds: {difficulty: 2, origin: base}}
  arrivals:
    - {id: close, name: {en: Close range, fr: Portée proche}, origin: house, adds: {setback: 2, origin: ruling}}
    - {id: short, name: {en: Short range, fr: Portée courte}, origin: house, adds: {setback: 1, origin: ruling}}
    - {id: medium, name: {en: Medium range, fr: Portée moyenne}, origin: house}
    - {id: long, name: {en: Long range, fr: Portée longue}, origin: house}
    - {id: extreme, name: {en: Extreme range, fr: Portée extrême}, origin: house}

  # AST-6
  time:
    min_rounds: 1
    micro_jump_rounds: 0
    micro_jump_minutes: 0
    fractions_round_up: true
    default_travel_percent: 50
    travel_change_percent: 10
    min_travel_percent: 100
    origin: ruling

  # AST-7
  spending:
    triumph_pays_advantage_effect: true
    despair_pays_threat_effect: true
    travel_needs_success: true
    max_micro_jump_distance: system
    origin: ruling
  spends:
    - id: calculation_advantage
      table: calculation
      price: {advantages: 1, extra_successes: 1, origin: ruling}
      repeatable: true
      origin: house
      effects:
        - id: faster_calculation
          name: {en: Faster calculation, fr: Calcul plus rapide}
          calculation_rounds: -1
          suggestion_priority: 20
          origin: house
    - id: calculation_triumph
      table: calculation
      price: {triumphs: 1, origin: ruling}
      origin: house
      effects:
        - id: minimum_calculation
          name: {en: Minimum calculation time, fr: Temps de calcul minimal}
          calculation_time: minimum
          exclusive_group: calculation_time
          suggestion_priority: 50
          origin: house
        - id: micro_jump
          name: {en: Instant micro-jump, fr: Micro-saut instantané}
          needs_success: true
          calculation_time: micro jump
          exclusive_group: calculation_time
          suggestion_priority: 100
          origin: house
    - id: calculation_two_triumphs
      table: calculation
      price: {triumphs: 2, origin: ruling}
      origin: house
      effects:
        - id: saved_calculation
          name: {en: Calculation saved, fr: Calcul sauvegardé}
          needs_success: true
          saves_calculation: true
          suggestion_priority: 80
          origin: house
    - id: calculation_threat
      table: calculation
      price: {threats: 1, origin: ruling}
      repeatable: true
      origin: house
      effects:
        - id: slower_calculation
          name: {en: Slower calculation, fr: Calcul plus lent}
          calculation_rounds: 1
          suggestion_priority: 10
          origin: house
    - id: calculation_despair
      table: calculation
      price: {despairs: 1, origin: ruling}
      origin: house
      effects:
        - id: long_calculation
          name: {en: Drawn-out calculation, fr: Calcul laborieux}
          calculation_time: maximum
          calculation_extra_percent: 50
          exclusive_group: calculation_time
          suggestion_priority: 60
          origin: house
    - id: calculation_two_despairs
      table: calculation
      price: {despairs: 2, origin: ruling}
      origin: house
      effects:
        - id: very_long_calculation
          name: {en: Endless calculation, fr: Calcul interminable}
          calculation_time: maximum
          calculation_extra_percent: 200
          exclusive_group: calculation_time
          suggestion_priority: 85
          origin: house
    - id: travel_success
      table: travel
      price: {extra_successes: 1, origin: ruling}
      repeatable: true
      origin: house
      effects:
        - id: nearer_arrival
          name: {en: Nearer arrival, fr: Arrivée plus près}
          arrival_bands: -1
          suggestion_priority: 10
          origin: house
    - id: travel_advantage
      table: travel
      price: {advantages: 1, origin: ruling}
      repeatable: true
      origin: house
      effects:
        - id: shorter_travel
          name: {en: Shorter travel, fr: Voyage plus court}
          travel_changes: -1
          suggestion_priority: 30
          origin: house
    - id: travel_triumph
      table: travel
      price: {triumphs: 1, origin: ruling}
      origin: house
      effects:
        - id: minimum_travel
          name: {en: Minimum travel time, fr: Temps de voyage minimal}
          minimum_travel: true
          suggestion_priority: 70
          origin: house
        - id: minor_route
          name: {en: Minor route found, fr: Découverte d’une route mineure}
          found_route: minor route
          event: true
          suggestion_priority: 60
          origin: house
        - id: minor_discovery
          name: {en: "New information, such as a planet", fr: "Nouvelle information, comme une planète"}
          event: true
          suggestion_priority: 40
          origin: house
    - id: travel_two_triumphs
      table: travel
      price: {triumphs: 2, origin: ruling}
      origin: house
      effects:
        - id: major_route
          name: {en: Major route found, fr: Découverte d’une route majeure}
          found_route: major route
          event: true
          suggestion_priority: 90
          origin: house
        - id: major_discovery
          name: {en: Important new information, fr: Nouvelle information importante}
          event: true
          suggestion_priority: 35
          origin: house
    - id: travel_threat
      table: travel
      price: {threats: 1, origin: ruling}
      repeatable: true
      origin: house
      effects:
        - id: longer_travel
          name: {en: Longer travel, fr: Voyage plus long}
          travel_changes: 1
          suggestion_priority: 20
          origin: house
        - id: farther_arrival
          name: {en: Farther arrival, fr: Arrivée plus loin}
          arrival_bands: 1
          suggestion_priority: 15
          origin: house
    - id: travel_despair
      table: travel
      price: {despairs: 1, origin: ruling}
      origin: house
      effects:
        - id: asteroid_field
          name: {en: Pulled out by an asteroid or debris field, fr: Sortie forcée par un champ d’astéroïdes ou de débris}
          pulls_out: true
          event: true
          suggestion_priority: 74
          origin: house
        - id: interdictor
          name: {en: Pulled out by an Interdictor, fr: Sortie forcée par un Interdictor}
          pulls_out: true
          event: true
          suggestion_priority: 72
          origin: house
        - id: pirates
          name: {en: Arrival near pirates, fr: Arrivée près de pirates}
          arrival: medium
          event: true
          suggestion_priority: 75
          origin: house
        - id: near_battle
          name: {en: Arrival near a battle, fr: Arrivée près d’une bataille}
          arrival: medium
          event: true
          suggestion_priority: 73
          origin: house
    - id: travel_two_despairs
      table: travel
      price: {despairs: 2, origin: ruling}
      origin: house
      effects:
        - id: large_asteroid_field
          name: {en: Pulled out by a large asteroid or debris field, fr: Sortie forcée par un vaste champ d’astéroïdes ou de débris}
          pulls_out: true
          event: true
          suggestion_priority: 98
          origin: house
        - id: inside_battle
          name: {en: Arrival inside a battle, fr: Arrivée en pleine bataille}
          arrival: close
          event: true
          suggestion_priority: 100
          origin: house
        - id: obligation_trap
          name: {en: Arrival in a trap tied to an Obligation, fr: Arrivée dans un piège lié à une Obligation}
          event: true
          suggestion_priority: 99
          origin: house
    - id: equipment_two_threats
      table: equipment
      price: {threats: 2, origin: ruling}
      origin: house
      effects:
        - id: minor_upset
          name: {en: Navicomputer or astromech upset, fr: Navordinateur ou astromécano perturbé}
          upset: {setback: 1, minutes: 10, origin: ruling}
          suggestion_priority: 30
          origin: house
        - id: minor_turbulence
          name: {en: Turbulence, fr: Turbulences}
          needs_success: true
          system_strain: 2
          suggestion_priority: 35
          origin: house
    - id: equipment_four_threats
      table: equipment
      price: {threats: 4, origin: ruling}
      origin: house
      effects:
        - id: major_upset
          name: {en: Navicomputer or astromech badly upset, fr: Navordinateur ou astromécano très perturbé}
          upset: {setback: 2, minutes: 10, origin: ruling}
          suggestion_priority: 40
          origin: house
        - id: major_turbulence
          name: {en: Heavy turbulence, fr: Fortes turbulences}
          needs_success: true
          system_strain: 4
          suggestion_priority: 45
          origin: house
    - id: equipment_despair
      table: equipment
      price: {despairs: 1, origin: ruling}
      origin: house
      effects:
        - id: navicomputer_damaged
          name: {en: Navicomputer or astromech damaged, fr: Navordinateur ou astromécano endommagé}
          navicomputer: damaged
          suggestion_priority: 70
          origin: house
    - id: equipment_two_despairs
      table: equipment
      price: {despairs: 2, origin: ruling}
      origin: house
      effects:
        - id: navicomputer_critical
          name: {en: Navicomputer or astromech critically damaged, fr: Navordinateur ou astromécano gravement endommagé}
          navicomputer: critical
          suggestion_priority: 90
          origin: house

  # AST-8
  ship:
    saved_rounds: 1
    saved_adds: {boost: 1, origin: ruling}
    found_routes_improve_charts: true
    system_strain_prevents_jump: true
    upsets_add_up: false
    origin: ruling
