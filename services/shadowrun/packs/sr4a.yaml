game: shadowrun
extends: house
title: {en: The Anniversary edition, fr: L’édition anniversaire}
rules:
  glitch: {exact_share_counts: true, critical_on_failure: false, origin: base}
  buying: {whole_pool_only: true, origin: base}
  group: {first_member_counts: false, max_dice: 5, origin: base}
  extended: {dice_lost_per_roll: 1, origin: base}
  teamwork: {capped_at_skill: true, origin: base}
  controls:
    - {id: jumped in, dice: 0, threshold: -1, origin: base}
  spells: {net_hits: 1, hits_capped_at_force: true, origin: base}
  multicasting: {extra_hits: 0, extra_drain: 1, origin: base}
  sustaining: {hinders_resistance: false, origin: base}
  rulings: {sustaining_hinders_initiative: false}
