game: mounted
title: {en: French house rules for mounted combat, fr: Règles maison de combat monté}
rules:
  percentile: {low_up_to: 5, high_from: 96, halves_round_up: true, origin: base}

  saddle:
    position_affects_foe: true # MNT-1
    size_always_counts: false # MNT-3
    armor_hinders_riding: false # MNT-4
    martial_arts_attack_allowed: false # MNT-4
    bonuses_are_scaled: false # MNT-7
    shot_needs_riding: false # MNT-10
    origin: house

  # MNT-1
  stances:
    - {id: on foot, name: {en: on foot, fr: à pied}, offensive_bonus: 15, reach_reverses: true, origin: house}
    - {id: mounted, name: {en: in the saddle, fr: en selle}, offensive_bonus: 0, adjustable: true, origin: ruling}
    - {id: raised, name: {en: on higher ground, fr: en hauteur}, offensive_bonus: 0, adjustable: true, reach_reverses: true, origin: ruling}
  position_bonus: {min: 0, max: 15, origin: house}

  # MNT-2
  defense: {quickness_multiplier: 1, mount_percent: 50, adrenal_defense_counts: false, armor_penalty_counts: false, origin: house}

  # MNT-3
  type_bonus: {min: -15, max: 30, origin: house}
  size_bonus: {min: -20, max: 20, origin: house}
  mounts:
    - {id: greater_warhorse, name: {en: Greater warhorse, fr: Grand cheval de guerre}, type_bonus: 30, defensive_bonus: 40, origin: base}
    - {id: lesser_warhorse, name: {en: Lesser warhorse, fr: Petit cheval de guerre}, type_bonus: 15, defensive_bonus: 30, origin: base}
    - {id: plow_horse, name: {en: Plow horse, fr: Cheval de labour}, type_bonus: 10, defensive_bonus: 10, origin: base}
    - {id: thoroughbred, name: {en: Thoroughbred, fr: Pur-sang}, type_bonus: 5, defensive_bonus: 20, origin: base}
    - {id: pony, name: {en: Pony, fr: Poney}, type_bonus: 5, defensive_bonus: 40, origin: base}
    - {id: mustang, name: {en: Mustang, fr: Mustang}, type_bonus: 0, defensive_bonus: 40, origin: base}
    - {id: mule, name: {en: Mule, fr: Mule}, type_bonus: -10, defensive_bonus: 30, origin: base}
    - {id: donkey, name: {en: Donkey, fr: Âne}, type_bonus: -10, defensive_bonus: 40, origin: base}
    - {id: elephant, name: {en: Elephant, fr: Éléphant}, type_bonus: -10, defensive_bonus: 20, origin: base}
    - {id: bactrian_camel, name: {en: Bactrian camel, fr: Chameau de Bactriane}, type_bonus: -15, defensive_bonus: 10, origin: base}

  # MNT-4
  grips:
    - {id: weapon and reins, name: {en: Weapon and reins, fr: Arme et rênes}, riding_bonus: 10, origin: house}
    - {id: weapon and shield, name: {en: Weapon and shield, fr: Arme et bouclier}, riding_bonus: 0, shield_counts: true, origin: house}
    - {id: two weapons, name: {en: Two weapons, fr: Deux armes}, riding_bonus: -10, two_attacks: true, origin: house}
    - {id: two-handed, name: {en: Two-handed weapon, fr: Arme à deux mains}, riding_bonus: -10, origin: ruling}
    - {id: unarmed strike, name: {en: Unarmed strikes, fr: Frappes à mains nues}, riding_bonus: 0, offensive_bonus: -35, unarmed: true, origin: house}
    - {id: unarmed sweep, name: {en: Unarmed sweeps, fr: Balayages à mains nues}, riding_bonus: 0, offensive_bonus: -70, unarmed: true, origin: house}

  # MNT-5
  riding_activity: {min: 5, max: 100, origin: house}
  activity:
    origin: house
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
  round: {activity: 100, hasted_activity: 200, shortest_attack: 60, full_attack: 100, penalty_per_point: 1, origin: base}
  phases:
    - {id: snap, name: {en: Snap phase, fr: Phase rapide}, offensive_bonus: -20, origin: base}
    - {id: normal, name: {en: Normal phase, fr: Phase normale}, offensive_bonus: 0, origin: base}
    - {id: deliberate, name: {en: Deliberate phase, fr: Phase délibérée}, offensive_bonus: 10, origin: base}

  # MNT-6. Where the book's top rows hold words and no number, a column repeats its last one.
  maneuvers:
    origin: base
    rows:
      - {from: -10000, light: {outcome: fall}, medium: {outcome: fall}, hard: {outcome: fall}, very_hard: {outcome: fall}, extremely_hard: {outcome: fall}}
      - {from: -200, light: {outcome: fall}, medium: {outcome: fall}, hard: {outcome: fall}, very_hard: {outcome: fall}, extremely_hard: {outcome: fall}}
      - {from: -150, light: {outcome: fall}, medium: {outcome: fall}, hard: {outcome: fall}, very_hard: {outcome: fall}, extremely_hard: {outcome: fall}}
      - {from: -100, light: {outcome: no action}, medium: {outcome: fall}, hard: {outcome: fall}, very_hard: {outcome: fall}, extremely_hard: {outcome: fall}}
      - {from: -50, light: {percent: 10}, medium: {outcome: no action}, hard: {outcome: fall}, very_hard: {outcome: fall}, extremely_hard: {outcome: fall}}
      - {from: -25, light: {percent: 30}, medium: {percent: 5}, hard: {outcome: no action}, very_hard: {outcome: fall}, extremely_hard: {outcome: fall}}
      - {from: 1, light: {percent: 50}, medium: {percent: 10}, hard: {percent: 5}, very_hard: {outcome: no action}, extremely_hard: {outcome: fall}}
      - {from: 21, light: {percent: 60}, medium: {percent: 20}, hard: {percent: 10}, very_hard: {percent: 5}, extremely_hard: {outcome: no action}}
      - {from: 41, light: {percent: 70}, medium: {percent: 30}, hard: {percent: 20}, very_hard: {percent: 10}, extremely_hard: {percent: 5}}
      - {from: 56, light: {percent: 80}, medium: {percent: 40}, hard: {percent: 30}, very_hard: {percent: 20}, extremely_hard: {percent: 10}}
      - {from: 66, light: {percent: 90}, medium: {percent: 50}, hard: {percent: 40}, very_hard: {percent: 30}, extremely_hard: {percent: 20}}
      - {from: 76, light: {percent: 100}, medium: {percent: 60}, hard: {percent: 50}, very_hard: {percent: 40}, extremely_hard: {percent: 30}}
      - {from: 86, light: {percent: 100}, medium: {percent: 70}, hard: {percent: 60}, very_hard: {percent: 50}, extremely_hard: {percent: 40}}
      - {from: 96, light: {percent: 100}, medium: {percent: 80}, hard: {percent: 70}, very_hard: {percent: 60}, extremely_hard: {percent: 50}}
      - {from: 106, light: {percent: 100}, medium: {percent: 90}, hard: {percent: 80}, very_hard: {percent: 70}, extremely_hard: {percent: 60}}
      - {from: 116, light: {percent: 110}, medium: {percent: 100}, hard: {percent: 90}, very_hard: {percent: 80}, extremely_hard: {percent: 70}}
      - {from: 126, light: {percent: 110}, medium: {percent: 100}, hard: {percent: 100}, very_hard: {percent: 90}, extremely_hard: {percent: 80}}
      - {from: 136, light: {percent: 120}, medium: {percent: 110}, hard: {percent: 100}, very_hard: {percent: 100}, extremely_hard: {percent: 90}}
      - {from: 146, light: {percent: 120}, medium: {percent: 120}, hard: {percent: 110}, very_hard: {percent: 100}, extremely_hard: {percent: 100}}
      - {from: 156, light: {percent: 120}, medium: {percent: 120}, hard: {percent: 120}, very_hard: {percent: 110}, extremely_hard: {percent: 100}}
      - {from: 166, light: {percent: 130}, medium: {percent: 120}, hard: {percent: 120}, very_hard: {percent: 120}, extremely_hard: {percent: 110}}
      - {from: 186, light: {percent: 130}, medium: {percent: 120}, hard: {percent: 120}, very_hard: {percent: 120}, extremely_hard: {percent: 120}, origin: ruling}
      - {from: 226, light: {percent: 130}, medium: {percent: 120}, hard: {percent: 120}, very_hard: {percent: 120}, extremely_hard: {percent: 120}, origin: ruling}
      - {from: 276, light: {percent: 130}, medium: {percent: 120}, hard: {percent: 120}, very_hard: {percent: 120}, extremely_hard: {percent: 120}, origin: ruling}

  # MNT-8
  mount_attack: {unchosen_from: 90, chosen_from: 110, origin: house}

  # MNT-9
  charge_criticals:
    - {id: D, unbalancing: B, origin: house}
    - {id: E, unbalancing: C, origin: house}

  # MNT-10
  gaits:
    - {id: halt, name: {en: Halt, fr: Arrêt}, offensive_bonus: -20, origin: ruling}
    - {id: walk, name: {en: Walk, fr: Pas}, offensive_bonus: -20, origin: ruling}
    - {id: trot, name: {en: Trot, fr: Trot}, offensive_bonus: -30, origin: ruling}
    - {id: canter, name: {en: Canter, fr: Petit galop}, offensive_bonus: -40, origin: ruling}
    - {id: gallop, name: {en: Gallop, fr: Galop}, offensive_bonus: -50, origin: ruling}
    - {id: dash, name: {en: Dash, fr: Triple galop}, offensive_bonus: -60, origin: ruling}
  shots: {best_offensive_bonus: -20, max_offset_percent: 100, activity: 30, origin: ruling}

  rulings: {share_uses_higher_column: false, negative_bonus_is_scaled: false, rearing_allowed: true, origin: ruling}
