# Unless a case says otherwise: OB 100, riding 50, a shield grip, a medium manoeuvre, 40% of
# riding (+0) and so a 60% attack (-40), against a foe on foot (+15). A die of 66 makes 116: 100%, OB 75.
- name: the plain attack
  rules: [MNT-7]
  route: /v1/mounted/attacks:resolve
  request:
    attack: &attack
      rider: &rider {offensiveBonus: 100, riding: 50, grip: weapon and shield}
      difficulty: medium
      ridingActivity: 40
    dice: {faces: [66]}
  expect: {ridingTotal: 116, percent: 100, offensiveBonus: 75, secondAttack: null}

- name: a mounted foe gives nothing
  rules: [MNT-1]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, foe: {stance: mounted}}, dice: {faces: [66]}}
  expect: {offensiveBonus: 60, foeOffensiveModifier: 0}

- name: the GM leaves all 15
  rules: [MNT-1]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, foe: {stance: mounted, positionBonus: 15}}, dice: {faces: [66]}}
  expect: {offensiveBonus: 75, foeOffensiveModifier: -15}

- name: the GM cannot give 16
  rules: [MNT-1]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, foe: {stance: mounted, positionBonus: 16}}, dice: {faces: [66]}}
  refused: INVALID_ARGUMENT
  mentions: [attack.foe.positionBonus, from 0 to 15]

- name: nor take 1
  rules: [MNT-1]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, foe: {stance: raised, positionBonus: -1}}, dice: {faces: [66]}}
  refused: INVALID_ARGUMENT
  mentions: positionBonus

- name: a foe on foot is always 15
  rules: [MNT-1]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, foe: {positionBonus: 5}}, dice: {faces: [66]}}
  refused: FAILED_PRECONDITION
  mentions: MNT-1

- name: and saying so is no error
  rules: [MNT-1]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, foe: {positionBonus: 15}}, dice: {faces: [66]}}
  expect: {offensiveBonus: 75, foeOffensiveModifier: -15}

- name: a raised pike turns the GM's value around
  rules: [MNT-1]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, foe: {stance: raised, longReach: true, positionBonus: 5}}, dice: {faces: [66]}}
  expect: {offensiveBonus: 55, foeOffensiveModifier: 5}

- name: a mounted lance does not
  rules: [MNT-1]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, foe: {stance: mounted, longReach: true, positionBonus: 5}}, dice: {faces: [66]}}
  expect: {offensiveBonus: 65, foeOffensiveModifier: -5}
  steps: [extra.left_out]

- name: half of an odd DB rounds up
  rules: [MNT-2]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rider: {<<: *rider, quicknessBonus: 4, shieldBonus: 20}, mount: {defensiveBonus: 15}}, dice: {faces: [66]}}
  expect: {defensiveBonus: 12, shieldedDefensiveBonus: 32}

- name: a negative half rounds towards plus infinity
  rules: [MNT-2]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {defensiveBonus: -15}}, dice: {faces: [66]}}
  expect: {defensiveBonus: -7}

- name: a table that rounds halves down
  rules: [MNT-2]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {defensiveBonus: 15}}, houseRules: {percentile: {halvesRoundUp: false}}, dice: {faces: [66]}}
  expect: {defensiveBonus: 7}

- name: the shield needs its grip
  rules: [MNT-2]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rider: {<<: *rider, grip: weapon and reins, shieldBonus: 20}}, dice: {faces: [56]}}
  expect: {ridingTotal: 116, shieldedDefensiveBonus: 0}
  steps: [extra.left_out]

- name: adrenal defence, armour and styles are left out
  rules: [MNT-2, MNT-4]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rider: {<<: *rider, adrenalDefense: 30, armorQuicknessPenalty: 10, armorManeuverPenalty: -20, martialArtsExtraAttack: true}}, dice: {faces: [66]}}
  expect: {ridingTotal: 116, defensiveBonus: 0, secondAttack: null}
  steps: [extra.left_out]

- name: unless the table counts them
  rules: [MNT-2, MNT-4]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rider: {<<: *rider, adrenalDefense: 30, armorQuicknessPenalty: 10, armorManeuverPenalty: -20, martialArtsExtraAttack: true}}, houseRules: {defense: {adrenalDefenseCounts: true, armorPenaltyCounts: true}, saddle: {armorHindersRiding: true}}, dice: {faces: [66]}}
  expect: {ridingTotal: 96, defensiveBonus: 20}

- name: the kind greater_warhorse
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {kind: greater_warhorse}}, dice: {faces: [36]}}
  expect: {ridingTotal: 116, offensiveBonus: 105, defensiveBonus: 20}

- name: the kind Lesser Warhorse
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {kind: Lesser Warhorse}}, dice: {faces: [51]}}
  expect: {ridingTotal: 116, offensiveBonus: 90, defensiveBonus: 15}

- name: the kind plow-horse
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {kind: plow-horse}}, dice: {faces: [56]}}
  expect: {ridingTotal: 116, offensiveBonus: 85, defensiveBonus: 5}

- name: the kind pur sang
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {kind: pur sang}}, dice: {faces: [61]}}
  expect: {ridingTotal: 116, offensiveBonus: 80, defensiveBonus: 10}

- name: the kind PONY
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {kind: PONY}}, dice: {faces: [61]}}
  expect: {ridingTotal: 116, offensiveBonus: 80, defensiveBonus: 20}

- name: the kind mustang
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {kind: mustang}}, dice: {faces: [66]}}
  expect: {ridingTotal: 116, offensiveBonus: 75, defensiveBonus: 20}

- name: the kind mule
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {kind: mule}}, dice: {faces: [76]}}
  expect: {ridingTotal: 116, offensiveBonus: 65, defensiveBonus: 15}

- name: the kind ane
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {kind: ane}}, dice: {faces: [76]}}
  expect: {ridingTotal: 116, offensiveBonus: 65, defensiveBonus: 20}

- name: the kind Éléphant
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {kind: Éléphant}}, dice: {faces: [76]}}
  expect: {ridingTotal: 116, offensiveBonus: 65, defensiveBonus: 10}

- name: the kind bactrian camel
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {kind: bactrian camel}}, dice: {faces: [81]}}
  expect: {ridingTotal: 116, offensiveBonus: 60, defensiveBonus: 5}

- name: a figure replaces the kind's
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {kind: pony, typeBonus: 0}}, dice: {faces: [66]}}
  expect: {offensiveBonus: 75, defensiveBonus: 20}

- name: an unknown kind
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {kind: poni}}, dice: {faces: [66]}}
  refused: INVALID_ARGUMENT
  mentions: [attack.mount.kind, pony]

- name: type and size past their ends
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {typeBonus: 31, sizeBonus: -21}}, dice: {faces: [66]}}
  refused: INVALID_ARGUMENT
  mentions: [from -15 to 30, from -20 to 20]

- name: and past their other ends
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {typeBonus: -16, sizeBonus: 21}}, dice: {faces: [66]}}
  refused: INVALID_ARGUMENT
  mentions: [typeBonus, sizeBonus]

- name: the largest size, in a charge
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, charging: true, mount: {sizeBonus: 20}}, dice: {faces: [66]}}
  expect: {offensiveBonus: 95}

- name: a table where size always counts
  rules: [MNT-3]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, mount: {sizeBonus: -20}}, houseRules: {saddle: {sizeAlwaysCounts: true}}, dice: {faces: [66]}}
  expect: {offensiveBonus: 55}

- name: the grip weapon and reins
  rules: [MNT-4]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rider: {<<: *rider, grip: weapon and reins}}, dice: {faces: [56]}}
  expect: {ridingTotal: 116, offensiveBonus: 75}

- name: the grip two-handed
  rules: [MNT-4]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rider: {<<: *rider, grip: two-handed}}, dice: {faces: [76]}}
  expect: {ridingTotal: 116, offensiveBonus: 75}

- name: the grip unarmed strike
  rules: [MNT-4]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rider: {<<: *rider, grip: unarmed strike}}, dice: {faces: [66]}}
  expect: {ridingTotal: 116, offensiveBonus: 40}

- name: the grip unarmed sweep
  rules: [MNT-4]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rider: {<<: *rider, grip: unarmed sweep}}, dice: {faces: [66]}}
  expect: {ridingTotal: 116, offensiveBonus: 5}

- name: two weapons share one roll
  rules: [MNT-4]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rider: {<<: *rider, grip: two weapons, secondOffensiveBonus: 45}}, dice: {faces: [66]}}
  expect: {ridingTotal: 106, percent: 90, offensiveBonus: 65, secondAttack: {offensiveBonus: 16, foeOffensiveModifier: -15}}

- name: two weapons on two foes
  rules: [MNT-4]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rider: {<<: *rider, grip: two weapons}, secondFoe: {longReach: true}}, dice: {faces: [76]}}
  expect: {offensiveBonus: 75, secondAttack: {offensiveBonus: 45, foeOffensiveModifier: 15}}

- name: one weapon has no second foe
  rules: [MNT-4]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, secondFoe: {}}, dice: {faces: [66]}}
  refused: FAILED_PRECONDITION
  mentions: MNT-4

- name: a grip that the table removed
  rules: [MNT-4]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack}, houseRules: {grips: [{id: weapon and shield, removed: true}]}, dice: {faces: [66]}}
  refused: INVALID_ARGUMENT
  mentions: attack.rider.grip

- name: the knight's fixed figures
  rules: [MNT-2, MNT-3]
  route: /v1/mounted/pairings:prepare
  request: {pairing: {rider: {riding: 67, quicknessBonus: 7, shieldBonus: 25, grip: weapon and shield}, mount: {kind: greater warhorse, sizeBonus: 10}}}
  expect: {mountOffensiveBonus: 30, mountChargingOffensiveBonus: 40, mountRidingBonus: 30, ridingBonus: 97, defensiveBonus: 27, shieldedDefensiveBonus: 52}
