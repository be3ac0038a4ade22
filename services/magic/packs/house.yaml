game: magic
title: {en: Riwal's house rules for free-form magic, fr: Règles maison de magie libre de Riwal}
rules:
  percentile: {low_up_to: 5, high_from: 96, halves_round_up: true, origin: base}

  # MAG-1
  lists:
    - {id: animals, name: {en: Animals, fr: Animalier}, open_to_humans: true, stat: intuition, origin: house}
    - {id: songs, name: {en: Songs, fr: Chants}, stat: intelligence, restricted: true, origin: house}
    - {id: communication, name: {en: Communication, fr: Communications}, open_to_humans: true, stat: intuition, origin: house}
    - {id: lore, name: {en: Lore, fr: Connaissances}, open_to_humans: true, stat: intelligence, restricted: true, origin: house}
    - {id: detection, name: {en: Detection, fr: Détections}, open_to_humans: true, stat: intuition, origin: house}
    - {id: force, name: {en: Force, fr: Force}, open_to_humans: true, stat: intelligence, restricted: true, origin: house}
    - {id: healer, name: {en: Healer, fr: Guérisseur}, open_to_humans: true, stat: intelligence, restricted: true, origin: house}
    - {id: herbalist, name: {en: Herbalist, fr: Herboriste}, open_to_humans: true, stat: intelligence, origin: house}
    - {id: illusionist, name: {en: Illusionist, fr: Illusionniste}, stat: intuition, origin: house}
    - {id: mage, name: {en: Mage, fr: Mage}, stat: intelligence, restricted: true, only_profession: mage, origin: house}
    - {id: pure_magic, name: {en: Pure Magic, fr: Magie Pure}, stat: intelligence, restricted: true, origin: house}
    - {id: physical, name: {en: Physical, fr: Physique}, stat: intuition, origin: house}
    - {id: tracker, name: {en: Tracker, fr: Pisteur}, open_to_humans: true, stat: intuition, origin: house}
    - {id: protection, name: {en: Protection, fr: Protections}, open_to_humans: true, stat: intuition, restricted: true, origin: house}
    - {id: ranger, name: {en: Ranger, fr: Rôdeur}, open_to_humans: true, stat: intelligence, origin: house}

  # MAG-2. The house rules only tell humans from the rest, so the choice of rows is ours.
  races:
    - {id: human, name: {en: Human, fr: Humain}, human: true, origin: ruling}
    - {id: beorning, name: {en: Beorning, fr: Béornide}, human: true, origin: ruling}
    - {id: black_numenorean, name: {en: Black Númenórean, fr: Númenóréen noir}, human: true, origin: ruling}
    - {id: corsair, name: {en: Corsair, fr: Corsaire}, human: true, origin: ruling}
    - {id: dorwinadan, name: {en: Dorwinrim, fr: Dorwinrim}, human: true, origin: ruling}
    - {id: dunadan, name: {en: Dúnedain, fr: Dúnedain}, human: true, origin: ruling}
    - {id: dunlending, name: {en: Dunlending, fr: Dunéen}, human: true, origin: ruling}
    - {id: easterling, name: {en: Easterling, fr: Oriental}, human: true, origin: ruling}
    - {id: haradan, name: {en: Haradrim, fr: Haradrim}, human: true, origin: ruling}
    - {id: lossadan, name: {en: Lossoth, fr: Lossoth}, human: true, origin: ruling}
    - {id: rohir, name: {en: Rohirrim, fr: Rohirrim}, human: true, origin: ruling}
    - {id: variag, name: {en: Variag, fr: Variag}, human: true, origin: ruling}
    - {id: woodman, name: {en: Woodman, fr: Homme des bois}, human: true, origin: ruling}
    - {id: wose, name: {en: Wose, fr: Wose}, human: true, origin: ruling}
    - {id: elf, name: {en: Elf, fr: Elfe}, origin: ruling}
    - {id: noldo, name: {en: Noldo elf, fr: Elfe noldo}, origin: ruling}
    - {id: sinda, name: {en: Sinda elf, fr: Elfe sinda}, origin: ruling}
    - {id: silvan, name: {en: Silvan elf, fr: Elfe sylvain}, origin: ruling}
    - {id: half_elf, name: {en: Half-elf, fr: Demi-elfe}, origin: ruling}
    - {id: dwarf, name: {en: Dwarf, fr: Nain}, origin: ruling}
    - {id: hobbit, name: {en: Hobbit, fr: Hobbit}, origin: ruling}
    - {id: orc, name: {en: Orc, fr: Orque}, origin: ruling}
    - {id: troll, name: {en: Troll, fr: Troll}, origin: ruling}
  professions:
    - {id: mage, name: {en: Mage, fr: Mage}, spell_list_points: 5, base_spell_bonus_per_level: 2, origin: base}
    - {id: animist, name: {en: Animist, fr: Animiste}, spell_list_points: 5, base_spell_bonus_per_level: 2, origin: base}
    - {id: bard, name: {en: Bard, fr: Barde}, spell_list_points: 2, base_spell_bonus_per_level: 1, origin: base}
    - {id: ranger, name: {en: Ranger, fr: Rôdeur}, spell_list_points: 1, origin: base}
    - {id: scout, name: {en: Scout, fr: Éclaireur}, origin: base}
    - {id: warrior, name: {en: Warrior, fr: Guerrier}, origin: base}
  learning: {restricted_list_points: 1, grant_needs_study: true, origin: house}

  # MAG-3
  spell_caps:
    origin: house
    rows:
      - {from: 0, spells: 1, origin: ruling}
      - {from: 1, spells: 2}
      - {from: 2, spells: 4}
      - {from: 3, spells: 8}
      - {from: 4, spells: 11}
      - {from: 5, spells: 15}

  # MAG-4
  study:
    origin: house
    rows:
      - {difficulty: easy, name: {en: Easy, fr: Aisée}, hours: 7}
      - {difficulty: light, name: {en: Light, fr: Facile}, hours: 12}
      - {difficulty: medium, name: {en: Medium, fr: Moyenne}, hours: 20}
      - {difficulty: hard, name: {en: Hard, fr: Difficile}, hours: 35}
      - {difficulty: very hard, name: {en: Very hard, fr: Très difficile}, hours: 50}
      - {difficulty: sheer folly, name: {en: Sheer folly, fr: Pure folie}, hours: 70}
      - {difficulty: absurd, name: {en: Absurd, fr: Absurde}, hours: 100}

  # MAG-5
  power_points:
    origin: base
    rows:
      - {from: 0, per_level: 0}
      - {from: 75, per_level: 1}
      - {from: 95, per_level: 2}
      - {from: 100, per_level: 3}
      - {from: 102, per_level: 4}
  two_stats: {averages_stats: false, origin: house}

  # MAG-6
  price: {min_base_cost: 1, per_rung: 1, duration_turn: 1, range_turn: 2, area_turn: 3, origin: house}
  durations:
    origin: house
    rungs:
      - {rung: instant, name: {en: instant, fr: instantanée}}
      - {rung: round, name: {en: 1 round, fr: 1 round}, size: 1, unit: rounds}
      - {rung: minute, name: {en: 1 minute, fr: 1 minute}, size: 1, unit: minutes}
      - {rung: hour, name: {en: 1 hour, fr: 1 heure}, size: 1, unit: hours}
      - {rung: day, name: {en: 1 day, fr: 1 jour}, size: 1, unit: days}
  ranges:
    origin: house
    rungs:
      - {rung: self, name: {en: self, fr: soi-même}}
      - {rung: touch, name: {en: touch, fr: toucher}}
      - {rung: 10 feet, name: {en: 10 ft, fr: 10 p}, size: 10, unit: feet}
      - {rung: 20 feet, name: {en: 20 ft, fr: 20 p}, size: 20, unit: feet}
      - {rung: 50 feet, name: {en: 50 ft, fr: 50 p}, size: 50, unit: feet}
      - {rung: 100 feet, name: {en: 100 ft, fr: 100 p}, size: 100, unit: feet}
  areas:
    origin: house
    rungs:
      - {rung: self, name: {en: self, fr: soi-même}}
      - {rung: one target, name: {en: 1 target or object, fr: 1 cible ou objet}, size: 1, unit: targets}
      - {rung: two targets, name: {en: 2 targets or objects, fr: 2 cibles ou objets}, size: 2, unit: targets}
      - {rung: 10 feet, name: {en: 10 ft radius, fr: rayon de 10 p}, size: 10, unit: feet}
      - {rung: 20 feet, name: {en: 20 ft radius, fr: rayon de 20 p}, size: 20, unit: feet}
      - {rung: 50 feet, name: {en: 50 ft radius, fr: rayon de 50 p}, size: 50, unit: feet}
      - {rung: 100 feet, name: {en: 100 ft radius, fr: rayon de 100 p}, size: 100, unit: feet}
      - {rung: 1500 meters, name: {en: 1.5 km radius, fr: "rayon de 1,5 km"}, size: 1500, unit: meters}
  units: {seconds_per_round: 10, micrometers_per_foot: 304800, origin: ruling}

  # MAG-7
  risk: {potential_per_level: 1, above_potential: 10, below_potential: -10, min: 0, max: 100, origin: house}

  # MAG-8
  mishaps:
    origin: house
    rows:
      - {from: 0, effect: none, origin: ruling}
      - {from: 1, effect: stunned, minutes_per_point: 1}
      - {from: 61, effect: unconscious, minutes_per_point: 5}
      - {from: 111, effect: coma, minutes_per_point: 1440}
  gm_margin: {min: -30, max: 30, origin: house}

  # MAG-9
  resistance:
    even_needed: 50
    needed_is_clamped: false
    origin: base
    levels:
      origin: base
      rows:
        - {from: 1, per_level: 5}
        - {from: 6, per_level: 3}
        - {from: 11, per_level: 2}
        - {from: 16, per_level: 1}

  # MAG-10
  sensing: {min_threshold: 120, max_threshold: 300, spell_level_counts: true, needs_magic_user: true, needs_open_casting: true, origin: house}
  strengths:
    - {id: blatant, name: {en: Blatant, fr: Flagrant}, threshold: 120, origin: ruling}
    - {id: faint, name: {en: Faint, fr: Ténu}, threshold: 300, origin: ruling}

  rulings:
    origin: ruling
    cap_bars_beginning: false
    hours_round_up: true
    grant_skips_obstacles: true
    grant_counts_against_cap: false
    mean_power_rounds_up: false
    rest_restores_percent: 100
    extras_are_multiplied: false
    targets_must_fit_area: true
    default_base_risk: 0
    excess_risk_is_flat: false
    mishap_spoils_spell: true
    failure_spends_power: true
