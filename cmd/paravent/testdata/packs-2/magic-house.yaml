# A rule pack, named after its file. Keep what you change and delete the rest:
# whatever is absent comes from the pack that it extends. A row is known by its
# id; a list of rows with no id is replaced whole.
game: magic
extends: house
rules:
  percentile: {low_up_to: 5, high_from: 96, halves_round_up: true}
  lists:
    - id: animals
      name: {en: Animals, fr: Animalier}
      open_to_humans: true
      stat: STAT_INTUITION
      restricted: false
      only_profession: ""
    - id: songs
      name: {en: Songs, fr: Chants}
      open_to_humans: false
      stat: STAT_INTELLIGENCE
      restricted: true
      only_profession: ""
    - id: communication
      name: {en: Communication, fr: Communications}
      open_to_humans: true
      stat: STAT_INTUITION
      restricted: false
      only_profession: ""
    - id: lore
      name: {en: Lore, fr: Connaissances}
      open_to_humans: true
      stat: STAT_INTELLIGENCE
      restricted: true
      only_profession: ""
    - id: detection
      name: {en: Detection, fr: Détections}
      open_to_humans: true
      stat: STAT_INTUITION
      restricted: false
      only_profession: ""
    - id: force
      name: {en: Force, fr: Force}
      open_to_humans: true
      stat: STAT_INTELLIGENCE
      restricted: true
      only_profession: ""
    - id: healer
      name: {en: Healer, fr: Guérisseur}
      open_to_humans: true
      stat: STAT_INTELLIGENCE
      restricted: true
      only_profession: ""
    - id: herbalist
      name: {en: Herbalist, fr: Herboriste}
      open_to_humans: true
      stat: STAT_INTELLIGENCE
      restricted: false
      only_profession: ""
    - id: illusionist
      name: {en: Illusionist, fr: Illusionniste}
      open_to_humans: false
      stat: STAT_INTUITION
      restricted: false
      only_profession: ""
    - id: mage
      name: {en: Mage, fr: Mage}
      open_to_humans: false
      stat: STAT_INTELLIGENCE
      restricted: true
      only_profession: mage
    - id: pure_magic
      name: {en: Pure Magic, fr: Magie Pure}
      open_to_humans: false
      stat: STAT_INTELLIGENCE
      restricted: true
      only_profession: ""
    - id: physical
      name: {en: Physical, fr: Physique}
      open_to_humans: false
      stat: STAT_INTUITION
      restricted: false
      only_profession: ""
    - id: tracker
      name: {en: Tracker, fr: Pisteur}
      open_to_humans: true
      stat: STAT_INTUITION
      restricted: false
      only_profession: ""
    - id: protection
      name: {en: Protection, fr: Protections}
      open_to_humans: true
      stat: STAT_INTUITION
      restricted: true
      only_profession: ""
    - id: ranger
      name: {en: Ranger, fr: Rôdeur}
      open_to_humans: true
      stat: STAT_INTELLIGENCE
      restricted: false
      only_profession: ""
  races:
    - id: human
      name: {en: Human, fr: Humain}
      human: true
      difficulty_steps: 0
    - id: beorning
      name: {en: Beorning, fr: Béornide}
      human: true
      difficulty_steps: 0
    - id: black_numenorean
      name: {en: Black Númenórean, fr: Númenóréen noir}
      human: true
      difficulty_steps: 0
    - id: corsair
      name: {en: Corsair, fr: Corsaire}
      human: true
      difficulty_steps: 0
    - id: dorwinadan
      name: {en: Dorwinrim, fr: Dorwinrim}
      human: true
      difficulty_steps: 0
    - id: dunadan
      name: {en: Dúnedain, fr: Dúnedain}
      human: true
      difficulty_steps: 0
    - id: dunlending
      name: {en: Dunlending, fr: Dunéen}
      human: true
      difficulty_steps: 0
    - id: easterling
      name: {en: Easterling, fr: Oriental}
      human: true
      difficulty_steps: 0
    - id: haradan
      name: {en: Haradrim, fr: Haradrim}
      human: true
      difficulty_steps: 0
    - id: lossadan
      name: {en: Lossoth, fr: Lossoth}
      human: true
      difficulty_steps: 0
    - id: rohir
      name: {en: Rohirrim, fr: Rohirrim}
      human: true
      difficulty_steps: 0
    - id: variag
      name: {en: Variag, fr: Variag}
      human: true
      difficulty_steps: 0
    - id: woodman
      name: {en: Woodman, fr: Homme des bois}
      human: true
      difficulty_steps: 0
    - id: wose
      name: {en: Wose, fr: Wose}
      human: true
      difficulty_steps: 0
    - id: elf
      name: {en: Elf, fr: Elfe}
      human: false
      difficulty_steps: 0
    - id: noldo
      name: {en: Noldo elf, fr: Elfe noldo}
      human: false
      difficulty_steps: 0
    - id: sinda
      name: {en: Sinda elf, fr: Elfe sinda}
      human: false
      difficulty_steps: 0
    - id: silvan
      name: {en: Silvan elf, fr: Elfe sylvain}
      human: false
      difficulty_steps: 0
    - id: half_elf
      name: {en: Half-elf, fr: Demi-elfe}
      human: false
      difficulty_steps: 0
    - id: dwarf
      name: {en: Dwarf, fr: Nain}
      human: false
      difficulty_steps: 0
    - id: hobbit
      name: {en: Hobbit, fr: Hobbit}
      human: false
      difficulty_steps: 0
    - id: orc
      name: {en: Orc, fr: Orque}
      human: false
      difficulty_steps: 0
    - id: troll
      name: {en: Troll, fr: Troll}
      human: false
      difficulty_steps: 0
  professions:
    - id: mage
      name: {en: Mage, fr: Mage}
      spell_list_points: 5
      base_spell_bonus_per_level: 2
    - id: animist
      name: {en: Animist, fr: Animiste}
      spell_list_points: 5
      base_spell_bonus_per_level: 2
    - id: bard
      name: {en: Bard, fr: Barde}
      spell_list_points: 2
      base_spell_bonus_per_level: 1
    - id: ranger
      name: {en: Ranger, fr: Rôdeur}
      spell_list_points: 1
      base_spell_bonus_per_level: 0
    - id: scout
      name: {en: Scout, fr: Éclaireur}
      spell_list_points: 0
      base_spell_bonus_per_level: 0
    - id: warrior
      name: {en: Warrior, fr: Guerrier}
      spell_list_points: 0
      base_spell_bonus_per_level: 0
  learning: {restricted_list_points: 1, grant_needs_study: true}
  spell_caps:
    rows:
      - {from: 0, spells: 1}
      - {from: 1, spells: 2}
      - {from: 2, spells: 4}
      - {from: 3, spells: 8}
      - {from: 4, spells: 11}
      - {from: 5, spells: 15}
  study:
    rows:
      - difficulty: DIFFICULTY_EASY
        name: {en: Easy, fr: Aisée}
        hours: 7
      - difficulty: DIFFICULTY_LIGHT
        name: {en: Light, fr: Facile}
        hours: 12
      - difficulty: DIFFICULTY_MEDIUM
        name: {en: Medium, fr: Moyenne}
        hours: 20
      - difficulty: DIFFICULTY_HARD
        name: {en: Hard, fr: Difficile}
        hours: 35
      - difficulty: DIFFICULTY_VERY_HARD
        name: {en: Very hard, fr: Très difficile}
        hours: 50
      - difficulty: DIFFICULTY_SHEER_FOLLY
        name: {en: Sheer folly, fr: Pure folie}
        hours: 70
      - difficulty: DIFFICULTY_ABSURD
        name: {en: Absurd, fr: Absurde}
        hours: 100
  power_points:
    rows:
      - {from: 0, per_level: 0}
      - {from: 75, per_level: 1}
      - {from: 95, per_level: 2}
      - {from: 100, per_level: 3}
      - {from: 102, per_level: 4}
  two_stats: {averages_stats: false}
  price:
    min_base_cost: 1
    per_rung: 1
    duration_turn: 1
    range_turn: 2
    area_turn: 3
  durations:
    rungs:
      - rung: DURATION_INSTANT
        name: {en: instant, fr: instantanée}
        size: 0
        unit: UNIT_UNSPECIFIED
      - rung: DURATION_ROUND
        name: {en: 1 round, fr: 1 round}
        size: 1
        unit: UNIT_ROUNDS
      - rung: DURATION_MINUTE
        name: {en: 1 minute, fr: 1 minute}
        size: 1
        unit: UNIT_MINUTES
      - rung: DURATION_HOUR
        name: {en: 1 hour, fr: 1 heure}
        size: 1
        unit: UNIT_HOURS
      - rung: DURATION_DAY
        name: {en: 1 day, fr: 1 jour}
        size: 1
        unit: UNIT_DAYS
  ranges:
    rungs:
      - rung: RANGE_SELF
        name: {en: self, fr: soi-même}
        size: 0
        unit: UNIT_UNSPECIFIED
      - rung: RANGE_TOUCH
        name: {en: touch, fr: toucher}
        size: 0
        unit: UNIT_UNSPECIFIED
      - rung: RANGE_10_FEET
        name: {en: 10 ft, fr: 10 p}
        size: 10
        unit: UNIT_FEET
      - rung: RANGE_20_FEET
        name: {en: 20 ft, fr: 20 p}
        size: 20
        unit: UNIT_FEET
      - rung: RANGE_50_FEET
        name: {en: 50 ft, fr: 50 p}
        size: 50
        unit: UNIT_FEET
      - rung: RANGE_100_FEET
        name: {en: 100 ft, fr: 100 p}
        size: 100
        unit: UNIT_FEET
  areas:
    rungs:
      - rung: AREA_SELF
        name: {en: self, fr: soi-même}
        size: 0
        unit: UNIT_UNSPECIFIED
      - rung: AREA_ONE_TARGET
        name: {en: 1 target or object, fr: 1 cible ou objet}
        size: 1
        unit: UNIT_TARGETS
      - rung: AREA_TWO_TARGETS
        name: {en: 2 targets or objects, fr: 2 cibles ou objets}
        size: 2
        unit: UNIT_TARGETS
      - rung: AREA_10_FEET
        name: {en: 10 ft radius, fr: rayon de 10 p}
        size: 10
        unit: UNIT_FEET
      - rung: AREA_20_FEET
        name: {en: 20 ft radius, fr: rayon de 20 p}
        size: 20
        unit: UNIT_FEET
      - rung: AREA_50_FEET
        name: {en: 50 ft radius, fr: rayon de 50 p}
        size: 50
        unit: UNIT_FEET
      - rung: AREA_100_FEET
        name: {en: 100 ft radius, fr: rayon de 100 p}
        size: 100
        unit: UNIT_FEET
      - rung: AREA_1500_METERS
        name: {en: 1.5 km radius, fr: 'rayon de 1,5 km'}
        size: 1500
        unit: UNIT_METERS
  units: {seconds_per_round: 10, micrometers_per_foot: 304800}
  risk:
    potential_per_level: 1
    above_potential: 10
    below_potential: -10
    min: 0
    max: 100
  mishaps:
    rows:
      - {from: 0, effect: EFFECT_NONE, minutes_per_point: 0}
      - {from: 1, effect: EFFECT_STUNNED, minutes_per_point: 1}
      - {from: 61, effect: EFFECT_UNCONSCIOUS, minutes_per_point: 5}
      - {from: 111, effect: EFFECT_COMA, minutes_per_point: 1440}
  gm_margin: {min: -30, max: 30}
  resistance:
    even_needed: 50
    levels:
      rows:
        - {from: 1, per_level: 5}
        - {from: 6, per_level: 3}
        - {from: 11, per_level: 2}
        - {from: 16, per_level: 1}
    needed_is_clamped: false
    min_needed: 0
    max_needed: 0
  sensing:
    min_threshold: 120
    max_threshold: 300
    spell_level_counts: true
    needs_magic_user: true
    needs_open_casting: true
  strengths:
    - id: STRENGTH_BLATANT
      name: {en: Blatant, fr: Flagrant}
      threshold: 120
    - id: STRENGTH_FAINT
      name: {en: Faint, fr: Ténu}
      threshold: 300
  rulings:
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
