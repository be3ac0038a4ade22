game: shadowrun
title: {en: A French player's summary of the fourth edition, fr: Résumé maison de la quatrième édition}
rules:
  # SR-1
  dice: {sides: 6, hit_from: 5, explodes_from: 6, default_threshold: 1, defaulting_modifier: -1, origin: house}
  critical_success: {margin: 4, origin: base}
  glitch: {faces_up_to: 1, percent: 50, exact_share_counts: false, critical_on_failure: true, origin: house}
  buying: {dice_per_hit: 4, whole_pool_only: false, origin: ruling}

  # SR-2
  group: {min_members: 2, dice_per_member: 1, first_member_counts: true, max_dice: 0, origin: house}

  # SR-3
  extended: {dice_lost_per_roll: 0, glitch_loss_sides: 6, rushed_interval_percent: 50, rushed_faces_up_to: 2, empty_total_fails: true, origin: house}

  # SR-4
  teamwork: {dice_per_hit: 1, capped_at_skill: false, threshold_increase: 1, extended_threshold_increase: 3, origin: house}

  # SR-5
  edge: {uses_per_test: 1, extra_passes: 1, origin: base}
  edge_uses:
    - {id: before roll, name: {en: Edge before the roll, fr: Chance avant le jet}, points: 1, rule_of_six: true, origin: house}
    - {id: after roll, name: {en: Edge after the roll, fr: Chance après le jet}, points: 1, rule_of_six: true, origin: house}
    - {id: reroll, name: {en: Reroll the misses, fr: Relancer les échecs}, points: 1, rule_of_six: false, origin: base}
    - {id: cancel glitch, name: {en: Cancel the glitch, fr: Annuler la complication}, points: 1, origin: house}
    - {id: go first, name: {en: Go first, fr: Agir en premier}, points: 1, origin: house}
    - {id: extra pass, name: {en: Extra pass, fr: Passe supplémentaire}, points: 1, origin: base}
    - {id: long shot, name: {en: Long shot, fr: Tentative désespérée}, points: 1, rule_of_six: false, origin: base}
    - {id: critical success, name: {en: Burn Edge for a critical success, fr: Brûler de la Chance pour une réussite critique}, burns: 1, origin: house}
    - {id: survive death, name: {en: Burn Edge to survive, fr: Brûler de la Chance pour survivre}, burns: 1, origin: house}

  # SR-6
  initiative: {min_score: 1, passes: 1, max_passes: 4, wounds_lower_dice: false, origin: base}
  tie_breakers: {order: [glitch, edge, initiative, reaction], origin: base}

  # SR-7
  budget: {free_actions: 1, simple_actions: 2, complex_actions: 1, bursts: 2, long_bursts: 1, origin: house}
  effects: {aim_dice: 1, quick_draw_threshold: 3, two_weapon_threshold: 4, sprint_meters_per_hit: 2, dodge_counts_twice: true, origin: house}
  actions:
    - {id: run, name: {en: Run, fr: Courir}, kind: free, origin: house}
    - {id: speak, name: {en: Speak or text a phrase, fr: Dire ou transmettre une phrase}, kind: free, origin: house}
    - {id: gesture, name: {en: Gesture, fr: Faire un geste}, kind: free, origin: house}
    - {id: intercept, name: {en: Intercept, fr: Intercepter}, kind: free, origin: house}
    - {id: drop_object, name: {en: Drop an object, fr: Lâcher un objet}, kind: free, origin: house}
    - {id: drop_prone, name: {en: Drop prone, fr: Se jeter au sol}, kind: free, origin: house}
    - {id: call_shot, name: {en: Call a shot, fr: Viser}, kind: free, origin: house}
    - {id: eject_clip_smartgun, name: {en: Eject a clip with a smartgun, fr: Éjecter le chargeur d’un smartgun}, kind: free, origin: house}
    - {id: change_fire_mode_smartgun, name: {en: Change fire mode with a smartgun, fr: Changer le mode de tir d’un smartgun}, kind: free, origin: house}
    - {id: take_aim, name: {en: Take aim, fr: Ajuster}, kind: simple, effect: aim, origin: house}
    - {id: change_fire_mode, name: {en: Change fire mode, fr: Changer de mode de tir}, kind: simple, origin: house}
    - {id: remove_clip, name: {en: Remove a clip, fr: Retirer un chargeur}, kind: simple, origin: house}
    - {id: insert_clip, name: {en: Insert a clip, fr: Insérer un chargeur}, kind: simple, origin: house}
    - {id: quick_draw, name: {en: Quick draw, fr: Dégainer rapidement}, kind: simple, effect: quick draw, attribute: reaction, skill: pistols, origin: house}
    - {id: fire_single_shot, name: {en: Fire single-shot, fr: Tirer au coup par coup}, kind: simple, effect: attack, mode: single shot, origin: house}
    - {id: fire_semi_automatic, name: {en: Fire semi-automatic, fr: Tirer en semi-automatique}, kind: simple, effect: attack, mode: semi-automatic, origin: house}
    - {id: fire_short_burst, name: {en: Fire a short burst, fr: Tirer une rafale courte}, kind: simple, effect: attack, mode: short burst, origin: house}
    - {id: fire_long_burst, name: {en: Fire a long burst, fr: Tirer une rafale longue}, kind: simple, effect: attack, mode: long burst, origin: house}
    - {id: throw_weapon, name: {en: Throw a weapon, fr: Lancer une arme}, kind: simple, effect: attack, mode: thrown, origin: house}
    - {id: observe_in_detail, name: {en: Observe in detail, fr: Observer en détail}, kind: simple, effect: observe, attribute: intuition, skill: perception, origin: house}
    - {id: pick_up_or_put_down, name: {en: Pick up or put down, fr: Ramasser ou poser}, kind: simple, origin: house}
    - {id: ready_weapon, name: {en: Ready a weapon, fr: Préparer une arme}, kind: simple, origin: house}
    - {id: stand_up, name: {en: Stand up, fr: Se relever}, kind: simple, origin: house}
    - {id: sprint, name: {en: Sprint, fr: Sprinter}, kind: simple, effect: sprint, attribute: strength, skill: running, origin: house}
    - {id: use_simple_object, name: {en: Use a simple object, fr: Utiliser un objet simple}, kind: simple, origin: house}
    - {id: melee_attack, name: {en: Melee or unarmed attack, fr: Attaquer en mêlée ou à mains nues}, kind: complex, effect: attack, mode: melee, origin: house}
    - {id: full_defense, name: {en: Full defence, fr: Défense totale}, kind: complex, effect: full defense, origin: house}
    - {id: fire_vehicle_weapon, name: {en: Fire a vehicle weapon, fr: Tirer avec une arme de véhicule}, kind: complex, effect: attack, origin: house}
    - {id: fire_full_auto, name: {en: Fire full-auto, fr: Tirer en automatique}, kind: complex, effect: attack, mode: full burst, origin: house}
    - {id: reload, name: {en: Reload without a clip, fr: Recharger sans chargeur}, kind: complex, origin: house}
    - {id: use_skill, name: {en: Use a skill, fr: Utiliser une compétence}, kind: complex, origin: house}
    - {id: use_complex_object, name: {en: Use a complex object, fr: Utiliser un objet complexe}, kind: complex, origin: house}
    - {id: cast_spell, name: {en: Cast a spell, fr: Lancer un sort}, kind: complex, origin: base}
    - {id: drive, name: {en: Drive, fr: Conduire}, kind: complex, effect: drive, origin: base}

  # SR-8
  attack_modes:
    - {id: single shot, name: {en: Single-shot, fr: Coup par coup}, rounds: 1, per_pass: 1, origin: base}
    - {id: semi-automatic, name: {en: Semi-automatic, fr: Semi-automatique}, rounds: 1, origin: base}
    - {id: short burst, name: {en: Short burst, fr: Rafale courte}, rounds: 3, narrow_damage: 2, wide_dice: 2, origin: base}
    - {id: long burst, name: {en: Long burst, fr: Rafale longue}, rounds: 6, narrow_damage: 5, wide_dice: 5, origin: base}
    - {id: full burst, name: {en: Full burst, fr: Rafale complète}, rounds: 10, narrow_damage: 9, wide_dice: 9, origin: base}
    - {id: melee, name: {en: Melee, fr: Mêlée}, impact: true, origin: base}
    - {id: thrown, name: {en: Thrown, fr: Arme de jet}, impact: true, origin: base}
  attacks: {net_hits: 1, recoil_free_rounds: 1, recoil_dice: 1, armor_turns_to_stun: true, burst_counts_against_armor: false, origin: base}
  tracks:
    base_boxes: 8
    attribute_divisor: 2
    boxes_per_wound: 3
    dice_per_wound: 1
    wounds_hinder_resistance: false
    boxes_per_hit: 1
    stun_per_physical: 1
    overflow_per_body: 1
    origin: base

  # SR-9
  crash: {threshold: 3, origin: base}
  drones: {passes: 3, attack_action: fire_vehicle_weapon, origin: base}
  controls:
    - {id: manual, name: {en: at the wheel, fr: aux commandes}, origin: house}
    - {id: augmented reality, name: {en: in augmented reality, fr: en réalité augmentée}, dice: 1, origin: house}
    - {id: remote, name: {en: by remote control, fr: à distance}, origin: house}
    - {id: jumped in, name: {en: jumped in, fr: plongé}, dice: -1, threshold: 0, origin: house}
    - {id: autonomous, name: {en: autonomous, fr: en autonomie}, origin: ruling}
  control_table:
    - id: driving
      name: {en: Driving, fr: Conduite}
      manual: {ratings: [vehicle skill, reaction, handling]}
      jumped_in: {ratings: [vehicle skill, reaction, handling]}
      autonomous: {ratings: [pilot, maneuver, handling], origin: ruling}
      remote: {ratings: [vehicle skill, reaction, handling]}
      origin: house
    - id: initiative
      name: {en: Initiative, fr: Initiative}
      jumped_in: {ratings: [matrix initiative]}
      autonomous: {ratings: [pilot, response]}
      remote: {ratings: [initiative]}
      origin: house
    - id: attack
      name: {en: Attack, fr: Attaque}
      jumped_in: {ratings: [sensor, gunnery]}
      autonomous: {ratings: [pilot, targeting]}
      remote: {ratings: [command, gunnery]}
      origin: house
    - id: melee defense
      name: {en: Melee defence, fr: Défense en mêlée}
      jumped_in: {ratings: [response, melee skill]}
      autonomous: {ratings: [pilot, defense]}
      remote: {ratings: [command, melee skill]}
      origin: house
    - id: ranged defense
      name: {en: Ranged defence, fr: Défense à distance}
      jumped_in: {ratings: [response]}
      autonomous: {ratings: [response]}
      remote: {ratings: [command]}
      origin: house
    - id: full defense
      name: {en: Full defence, fr: Défense totale}
      jumped_in: {ratings: [response, dodge]}
      autonomous: {ratings: [response, defense]}
      remote: {ratings: [command, dodge]}
      origin: house
    - id: damage resistance
      name: {en: Damage resistance, fr: Résistance aux dommages}
      jumped_in: {ratings: [body, armor]}
      autonomous: {ratings: [body, armor]}
      remote: {ratings: [body, armor]}
      origin: house
    - id: infiltration
      name: {en: Infiltration, fr: Infiltration}
      jumped_in: {ratings: [response, infiltration]}
      autonomous: {ratings: [pilot, covert ops]}
      remote: {ratings: [command, infiltration]}
      origin: house
    - id: maneuver
      name: {en: Manoeuvre, fr: Manœuvre}
      jumped_in: {ratings: [response, vehicle skill]}
      autonomous: {ratings: [pilot, maneuver]}
      remote: {ratings: [command, vehicle skill]}
      origin: house
    - id: perception
      name: {en: Perception, fr: Perception}
      jumped_in: {ratings: [sensor, perception]}
      autonomous: {ratings: [sensor, clearsight]}
      remote: {ratings: [sensor, perception]}
      origin: house

  # SR-10
  spells: {max_force_per_magic: 2, stun_force_per_magic: 1, net_hits: 0, hits_capped_at_force: false, origin: house}
  multicasting: {extra_hits: 1, extra_drain: 0, min_dice: 1, origin: ruling}
  drain: {force_divisor: 2, min_boxes: 1, origin: base}
  sustaining: {dice: 2, hinders_resistance: true, origin: house}
  traditions:
    - {id: hermetic, name: {en: Hermetic, fr: Hermétique}, attribute: logic, origin: base}
    - {id: shaman, name: {en: Shamanic, fr: Chamanique}, attribute: charisma, origin: base}
    - {id: aboriginal, name: {en: Aboriginal, fr: Aborigène}, attribute: charisma, origin: base}
    - {id: aztec, name: {en: Aztec, fr: Aztèque}, attribute: charisma, origin: base}
    - {id: black_magic, name: {en: Black Magic, fr: Magie noire}, attribute: charisma, origin: base}
    - {id: christian_theurgy, name: {en: Christian Theurgy, fr: Théurgie chrétienne}, attribute: charisma, origin: base}
    - {id: norse, name: {en: Norse, fr: Nordique}, attribute: charisma, origin: base}
    - {id: path_of_the_wheel, name: {en: Path of the Wheel, fr: Voie de la Roue}, attribute: charisma, origin: base}
    - {id: shinto, name: {en: Shinto, fr: Shintoïste}, attribute: charisma, origin: base}
    - {id: voodoo, name: {en: Voodoo, fr: Vaudou}, attribute: charisma, origin: base}
    - {id: buddhist, name: {en: Buddhist, fr: Bouddhiste}, attribute: intuition, origin: base}
    - {id: druidic, name: {en: Druidic, fr: Druidique}, attribute: intuition, origin: base}
    - {id: egyptian, name: {en: Egyptian, fr: Égyptienne}, attribute: intuition, origin: base}
    - {id: goddess_wicca, name: {en: Goddess Wicca, fr: Wicca de la Déesse}, attribute: intuition, origin: base}
    - {id: insect, name: {en: Insect, fr: Insecte}, attribute: intuition, origin: base}
    - {id: poisoner, name: {en: Poisoner, fr: Empoisonneur}, attribute: intuition, origin: base}
    - {id: psionic, name: {en: Psionic, fr: Psionique}, attribute: intuition, origin: base}
    - {id: rastafarian, name: {en: Rastafarian, fr: Rastafarienne}, attribute: intuition, origin: base}
    - {id: witchcraft, name: {en: Witchcraft, fr: Sorcellerie}, attribute: intuition, origin: base}
    - {id: chaos_magic, name: {en: Chaos Magic, fr: Magie du chaos}, attribute: logic, origin: base}
    - {id: gardnerian_wicca, name: {en: Gardnerian Wicca, fr: Wicca gardnérienne}, attribute: logic, origin: base}
    - {id: hindu, name: {en: Hindu, fr: Hindoue}, attribute: logic, origin: base}
    - {id: islamic, name: {en: Islamic, fr: Islamique}, attribute: logic, origin: base}
    - {id: qabbalistic, name: {en: Qabbalistic, fr: Kabbalistique}, attribute: logic, origin: base}
    - {id: wuxing, name: {en: Wuxing, fr: Wuxing}, attribute: logic, origin: base}
    - {id: zoroastrian, name: {en: Zoroastrian, fr: Zoroastrienne}, attribute: logic, origin: base}

  # SR-11. The skills, like the traditions above, follow the data of the Chummer character builder.
  skill_uses: {specialization_dice: 2, dodge: dodge, spellcasting: spellcasting, gunnery: gunnery, infiltration: infiltration, perception: perception, origin: base}
  half_armor: {divisor: 2, origin: base}
  skills:
    - {id: aeronautics_mechanic, name: {en: Aeronautics Mechanic, fr: Mécanique aéronautique}, attribute: logic, untrained: false, origin: base}
    - {id: arcana, name: {en: Arcana, fr: Arcanes}, attribute: logic, untrained: false, origin: base}
    - {id: archery, name: {en: Archery, fr: Armes de trait}, attribute: agility, untrained: true, impact: true, origin: base}
    - {id: armorer, name: {en: Armorer, fr: Armurerie}, attribute: logic, untrained: true, origin: base}
    - {id: artisan, name: {en: Artisan, fr: Artisanat}, attribute: intuition, untrained: true, origin: base}
    - {id: assensing, name: {en: Assensing, fr: Analyse astrale}, attribute: intuition, untrained: false, origin: base}
    - {id: astral_combat, name: {en: Astral Combat, fr: Combat astral}, attribute: willpower, untrained: false, origin: base}
    - {id: automatics, name: {en: Automatics, fr: Armes automatiques}, attribute: agility, untrained: true, origin: base}
    - {id: automotive_mechanic, name: {en: Automotive Mechanic, fr: Mécanique automobile}, attribute: logic, untrained: false, origin: base}
    - {id: banishing, name: {en: Banishing, fr: Bannissement}, attribute: magic, untrained: false, origin: base}
    - {id: binding, name: {en: Binding, fr: Contrôle d’esprits}, attribute: magic, untrained: false, origin: base}
    - {id: blades, name: {en: Blades, fr: Armes tranchantes}, attribute: agility, untrained: true, melee: true, impact: true, origin: base}
    - {id: chemistry, name: {en: Chemistry, fr: Chimie}, attribute: logic, untrained: false, origin: base}
    - {id: climbing, name: {en: Climbing, fr: Escalade}, attribute: strength, untrained: true, origin: base}
    - {id: clubs, name: {en: Clubs, fr: Armes contondantes}, attribute: agility, untrained: true, melee: true, impact: true, origin: base}
    - {id: compiling, name: {en: Compiling, fr: Compilation}, attribute: resonance, untrained: false, origin: base}
    - {id: computer, name: {en: Computer, fr: Informatique}, attribute: logic, untrained: true, origin: base}
    - {id: con, name: {en: Con, fr: Escroquerie}, attribute: charisma, untrained: true, origin: base}
    - {id: counterspelling, name: {en: Counterspelling, fr: Contresort}, attribute: magic, untrained: false, origin: base}
    - {id: cybercombat, name: {en: Cybercombat, fr: Cybercombat}, attribute: logic, untrained: true, origin: base}
    - {id: cybertechnology, name: {en: Cybertechnology, fr: Cybertechnologie}, attribute: logic, untrained: false, origin: base}
    - {id: data_search, name: {en: Data Search, fr: Recherche de données}, attribute: logic, untrained: true, origin: base}
    - {id: decompiling, name: {en: Decompiling, fr: Décompilation}, attribute: resonance, untrained: false, origin: base}
    - {id: demolitions, name: {en: Demolitions, fr: Explosifs}, attribute: logic, untrained: true, impact: true, origin: base}
    - {id: disguise, name: {en: Disguise, fr: Déguisement}, attribute: intuition, untrained: true, origin: base}
    - {id: diving, name: {en: Diving, fr: Plongée}, attribute: body, untrained: true, origin: base}
    - {id: dodge, name: {en: Dodge, fr: Esquive}, attribute: reaction, untrained: true, origin: base}
    - {id: electronic_warfare, name: {en: Electronic Warfare, fr: Guerre électronique}, attribute: logic, untrained: false, origin: base}
    - {id: enchanting, name: {en: Enchanting, fr: Enchantement}, attribute: magic, untrained: false, origin: base}
    - {id: escape_artist, name: {en: Escape Artist, fr: Évasion}, attribute: agility, untrained: true, origin: base}
    - {id: etiquette, name: {en: Etiquette, fr: Étiquette}, attribute: charisma, untrained: true, origin: base}
    - {id: exotic_melee_weapon, name: {en: Exotic Melee Weapon, fr: Arme de mêlée exotique}, attribute: agility, untrained: true, melee: true, impact: true, origin: base}
    - {id: exotic_ranged_weapon, name: {en: Exotic Ranged Weapon, fr: Arme à distance exotique}, attribute: agility, untrained: true, origin: base}
    - {id: first_aid, name: {en: First Aid, fr: Premiers soins}, attribute: logic, untrained: true, origin: base}
    - {id: forgery, name: {en: Forgery, fr: Falsification}, attribute: agility, untrained: true, origin: base}
    - {id: gunnery, name: {en: Gunnery, fr: Armes de véhicule}, attribute: agility, untrained: true, origin: base}
    - {id: gymnastics, name: {en: Gymnastics, fr: Gymnastique}, attribute: agility, untrained: true, origin: base}
    - {id: hacking, name: {en: Hacking, fr: Hacking}, attribute: logic, untrained: true, origin: base}
    - {id: hardware, name: {en: Hardware, fr: Hardware}, attribute: logic, untrained: false, origin: base}
    - {id: heavy_weapons, name: {en: Heavy Weapons, fr: Armes lourdes}, attribute: agility, untrained: true, origin: base}
    - {id: industrial_mechanic, name: {en: Industrial Mechanic, fr: Mécanique industrielle}, attribute: logic, untrained: false, origin: base}
    - {id: infiltration, name: {en: Infiltration, fr: Infiltration}, attribute: agility, untrained: true, origin: base}
    - {id: instruction, name: {en: Instruction, fr: Enseignement}, attribute: charisma, untrained: true, origin: base}
    - {id: intimidation, name: {en: Intimidation, fr: Intimidation}, attribute: charisma, untrained: true, origin: base}
    - {id: leadership, name: {en: Leadership, fr: Leadership}, attribute: charisma, untrained: true, origin: base}
    - {id: locksmith, name: {en: Locksmith, fr: Serrurerie}, attribute: agility, untrained: true, origin: base}
    - {id: longarms, name: {en: Longarms, fr: Fusils}, attribute: agility, untrained: true, origin: base}
    - {id: medicine, name: {en: Medicine, fr: Médecine}, attribute: logic, untrained: false, origin: base}
    - {id: nautical_mechanic, name: {en: Nautical Mechanic, fr: Mécanique nautique}, attribute: logic, untrained: false, origin: base}
    - {id: navigation, name: {en: Navigation, fr: Navigation}, attribute: intuition, untrained: true, origin: base}
    - {id: negotiation, name: {en: Negotiation, fr: Négociation}, attribute: charisma, untrained: true, origin: base}
    - {id: palming, name: {en: Palming, fr: Escamotage}, attribute: agility, untrained: true, origin: base}
    - {id: parachuting, name: {en: Parachuting, fr: Parachutisme}, attribute: body, untrained: true, origin: base}
    - {id: perception, name: {en: Perception, fr: Perception}, attribute: intuition, untrained: true, origin: base}
    - {id: pilot_aerospace, name: {en: Pilot Aerospace, fr: Appareils spatiaux}, attribute: reaction, untrained: false, origin: base}
    - {id: pilot_aircraft, name: {en: Pilot Aircraft, fr: Appareils volants}, attribute: reaction, untrained: false, origin: base}
    - {id: pilot_anthroform, name: {en: Pilot Anthroform, fr: Anthropomorphes}, attribute: reaction, untrained: false, origin: base}
    - {id: pilot_exotic_vehicle, name: {en: Pilot Exotic Vehicle, fr: Pilotage de véhicule exotique}, attribute: reaction, untrained: false, origin: base}
    - {id: pilot_ground_craft, name: {en: Pilot Ground Craft, fr: Véhicules terrestres}, attribute: reaction, untrained: true, origin: base}
    - {id: pilot_watercraft, name: {en: Pilot Watercraft, fr: Véhicules aquatiques}, attribute: reaction, untrained: true, origin: base}
    - {id: pistols, name: {en: Pistols, fr: Pistolets}, attribute: agility, untrained: true, origin: base}
    - {id: registering, name: {en: Registering, fr: Inscription}, attribute: resonance, untrained: false, origin: base}
    - {id: ritual_spellcasting, name: {en: Ritual Spellcasting, fr: Lancement de sorts rituel}, attribute: magic, untrained: false, origin: base}
    - {id: running, name: {en: Running, fr: Course}, attribute: strength, untrained: true, origin: base}
    - {id: shadowing, name: {en: Shadowing, fr: Filature}, attribute: intuition, untrained: true, origin: base}
    - {id: software, name: {en: Software, fr: Software}, attribute: logic, untrained: false, origin: base}
    - {id: spellcasting, name: {en: Spellcasting, fr: Lancement de sorts}, attribute: magic, untrained: false, origin: base}
    - {id: summoning, name: {en: Summoning, fr: Invocation}, attribute: magic, untrained: false, origin: base}
    - {id: survival, name: {en: Survival, fr: Survie}, attribute: willpower, untrained: true, origin: base}
    - {id: swimming, name: {en: Swimming, fr: Natation}, attribute: strength, untrained: true, origin: base}
    - {id: throwing_weapons, name: {en: Throwing Weapons, fr: Armes de jet}, attribute: agility, untrained: true, impact: true, origin: base}
    - {id: tracking, name: {en: Tracking, fr: Pistage}, attribute: intuition, untrained: true, origin: base}
    - {id: unarmed_combat, name: {en: Unarmed Combat, fr: Combat à mains nues}, attribute: agility, untrained: true, melee: true, impact: true, origin: base}

  # SR-12
  combat_spells: {indirect_net_hits: 1, action: cast_spell, origin: base}

  rulings:
    later_dice_glitch: false
    tie_is_failure: false
    glitch_loss_comes_first: true
    helper_glitches_add_up: true
    burning_needs_point: false
    edge_on_every_interval: false
    edge_after_empty_pool: true
    sustaining_hinders_initiative: true
    vehicles_ignore_stun: true
    min_driving_threshold: 1
    min_spell_hits: 1
    spellcasting_defaults: false
    miss_is_failure: true
    knock_out_drops_spells: true
    full_defense_defaults: false
    half_armor_rounds_up: true
    recovery_raises_dead: false
    origin: ruling
