# A rule pack, named after its file. Keep what you change and delete the rest:
# whatever is absent comes from the pack that it extends. A row is known by its
# id; a list of rows with no id is replaced whole.
game: shadowrun
extends: sr4a
rules:
  dice:
    sides: 6
    hit_from: 5
    explodes_from: 6
    default_threshold: 1
    defaulting_modifier: -1
  critical_success: {margin: 4}
  glitch: {faces_up_to: 1, percent: 50, exact_share_counts: true, critical_on_failure: false}
  buying: {dice_per_hit: 4, whole_pool_only: true}
  group: {min_members: 2, dice_per_member: 1, first_member_counts: false, max_dice: 5}
  extended:
    dice_lost_per_roll: 1
    glitch_loss_sides: 6
    rushed_interval_percent: 50
    rushed_faces_up_to: 2
    empty_total_fails: true
  teamwork: {dice_per_hit: 1, capped_at_skill: true, threshold_increase: 1, extended_threshold_increase: 3}
  edge: {uses_per_test: 1, extra_passes: 1}
  edge_uses:
    - id: EDGE_USE_BEFORE_ROLL
      name: {en: Edge before the roll, fr: Chance avant le jet}
      points: 1
      burns: 0
      rule_of_six: true
    - id: EDGE_USE_AFTER_ROLL
      name: {en: Edge after the roll, fr: Chance après le jet}
      points: 1
      burns: 0
      rule_of_six: true
    - id: EDGE_USE_REROLL
      name: {en: Reroll the misses, fr: Relancer les échecs}
      points: 1
      burns: 0
      rule_of_six: false
    - id: EDGE_USE_CANCEL_GLITCH
      name: {en: Cancel the glitch, fr: Annuler la complication}
      points: 1
      burns: 0
      rule_of_six: false
    - id: EDGE_USE_GO_FIRST
      name: {en: Go first, fr: Agir en premier}
      points: 1
      burns: 0
      rule_of_six: false
    - id: EDGE_USE_EXTRA_PASS
      name: {en: Extra pass, fr: Passe supplémentaire}
      points: 1
      burns: 0
      rule_of_six: false
    - id: EDGE_USE_LONG_SHOT
      name: {en: Long shot, fr: Tentative désespérée}
      points: 1
      burns: 0
      rule_of_six: false
    - id: EDGE_USE_CRITICAL_SUCCESS
      name: {en: Burn Edge for a critical success, fr: Brûler de la Chance pour une réussite critique}
      points: 0
      burns: 1
      rule_of_six: false
    - id: EDGE_USE_SURVIVE_DEATH
      name: {en: Burn Edge to survive, fr: Brûler de la Chance pour survivre}
      points: 0
      burns: 1
      rule_of_six: false
  initiative: {min_score: 1, passes: 1, max_passes: 4, wounds_lower_dice: false}
  tie_breakers:
    order: [TIE_BREAKER_GLITCH, TIE_BREAKER_EDGE, TIE_BREAKER_INITIATIVE, TIE_BREAKER_REACTION]
  budget:
    free_actions: 1
    simple_actions: 2
    complex_actions: 1
    bursts: 2
    long_bursts: 1
  actions:
    - id: run
      name: {en: Run, fr: Courir}
      kind: ACTION_KIND_FREE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: speak
      name: {en: Speak or text a phrase, fr: Dire ou transmettre une phrase}
      kind: ACTION_KIND_FREE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: gesture
      name: {en: Gesture, fr: Faire un geste}
      kind: ACTION_KIND_FREE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: intercept
      name: {en: Intercept, fr: Intercepter}
      kind: ACTION_KIND_FREE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: drop_object
      name: {en: Drop an object, fr: Lâcher un objet}
      kind: ACTION_KIND_FREE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: drop_prone
      name: {en: Drop prone, fr: Se jeter au sol}
      kind: ACTION_KIND_FREE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: call_shot
      name: {en: Call a shot, fr: Viser}
      kind: ACTION_KIND_FREE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: eject_clip_smartgun
      name: {en: Eject a clip with a smartgun, fr: Éjecter le chargeur d’un smartgun}
      kind: ACTION_KIND_FREE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: change_fire_mode_smartgun
      name: {en: Change fire mode with a smartgun, fr: Changer le mode de tir d’un smartgun}
      kind: ACTION_KIND_FREE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: take_aim
      name: {en: Take aim, fr: Ajuster}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_AIM
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: change_fire_mode
      name: {en: Change fire mode, fr: Changer de mode de tir}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: remove_clip
      name: {en: Remove a clip, fr: Retirer un chargeur}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: insert_clip
      name: {en: Insert a clip, fr: Insérer un chargeur}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: quick_draw
      name: {en: Quick draw, fr: Dégainer rapidement}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_QUICK_DRAW
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_REACTION
      skill: pistols
    - id: fire_single_shot
      name: {en: Fire single-shot, fr: Tirer au coup par coup}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_ATTACK
      mode: ATTACK_MODE_SINGLE_SHOT
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: fire_semi_automatic
      name: {en: Fire semi-automatic, fr: Tirer en semi-automatique}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_ATTACK
      mode: ATTACK_MODE_SEMI_AUTOMATIC
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: fire_short_burst
      name: {en: Fire a short burst, fr: Tirer une rafale courte}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_ATTACK
      mode: ATTACK_MODE_SHORT_BURST
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: fire_long_burst
      name: {en: Fire a long burst, fr: Tirer une rafale longue}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_ATTACK
      mode: ATTACK_MODE_LONG_BURST
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: throw_weapon
      name: {en: Throw a weapon, fr: Lancer une arme}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_ATTACK
      mode: ATTACK_MODE_THROWN
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: observe_in_detail
      name: {en: Observe in detail, fr: Observer en détail}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_OBSERVE
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_INTUITION
      skill: perception
    - id: pick_up_or_put_down
      name: {en: Pick up or put down, fr: Ramasser ou poser}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: ready_weapon
      name: {en: Ready a weapon, fr: Préparer une arme}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: stand_up
      name: {en: Stand up, fr: Se relever}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: sprint
      name: {en: Sprint, fr: Sprinter}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_SPRINT
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_STRENGTH
      skill: running
    - id: use_simple_object
      name: {en: Use a simple object, fr: Utiliser un objet simple}
      kind: ACTION_KIND_SIMPLE
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: melee_attack
      name: {en: Melee or unarmed attack, fr: Attaquer en mêlée ou à mains nues}
      kind: ACTION_KIND_COMPLEX
      effect: ACTION_EFFECT_ATTACK
      mode: ATTACK_MODE_MELEE
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: full_defense
      name: {en: Full defence, fr: Défense totale}
      kind: ACTION_KIND_COMPLEX
      effect: ACTION_EFFECT_FULL_DEFENSE
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: fire_vehicle_weapon
      name: {en: Fire a vehicle weapon, fr: Tirer avec une arme de véhicule}
      kind: ACTION_KIND_COMPLEX
      effect: ACTION_EFFECT_ATTACK
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: fire_full_auto
      name: {en: Fire full-auto, fr: Tirer en automatique}
      kind: ACTION_KIND_COMPLEX
      effect: ACTION_EFFECT_ATTACK
      mode: ATTACK_MODE_FULL_BURST
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: reload
      name: {en: Reload without a clip, fr: Recharger sans chargeur}
      kind: ACTION_KIND_COMPLEX
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: use_skill
      name: {en: Use a skill, fr: Utiliser une compétence}
      kind: ACTION_KIND_COMPLEX
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: use_complex_object
      name: {en: Use a complex object, fr: Utiliser un objet complexe}
      kind: ACTION_KIND_COMPLEX
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: cast_spell
      name: {en: Cast a spell, fr: Lancer un sort}
      kind: ACTION_KIND_COMPLEX
      effect: ACTION_EFFECT_UNSPECIFIED
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
    - id: drive
      name: {en: Drive, fr: Conduire}
      kind: ACTION_KIND_COMPLEX
      effect: ACTION_EFFECT_DRIVE
      mode: ATTACK_MODE_UNSPECIFIED
      attribute: ATTRIBUTE_UNSPECIFIED
      skill: ""
  effects:
    aim_dice: 1
    quick_draw_threshold: 3
    two_weapon_threshold: 4
    sprint_meters_per_hit: 2
    dodge_counts_twice: true
  attack_modes:
    - id: ATTACK_MODE_SINGLE_SHOT
      name: {en: Single-shot, fr: Coup par coup}
      rounds: 1
      narrow_damage: 0
      wide_dice: 0
      per_pass: 1
      impact: false
    - id: ATTACK_MODE_SEMI_AUTOMATIC
      name: {en: Semi-automatic, fr: Semi-automatique}
      rounds: 1
      narrow_damage: 0
      wide_dice: 0
      per_pass: 0
      impact: false
    - id: ATTACK_MODE_SHORT_BURST
      name: {en: Short burst, fr: Rafale courte}
      rounds: 3
      narrow_damage: 2
      wide_dice: 2
      per_pass: 0
      impact: false
    - id: ATTACK_MODE_LONG_BURST
      name: {en: Long burst, fr: Rafale longue}
      rounds: 6
      narrow_damage: 5
      wide_dice: 5
      per_pass: 0
      impact: false
    - id: ATTACK_MODE_FULL_BURST
      name: {en: Full burst, fr: Rafale complète}
      rounds: 10
      narrow_damage: 9
      wide_dice: 9
      per_pass: 0
      impact: false
    - id: ATTACK_MODE_MELEE
      name: {en: Melee, fr: Mêlée}
      rounds: 0
      narrow_damage: 0
      wide_dice: 0
      per_pass: 0
      impact: true
    - id: ATTACK_MODE_THROWN
      name: {en: Thrown, fr: Arme de jet}
      rounds: 0
      narrow_damage: 0
      wide_dice: 0
      per_pass: 0
      impact: true
  attacks:
    net_hits: 1
    recoil_free_rounds: 1
    recoil_dice: 1
    armor_turns_to_stun: true
    burst_counts_against_armor: false
  tracks:
    base_boxes: 8
    attribute_divisor: 2
    boxes_per_wound: 3
    dice_per_wound: 1
    wounds_hinder_resistance: false
    boxes_per_hit: 1
    stun_per_physical: 1
    overflow_per_body: 1
  controls:
    - id: CONTROL_MANUAL
      name: {en: at the wheel, fr: aux commandes}
      dice: 0
      threshold: 0
    - id: CONTROL_AUGMENTED_REALITY
      name: {en: in augmented reality, fr: en réalité augmentée}
      dice: 1
      threshold: 0
    - id: CONTROL_REMOTE
      name: {en: by remote control, fr: à distance}
      dice: 0
      threshold: 0
    - id: CONTROL_JUMPED_IN
      name: {en: jumped in, fr: plongé}
      dice: 0
      threshold: -1
    - id: CONTROL_AUTONOMOUS
      name: {en: autonomous, fr: en autonomie}
      dice: 0
      threshold: 0
  control_table:
    - id: VEHICLE_TASK_DRIVING
      name: {en: Driving, fr: Conduite}
      jumped_in:
        ratings: [RATING_VEHICLE_SKILL, RATING_REACTION, RATING_HANDLING]
      autonomous:
        ratings: [RATING_PILOT, RATING_MANEUVER, RATING_HANDLING]
      remote:
        ratings: [RATING_VEHICLE_SKILL, RATING_REACTION, RATING_HANDLING]
      manual:
        ratings: [RATING_VEHICLE_SKILL, RATING_REACTION, RATING_HANDLING]
    - id: VEHICLE_TASK_INITIATIVE
      name: {en: Initiative, fr: Initiative}
      jumped_in:
        ratings: [RATING_MATRIX_INITIATIVE]
      autonomous:
        ratings: [RATING_PILOT, RATING_RESPONSE]
      remote:
        ratings: [RATING_INITIATIVE]
    - id: VEHICLE_TASK_ATTACK
      name: {en: Attack, fr: Attaque}
      jumped_in:
        ratings: [RATING_SENSOR, RATING_GUNNERY]
      autonomous:
        ratings: [RATING_PILOT, RATING_TARGETING]
      remote:
        ratings: [RATING_COMMAND, RATING_GUNNERY]
    - id: VEHICLE_TASK_MELEE_DEFENSE
      name: {en: Melee defence, fr: Défense en mêlée}
      jumped_in:
        ratings: [RATING_RESPONSE, RATING_MELEE_SKILL]
      autonomous:
        ratings: [RATING_PILOT, RATING_DEFENSE]
      remote:
        ratings: [RATING_COMMAND, RATING_MELEE_SKILL]
    - id: VEHICLE_TASK_RANGED_DEFENSE
      name: {en: Ranged defence, fr: Défense à distance}
      jumped_in:
        ratings: [RATING_RESPONSE]
      autonomous:
        ratings: [RATING_RESPONSE]
      remote:
        ratings: [RATING_COMMAND]
    - id: VEHICLE_TASK_FULL_DEFENSE
      name: {en: Full defence, fr: Défense totale}
      jumped_in:
        ratings: [RATING_RESPONSE, RATING_DODGE]
      autonomous:
        ratings: [RATING_RESPONSE, RATING_DEFENSE]
      remote:
        ratings: [RATING_COMMAND, RATING_DODGE]
    - id: VEHICLE_TASK_DAMAGE_RESISTANCE
      name: {en: Damage resistance, fr: Résistance aux dommages}
      jumped_in:
        ratings: [RATING_BODY, RATING_ARMOR]
      autonomous:
        ratings: [RATING_BODY, RATING_ARMOR]
      remote:
        ratings: [RATING_BODY, RATING_ARMOR]
    - id: VEHICLE_TASK_INFILTRATION
      name: {en: Infiltration, fr: Infiltration}
      jumped_in:
        ratings: [RATING_RESPONSE, RATING_INFILTRATION]
      autonomous:
        ratings: [RATING_PILOT, RATING_COVERT_OPS]
      remote:
        ratings: [RATING_COMMAND, RATING_INFILTRATION]
    - id: VEHICLE_TASK_MANEUVER
      name: {en: Manoeuvre, fr: Manœuvre}
      jumped_in:
        ratings: [RATING_RESPONSE, RATING_VEHICLE_SKILL]
      autonomous:
        ratings: [RATING_PILOT, RATING_MANEUVER]
      remote:
        ratings: [RATING_COMMAND, RATING_VEHICLE_SKILL]
    - id: VEHICLE_TASK_PERCEPTION
      name: {en: Perception, fr: Perception}
      jumped_in:
        ratings: [RATING_SENSOR, RATING_PERCEPTION]
      autonomous:
        ratings: [RATING_SENSOR, RATING_CLEARSIGHT]
      remote:
        ratings: [RATING_SENSOR, RATING_PERCEPTION]
  crash: {threshold: 3}
  spells: {max_force_per_magic: 2, net_hits: 1, hits_capped_at_force: true, stun_force_per_magic: 1}
  multicasting: {extra_hits: 0, extra_drain: 1, min_dice: 1}
  drain: {force_divisor: 2, min_boxes: 1}
  traditions:
    - id: hermetic
      name: {en: Hermetic, fr: Hermétique}
      attribute: ATTRIBUTE_LOGIC
    - id: shaman
      name: {en: Shamanic, fr: Chamanique}
      attribute: ATTRIBUTE_CHARISMA
    - id: aboriginal
      name: {en: Aboriginal, fr: Aborigène}
      attribute: ATTRIBUTE_CHARISMA
    - id: aztec
      name: {en: Aztec, fr: Aztèque}
      attribute: ATTRIBUTE_CHARISMA
    - id: black_magic
      name: {en: Black Magic, fr: Magie noire}
      attribute: ATTRIBUTE_CHARISMA
    - id: christian_theurgy
      name: {en: Christian Theurgy, fr: Théurgie chrétienne}
      attribute: ATTRIBUTE_CHARISMA
    - id: norse
      name: {en: Norse, fr: Nordique}
      attribute: ATTRIBUTE_CHARISMA
    - id: path_of_the_wheel
      name: {en: Path of the Wheel, fr: Voie de la Roue}
      attribute: ATTRIBUTE_CHARISMA
    - id: shinto
      name: {en: Shinto, fr: Shintoïste}
      attribute: ATTRIBUTE_CHARISMA
    - id: voodoo
      name: {en: Voodoo, fr: Vaudou}
      attribute: ATTRIBUTE_CHARISMA
    - id: buddhist
      name: {en: Buddhist, fr: Bouddhiste}
      attribute: ATTRIBUTE_INTUITION
    - id: druidic
      name: {en: Druidic, fr: Druidique}
      attribute: ATTRIBUTE_INTUITION
    - id: egyptian
      name: {en: Egyptian, fr: Égyptienne}
      attribute: ATTRIBUTE_INTUITION
    - id: goddess_wicca
      name: {en: Goddess Wicca, fr: Wicca de la Déesse}
      attribute: ATTRIBUTE_INTUITION
    - id: insect
      name: {en: Insect, fr: Insecte}
      attribute: ATTRIBUTE_INTUITION
    - id: poisoner
      name: {en: Poisoner, fr: Empoisonneur}
      attribute: ATTRIBUTE_INTUITION
    - id: psionic
      name: {en: Psionic, fr: Psionique}
      attribute: ATTRIBUTE_INTUITION
    - id: rastafarian
      name: {en: Rastafarian, fr: Rastafarienne}
      attribute: ATTRIBUTE_INTUITION
    - id: witchcraft
      name: {en: Witchcraft, fr: Sorcellerie}
      attribute: ATTRIBUTE_INTUITION
    - id: chaos_magic
      name: {en: Chaos Magic, fr: Magie du chaos}
      attribute: ATTRIBUTE_LOGIC
    - id: gardnerian_wicca
      name: {en: Gardnerian Wicca, fr: Wicca gardnérienne}
      attribute: ATTRIBUTE_LOGIC
    - id: hindu
      name: {en: Hindu, fr: Hindoue}
      attribute: ATTRIBUTE_LOGIC
    - id: islamic
      name: {en: Islamic, fr: Islamique}
      attribute: ATTRIBUTE_LOGIC
    - id: qabbalistic
      name: {en: Qabbalistic, fr: Kabbalistique}
      attribute: ATTRIBUTE_LOGIC
    - id: wuxing
      name: {en: Wuxing, fr: Wuxing}
      attribute: ATTRIBUTE_LOGIC
    - id: zoroastrian
      name: {en: Zoroastrian, fr: Zoroastrienne}
      attribute: ATTRIBUTE_LOGIC
  sustaining: {dice: 2, hinders_resistance: false}
  rulings:
    later_dice_glitch: false
    tie_is_failure: false
    glitch_loss_comes_first: true
    helper_glitches_add_up: true
    burning_needs_point: false
    edge_on_every_interval: false
    edge_after_empty_pool: true
    sustaining_hinders_initiative: false
    vehicles_ignore_stun: true
    min_driving_threshold: 1
    min_spell_hits: 1
    spellcasting_defaults: false
    miss_is_failure: true
    knock_out_drops_spells: true
    full_defense_defaults: false
    half_armor_rounds_up: true
    recovery_raises_dead: false
  skills:
    - id: aeronautics_mechanic
      name: {en: Aeronautics Mechanic, fr: Mécanique aéronautique}
      attribute: ATTRIBUTE_LOGIC
      untrained: false
      melee: false
      impact: false
    - id: arcana
      name: {en: Arcana, fr: Arcanes}
      attribute: ATTRIBUTE_LOGIC
      untrained: false
      melee: false
      impact: false
    - id: archery
      name: {en: Archery, fr: Armes de trait}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: false
      impact: true
    - id: armorer
      name: {en: Armorer, fr: Armurerie}
      attribute: ATTRIBUTE_LOGIC
      untrained: true
      melee: false
      impact: false
    - id: artisan
      name: {en: Artisan, fr: Artisanat}
      attribute: ATTRIBUTE_INTUITION
      untrained: true
      melee: false
      impact: false
    - id: assensing
      name: {en: Assensing, fr: Analyse astrale}
      attribute: ATTRIBUTE_INTUITION
      untrained: false
      melee: false
      impact: false
    - id: astral_combat
      name: {en: Astral Combat, fr: Combat astral}
      attribute: ATTRIBUTE_WILLPOWER
      untrained: false
      melee: false
      impact: false
    - id: automatics
      name: {en: Automatics, fr: Armes automatiques}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: false
      impact: false
    - id: automotive_mechanic
      name: {en: Automotive Mechanic, fr: Mécanique automobile}
      attribute: ATTRIBUTE_LOGIC
      untrained: false
      melee: false
      impact: false
    - id: banishing
      name: {en: Banishing, fr: Bannissement}
      attribute: ATTRIBUTE_MAGIC
      untrained: false
      melee: false
      impact: false
    - id: binding
      name: {en: Binding, fr: Contrôle d’esprits}
      attribute: ATTRIBUTE_MAGIC
      untrained: false
      melee: false
      impact: false
    - id: blades
      name: {en: Blades, fr: Armes tranchantes}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: true
      impact: true
    - id: chemistry
      name: {en: Chemistry, fr: Chimie}
      attribute: ATTRIBUTE_LOGIC
      untrained: false
      melee: false
      impact: false
    - id: climbing
      name: {en: Climbing, fr: Escalade}
      attribute: ATTRIBUTE_STRENGTH
      untrained: true
      melee: false
      impact: false
    - id: clubs
      name: {en: Clubs, fr: Armes contondantes}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: true
      impact: true
    - id: compiling
      name: {en: Compiling, fr: Compilation}
      attribute: ATTRIBUTE_RESONANCE
      untrained: false
      melee: false
      impact: false
    - id: computer
      name: {en: Computer, fr: Informatique}
      attribute: ATTRIBUTE_LOGIC
      untrained: true
      melee: false
      impact: false
    - id: con
      name: {en: Con, fr: Escroquerie}
      attribute: ATTRIBUTE_CHARISMA
      untrained: true
      melee: false
      impact: false
    - id: counterspelling
      name: {en: Counterspelling, fr: Contresort}
      attribute: ATTRIBUTE_MAGIC
      untrained: false
      melee: false
      impact: false
    - id: cybercombat
      name: {en: Cybercombat, fr: Cybercombat}
      attribute: ATTRIBUTE_LOGIC
      untrained: true
      melee: false
      impact: false
    - id: cybertechnology
      name: {en: Cybertechnology, fr: Cybertechnologie}
      attribute: ATTRIBUTE_LOGIC
      untrained: false
      melee: false
      impact: false
    - id: data_search
      name: {en: Data Search, fr: Recherche de données}
      attribute: ATTRIBUTE_LOGIC
      untrained: true
      melee: false
      impact: false
    - id: decompiling
      name: {en: Decompiling, fr: Décompilation}
      attribute: ATTRIBUTE_RESONANCE
      untrained: false
      melee: false
      impact: false
    - id: demolitions
      name: {en: Demolitions, fr: Explosifs}
      attribute: ATTRIBUTE_LOGIC
      untrained: true
      melee: false
      impact: true
    - id: disguise
      name: {en: Disguise, fr: Déguisement}
      attribute: ATTRIBUTE_INTUITION
      untrained: true
      melee: false
      impact: false
    - id: diving
      name: {en: Diving, fr: Plongée}
      attribute: ATTRIBUTE_BODY
      untrained: true
      melee: false
      impact: false
    - id: dodge
      name: {en: Dodge, fr: Esquive}
      attribute: ATTRIBUTE_REACTION
      untrained: true
      melee: false
      impact: false
    - id: electronic_warfare
      name: {en: Electronic Warfare, fr: Guerre électronique}
      attribute: ATTRIBUTE_LOGIC
      untrained: false
      melee: false
      impact: false
    - id: enchanting
      name: {en: Enchanting, fr: Enchantement}
      attribute: ATTRIBUTE_MAGIC
      untrained: false
      melee: false
      impact: false
    - id: escape_artist
      name: {en: Escape Artist, fr: Évasion}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: false
      impact: false
    - id: etiquette
      name: {en: Etiquette, fr: Étiquette}
      attribute: ATTRIBUTE_CHARISMA
      untrained: true
      melee: false
      impact: false
    - id: exotic_melee_weapon
      name: {en: Exotic Melee Weapon, fr: Arme de mêlée exotique}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: true
      impact: true
    - id: exotic_ranged_weapon
      name: {en: Exotic Ranged Weapon, fr: Arme à distance exotique}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: false
      impact: false
    - id: first_aid
      name: {en: First Aid, fr: Premiers soins}
      attribute: ATTRIBUTE_LOGIC
      untrained: true
      melee: false
      impact: false
    - id: forgery
      name: {en: Forgery, fr: Falsification}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: false
      impact: false
    - id: gunnery
      name: {en: Gunnery, fr: Armes de véhicule}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: false
      impact: false
    - id: gymnastics
      name: {en: Gymnastics, fr: Gymnastique}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: false
      impact: false
    - id: hacking
      name: {en: Hacking, fr: Hacking}
      attribute: ATTRIBUTE_LOGIC
      untrained: true
      melee: false
      impact: false
    - id: hardware
      name: {en: Hardware, fr: Hardware}
      attribute: ATTRIBUTE_LOGIC
      untrained: false
      melee: false
      impact: false
    - id: heavy_weapons
      name: {en: Heavy Weapons, fr: Armes lourdes}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: false
      impact: false
    - id: industrial_mechanic
      name: {en: Industrial Mechanic, fr: Mécanique industrielle}
      attribute: ATTRIBUTE_LOGIC
      untrained: false
      melee: false
      impact: false
    - id: infiltration
      name: {en: Infiltration, fr: Infiltration}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: false
      impact: false
    - id: instruction
      name: {en: Instruction, fr: Enseignement}
      attribute: ATTRIBUTE_CHARISMA
      untrained: true
      melee: false
      impact: false
    - id: intimidation
      name: {en: Intimidation, fr: Intimidation}
      attribute: ATTRIBUTE_CHARISMA
      untrained: true
      melee: false
      impact: false
    - id: leadership
      name: {en: Leadership, fr: Leadership}
      attribute: ATTRIBUTE_CHARISMA
      untrained: true
      melee: false
      impact: false
    - id: locksmith
      name: {en: Locksmith, fr: Serrurerie}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: false
      impact: false
    - id: longarms
      name: {en: Longarms, fr: Fusils}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: false
      impact: false
    - id: medicine
      name: {en: Medicine, fr: Médecine}
      attribute: ATTRIBUTE_LOGIC
      untrained: false
      melee: false
      impact: false
    - id: nautical_mechanic
      name: {en: Nautical Mechanic, fr: Mécanique nautique}
      attribute: ATTRIBUTE_LOGIC
      untrained: false
      melee: false
      impact: false
    - id: navigation
      name: {en: Navigation, fr: Navigation}
      attribute: ATTRIBUTE_INTUITION
      untrained: true
      melee: false
      impact: false
    - id: negotiation
      name: {en: Negotiation, fr: Négociation}
      attribute: ATTRIBUTE_CHARISMA
      untrained: true
      melee: false
      impact: false
    - id: palming
      name: {en: Palming, fr: Escamotage}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: false
      impact: false
    - id: parachuting
      name: {en: Parachuting, fr: Parachutisme}
      attribute: ATTRIBUTE_BODY
      untrained: true
      melee: false
      impact: false
    - id: perception
      name: {en: Perception, fr: Perception}
      attribute: ATTRIBUTE_INTUITION
      untrained: true
      melee: false
      impact: false
    - id: pilot_aerospace
      name: {en: Pilot Aerospace, fr: Appareils spatiaux}
      attribute: ATTRIBUTE_REACTION
      untrained: false
      melee: false
      impact: false
    - id: pilot_aircraft
      name: {en: Pilot Aircraft, fr: Appareils volants}
      attribute: ATTRIBUTE_REACTION
      untrained: false
      melee: false
      impact: false
    - id: pilot_anthroform
      name: {en: Pilot Anthroform, fr: Anthropomorphes}
      attribute: ATTRIBUTE_REACTION
      untrained: false
      melee: false
      impact: false
    - id: pilot_exotic_vehicle
      name: {en: Pilot Exotic Vehicle, fr: Pilotage de véhicule exotique}
      attribute: ATTRIBUTE_REACTION
      untrained: false
      melee: false
      impact: false
    - id: pilot_ground_craft
      name: {en: Pilot Ground Craft, fr: Véhicules terrestres}
      attribute: ATTRIBUTE_REACTION
      untrained: true
      melee: false
      impact: false
    - id: pilot_watercraft
      name: {en: Pilot Watercraft, fr: Véhicules aquatiques}
      attribute: ATTRIBUTE_REACTION
      untrained: true
      melee: false
      impact: false
    - id: pistols
      name: {en: Pistols, fr: Pistolets}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: false
      impact: false
    - id: registering
      name: {en: Registering, fr: Inscription}
      attribute: ATTRIBUTE_RESONANCE
      untrained: false
      melee: false
      impact: false
    - id: ritual_spellcasting
      name: {en: Ritual Spellcasting, fr: Lancement de sorts rituel}
      attribute: ATTRIBUTE_MAGIC
      untrained: false
      melee: false
      impact: false
    - id: running
      name: {en: Running, fr: Course}
      attribute: ATTRIBUTE_STRENGTH
      untrained: true
      melee: false
      impact: false
    - id: shadowing
      name: {en: Shadowing, fr: Filature}
      attribute: ATTRIBUTE_INTUITION
      untrained: true
      melee: false
      impact: false
    - id: software
      name: {en: Software, fr: Software}
      attribute: ATTRIBUTE_LOGIC
      untrained: false
      melee: false
      impact: false
    - id: spellcasting
      name: {en: Spellcasting, fr: Lancement de sorts}
      attribute: ATTRIBUTE_MAGIC
      untrained: false
      melee: false
      impact: false
    - id: summoning
      name: {en: Summoning, fr: Invocation}
      attribute: ATTRIBUTE_MAGIC
      untrained: false
      melee: false
      impact: false
    - id: survival
      name: {en: Survival, fr: Survie}
      attribute: ATTRIBUTE_WILLPOWER
      untrained: true
      melee: false
      impact: false
    - id: swimming
      name: {en: Swimming, fr: Natation}
      attribute: ATTRIBUTE_STRENGTH
      untrained: true
      melee: false
      impact: false
    - id: throwing_weapons
      name: {en: Throwing Weapons, fr: Armes de jet}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: false
      impact: true
    - id: tracking
      name: {en: Tracking, fr: Pistage}
      attribute: ATTRIBUTE_INTUITION
      untrained: true
      melee: false
      impact: false
    - id: unarmed_combat
      name: {en: Unarmed Combat, fr: Combat à mains nues}
      attribute: ATTRIBUTE_AGILITY
      untrained: true
      melee: true
      impact: true
  skill_uses:
    specialization_dice: 2
    dodge: dodge
    spellcasting: spellcasting
    gunnery: gunnery
    infiltration: infiltration
    perception: perception
  half_armor: {divisor: 2}
  drones: {passes: 3, attack_action: fire_vehicle_weapon}
  combat_spells: {indirect_net_hits: 1, action: cast_spell}
