# A rule pack, named after its file. Keep what you change and delete the rest:
# whatever is absent comes from the pack that it extends. A row is known by its
# id; a list of rows with no id is replaced whole.
game: mounted
extends: house
rules:
  percentile: {low_up_to: 5, high_from: 96, halves_round_up: true}
  stances:
    - id: STANCE_ON_FOOT
      name: {en: on foot, fr: à pied}
      offensive_bonus: 15
      adjustable: false
      reach_reverses: true
    - id: STANCE_MOUNTED
      name: {en: in the saddle, fr: en selle}
      offensive_bonus: 0
      adjustable: true
      reach_reverses: false
    - id: STANCE_RAISED
      name: {en: on higher ground, fr: en hauteur}
      offensive_bonus: 0
      adjustable: true
      reach_reverses: true
  position_bonus: {min: 0, max: 15}
  defense: {quickness_multiplier: 1, mount_percent: 50, adrenal_defense_counts: false, armor_penalty_counts: false}
  type_bonus: {min: -15, max: 30}
  size_bonus: {min: -20, max: 20}
  mounts:
    - id: greater_warhorse
      name: {en: Greater warhorse, fr: Grand cheval de guerre}
      type_bonus: 30
      defensive_bonus: 40
    - id: lesser_warhorse
      name: {en: Lesser warhorse, fr: Petit cheval de guerre}
      type_bonus: 15
      defensive_bonus: 30
    - id: plow_horse
      name: {en: Plow horse, fr: Cheval de labour}
      type_bonus: 10
      defensive_bonus: 10
    - id: thoroughbred
      name: {en: Thoroughbred, fr: Pur-sang}
      type_bonus: 5
      defensive_bonus: 20
    - id: pony
      name: {en: Pony, fr: Poney}
      type_bonus: 5
      defensive_bonus: 40
    - id: mustang
      name: {en: Mustang, fr: Mustang}
      type_bonus: 0
      defensive_bonus: 40
    - id: mule
      name: {en: Mule, fr: Mule}
      type_bonus: -10
      defensive_bonus: 30
    - id: donkey
      name: {en: Donkey, fr: Âne}
      type_bonus: -10
      defensive_bonus: 40
    - id: elephant
      name: {en: Elephant, fr: Éléphant}
      type_bonus: -10
      defensive_bonus: 20
    - id: bactrian_camel
      name: {en: Bactrian camel, fr: Chameau de Bactriane}
      type_bonus: -15
      defensive_bonus: 10
  grips:
    - id: GRIP_WEAPON_AND_REINS
      name: {en: Weapon and reins, fr: Arme et rênes}
      riding_bonus: 10
      offensive_bonus: 0
      shield_counts: false
      two_attacks: false
      unarmed: false
    - id: GRIP_WEAPON_AND_SHIELD
      name: {en: Weapon and shield, fr: Arme et bouclier}
      riding_bonus: 0
      offensive_bonus: 0
      shield_counts: true
      two_attacks: false
      unarmed: false
    - id: GRIP_TWO_WEAPONS
      name: {en: Two weapons, fr: Deux armes}
      riding_bonus: -10
      offensive_bonus: 0
      shield_counts: false
      two_attacks: true
      unarmed: false
    - id: GRIP_TWO_HANDED
      name: {en: Two-handed weapon, fr: Arme à deux mains}
      riding_bonus: -10
      offensive_bonus: 0
      shield_counts: false
      two_attacks: false
      unarmed: false
    - id: GRIP_UNARMED_STRIKE
      name: {en: Unarmed strikes, fr: Frappes à mains nues}
      riding_bonus: 0
      offensive_bonus: -35
      shield_counts: false
      two_attacks: false
      unarmed: true
    - id: GRIP_UNARMED_SWEEP
      name: {en: Unarmed sweeps, fr: Balayages à mains nues}
      riding_bonus: 0
      offensive_bonus: -70
      shield_counts: false
      two_attacks: false
      unarmed: true
  riding_activity: {min: 5, max: 100}
  activity:
    columns:
      - {riding_activity: 5, riding_bonus: -35}
      - {riding_activity: 10, riding_bonus: -30}
      - {riding_activity: 20, riding_bonus: -20}
      - {riding_activity: 30, riding_bonus: -10}
      - {riding_activity: 40, riding_bonus: 0}
      - {riding_activity: 50, riding_bonus: 5}
      - {riding_activity: 60, riding_bonus: 10}
      - {riding_activity: 70, riding_bonus: 15}
      - {riding_activity: 80, riding_bonus: 20}
      - {riding_activity: 90, riding_bonus: 25}
      - {riding_activity: 100, riding_bonus: 30}
  round:
    activity: 100
    hasted_activity: 200
    shortest_attack: 60
    full_attack: 100
    penalty_per_point: 1
  phases:
    - id: PHASE_SNAP
      name: {en: Snap phase, fr: Phase rapide}
      offensive_bonus: -20
    - id: PHASE_NORMAL
      name: {en: Normal phase, fr: Phase normale}
      offensive_bonus: 0
    - id: PHASE_DELIBERATE
      name: {en: Deliberate phase, fr: Phase délibérée}
      offensive_bonus: 10
  maneuvers:
    rows:
      - from: -10000
        light: {percent: 0, outcome: OUTCOME_FALL}
        medium: {percent: 0, outcome: OUTCOME_FALL}
        hard: {percent: 0, outcome: OUTCOME_FALL}
        very_hard: {percent: 0, outcome: OUTCOME_FALL}
        extremely_hard: {percent: 0, outcome: OUTCOME_FALL}
      - from: -200
        light: {percent: 0, outcome: OUTCOME_FALL}
        medium: {percent: 0, outcome: OUTCOME_FALL}
        hard: {percent: 0, outcome: OUTCOME_FALL}
        very_hard: {percent: 0, outcome: OUTCOME_FALL}
        extremely_hard: {percent: 0, outcome: OUTCOME_FALL}
      - from: -150
        light: {percent: 0, outcome: OUTCOME_FALL}
        medium: {percent: 0, outcome: OUTCOME_FALL}
        hard: {percent: 0, outcome: OUTCOME_FALL}
        very_hard: {percent: 0, outcome: OUTCOME_FALL}
        extremely_hard: {percent: 0, outcome: OUTCOME_FALL}
      - from: -100
        light: {percent: 0, outcome: OUTCOME_NO_ACTION}
        medium: {percent: 0, outcome: OUTCOME_FALL}
        hard: {percent: 0, outcome: OUTCOME_FALL}
        very_hard: {percent: 0, outcome: OUTCOME_FALL}
        extremely_hard: {percent: 0, outcome: OUTCOME_FALL}
      - from: -50
        light: {percent: 10, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 0, outcome: OUTCOME_NO_ACTION}
        hard: {percent: 0, outcome: OUTCOME_FALL}
        very_hard: {percent: 0, outcome: OUTCOME_FALL}
        extremely_hard: {percent: 0, outcome: OUTCOME_FALL}
      - from: -25
        light: {percent: 30, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 5, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 0, outcome: OUTCOME_NO_ACTION}
        very_hard: {percent: 0, outcome: OUTCOME_FALL}
        extremely_hard: {percent: 0, outcome: OUTCOME_FALL}
      - from: 1
        light: {percent: 50, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 10, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 5, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 0, outcome: OUTCOME_NO_ACTION}
        extremely_hard: {percent: 0, outcome: OUTCOME_FALL}
      - from: 21
        light: {percent: 60, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 20, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 10, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 5, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 0, outcome: OUTCOME_NO_ACTION}
      - from: 41
        light: {percent: 70, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 30, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 20, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 10, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 5, outcome: OUTCOME_UNSPECIFIED}
      - from: 56
        light: {percent: 80, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 40, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 30, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 20, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 10, outcome: OUTCOME_UNSPECIFIED}
      - from: 66
        light: {percent: 90, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 50, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 40, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 30, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 20, outcome: OUTCOME_UNSPECIFIED}
      - from: 76
        light: {percent: 100, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 60, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 50, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 40, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 30, outcome: OUTCOME_UNSPECIFIED}
      - from: 86
        light: {percent: 100, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 70, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 60, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 50, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 40, outcome: OUTCOME_UNSPECIFIED}
      - from: 96
        light: {percent: 100, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 80, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 70, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 60, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 50, outcome: OUTCOME_UNSPECIFIED}
      - from: 106
        light: {percent: 100, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 90, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 80, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 70, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 60, outcome: OUTCOME_UNSPECIFIED}
      - from: 116
        light: {percent: 110, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 100, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 90, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 80, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 70, outcome: OUTCOME_UNSPECIFIED}
      - from: 126
        light: {percent: 110, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 100, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 100, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 90, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 80, outcome: OUTCOME_UNSPECIFIED}
      - from: 136
        light: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 110, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 100, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 100, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 90, outcome: OUTCOME_UNSPECIFIED}
      - from: 146
        light: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 110, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 100, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 100, outcome: OUTCOME_UNSPECIFIED}
      - from: 156
        light: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 110, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 100, outcome: OUTCOME_UNSPECIFIED}
      - from: 166
        light: {percent: 130, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 110, outcome: OUTCOME_UNSPECIFIED}
      - from: 186
        light: {percent: 130, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
      - from: 226
        light: {percent: 130, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
      - from: 276
        light: {percent: 130, outcome: OUTCOME_UNSPECIFIED}
        medium: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        hard: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        very_hard: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
        extremely_hard: {percent: 120, outcome: OUTCOME_UNSPECIFIED}
  mount_attack: {unchosen_from: 90, chosen_from: 110}
  charge_criticals:
    - {id: SEVERITY_D, unbalancing: SEVERITY_B}
    - {id: SEVERITY_E, unbalancing: SEVERITY_C}
  gaits:
    - id: GAIT_HALT
      name: {en: Halt, fr: Arrêt}
      offensive_bonus: -20
    - id: GAIT_WALK
      name: {en: Walk, fr: Pas}
      offensive_bonus: -20
    - id: GAIT_TROT
      name: {en: Trot, fr: Trot}
      offensive_bonus: -30
    - id: GAIT_CANTER
      name: {en: Canter, fr: Petit galop}
      offensive_bonus: -40
    - id: GAIT_GALLOP
      name: {en: Gallop, fr: Galop}
      offensive_bonus: -50
    - id: GAIT_DASH
      name: {en: Dash, fr: Triple galop}
      offensive_bonus: -60
  shots: {best_offensive_bonus: -20, max_offset_percent: 100, activity: 30}
  saddle:
    position_affects_foe: true
    size_always_counts: false
    armor_hinders_riding: false
    martial_arts_attack_allowed: false
    bonuses_are_scaled: false
    shot_needs_riding: false
  rulings: {share_uses_higher_column: false, negative_bonus_is_scaled: false, rearing_allowed: true}
