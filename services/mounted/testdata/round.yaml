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

- name: 5% of riding under haste
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, hasted: true, ridingActivity: 5}, dice: {faces: [66]}}
  expect: {ridingTotal: 81}

- name: 9% of riding under haste
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, hasted: true, ridingActivity: 9}, dice: {faces: [66]}}
  expect: {ridingTotal: 81}

- name: 10% of riding under haste
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, hasted: true, ridingActivity: 10}, dice: {faces: [66]}}
  expect: {ridingTotal: 86}

- name: 20% of riding under haste
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, hasted: true, ridingActivity: 20}, dice: {faces: [66]}}
  expect: {ridingTotal: 96}

- name: 39% of riding under haste
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, hasted: true, ridingActivity: 39}, dice: {faces: [66]}}
  expect: {ridingTotal: 106}

- name: 50% of riding under haste
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, hasted: true, ridingActivity: 50}, dice: {faces: [66]}}
  expect: {ridingTotal: 121}

- name: 60% of riding under haste
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, hasted: true, ridingActivity: 60}, dice: {faces: [66]}}
  expect: {ridingTotal: 126}

- name: 70% of riding under haste
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, hasted: true, ridingActivity: 70}, dice: {faces: [66]}}
  expect: {ridingTotal: 131}

- name: 80% of riding under haste
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, hasted: true, ridingActivity: 80}, dice: {faces: [66]}}
  expect: {ridingTotal: 136}

- name: 99% of riding under haste
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, hasted: true, ridingActivity: 99}, dice: {faces: [66]}}
  expect: {ridingTotal: 141}

- name: 100% of riding under haste
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, hasted: true, ridingActivity: 100}, dice: {faces: [66]}}
  expect: {ridingTotal: 146}

- name: a table that reads the higher column
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, ridingActivity: 11}, houseRules: {rulings: {shareUsesHigherColumn: true}}, dice: {faces: [66]}}
  expect: {ridingTotal: 96}

- name: 4% is too little
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, ridingActivity: 4}, dice: {faces: [66]}}
  refused: INVALID_ARGUMENT
  mentions: [attack.ridingActivity, from 5 to 100]

- name: 101% is too much, even under haste
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, ridingActivity: 101, hasted: true}, dice: {faces: [66]}}
  refused: INVALID_ARGUMENT
  mentions: ridingActivity

- name: 41% leaves no melee
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, ridingActivity: 41}, dice: {faces: [66]}}
  refused: FAILED_PRECONDITION
  mentions: MNT-5

- name: haste gives a full attack and no more
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, hasted: true}, dice: {faces: [66]}}
  expect: {offensiveBonus: 115}

- name: a shorter attack
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, hasted: true, attackActivity: 60, phase: snap}, dice: {faces: [66]}}
  expect: {offensiveBonus: 55}

- name: 59% is no attack
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, attackActivity: 59}, dice: {faces: [66]}}
  refused: INVALID_ARGUMENT
  mentions: from 60 to 100

- name: 61% does not fit beside 40%
  rules: [MNT-5]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, attackActivity: 61}, dice: {faces: [66]}}
  refused: FAILED_PRECONDITION
  mentions: MNT-5

- name: a medium total of -51
  rules: [MNT-6]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, ridingModifiers: [{label: mud, value: -167}]}, dice: {faces: [66]}}
  expect: {ridingTotal: -51, outcome: OUTCOME_FALL, percent: 0, offensiveBonus: 0}
  steps: [modifier]

- name: a medium total of -50
  rules: [MNT-6]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, ridingModifiers: [{label: mud, value: -166}]}, dice: {faces: [66]}}
  expect: {ridingTotal: -50, outcome: OUTCOME_NO_ACTION, percent: 0, offensiveBonus: 0}
  steps: [modifier]

- name: a medium total of -26
  rules: [MNT-6]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, ridingModifiers: [{label: mud, value: -142}]}, dice: {faces: [66]}}
  expect: {ridingTotal: -26, outcome: OUTCOME_NO_ACTION, percent: 0, offensiveBonus: 0}
  steps: [modifier]

- name: a medium total of -25
  rules: [MNT-6]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, ridingModifiers: [{label: mud, value: -141}]}, dice: {faces: [66]}}
  expect: {ridingTotal: -25, outcome: OUTCOME_ATTACK, percent: 5, offensiveBonus: -20}
  steps: [modifier]

- name: a medium total of 0
  rules: [MNT-6]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, ridingModifiers: [{label: mud, value: -116}]}, dice: {faces: [66]}}
  expect: {ridingTotal: 0, outcome: OUTCOME_ATTACK, percent: 5, offensiveBonus: -20}
  steps: [modifier]

- name: a medium total of 1
  rules: [MNT-6]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, ridingModifiers: [{label: mud, value: -115}]}, dice: {faces: [66]}}
  expect: {ridingTotal: 1, outcome: OUTCOME_ATTACK, percent: 10, offensiveBonus: -15}
  steps: [modifier]

- name: a medium total of 1000
  rules: [MNT-6]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, ridingModifiers: [{label: mud, value: 884}]}, dice: {faces: [66]}}
  expect: {ridingTotal: 1000, outcome: OUTCOME_ATTACK, percent: 120, offensiveBonus: 95}
  steps: [modifier]

- name: 95 is closed
  rules: [MNT-6]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack}, dice: {faces: [95]}}
  expect: {ridingTotal: 145}

- name: 6 is closed
  rules: [MNT-6]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack}, dice: {faces: [6]}}
  expect: {ridingTotal: 56}

- name: a later low die ends a high chain
  rules: [MNT-6]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack}, dice: {faces: [96, 100, 3]}}
  expect: {ridingTotal: 249}

- name: only the weapon is scaled, and a half rounds up
  rules: [MNT-7]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rider: {<<: *rider, offensiveBonus: 25}, offensiveModifiers: [{value: 20}]}, dice: {faces: [16]}}
  expect: {percent: 50, offensiveBonus: 8}

- name: a negative OB is used whole
  rules: [MNT-7]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rider: {<<: *rider, offensiveBonus: -25}}, dice: {faces: [16]}}
  expect: {percent: 50, offensiveBonus: -50}

- name: unless the table scales it
  rules: [MNT-7]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rider: {<<: *rider, offensiveBonus: -25}}, houseRules: {rulings: {negativeBonusIsScaled: true}}, dice: {faces: [16]}}
  expect: {offensiveBonus: -37}

- name: the mount at 80%
  rules: [MNT-8]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack}, dice: {faces: [55]}}
  expect: {percent: 80, mountAttack: MOUNT_ATTACK_NONE}

- name: the mount at 90%
  rules: [MNT-8]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack}, dice: {faces: [56]}}
  expect: {percent: 90, mountAttack: MOUNT_ATTACK_UNCHOSEN}

- name: the mount at 100%
  rules: [MNT-8]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack}, dice: {faces: [85]}}
  expect: {percent: 100, mountAttack: MOUNT_ATTACK_UNCHOSEN}

- name: the mount at 110%
  rules: [MNT-8]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack}, dice: {faces: [86]}}
  expect: {percent: 110, mountAttack: MOUNT_ATTACK_CHOSEN}

- name: rearing costs the attack
  rules: [MNT-8]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rearing: true}, dice: {faces: [86]}}
  expect: {outcome: OUTCOME_REARING, offensiveBonus: 0, forgoneOffensiveBonus: 85, mountAttack: MOUNT_ATTACK_CHOSEN}

# 96 + 1 + 50 - 10 is 137: 110%, so 110 - 25 and 66 - 25.
- name: rearing costs both weapons their attacks
  rules: [MNT-8]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rider: {<<: *rider, grip: two weapons, secondOffensiveBonus: 60}, rearing: true}, dice: {faces: [96, 1]}}
  expect:
    report: {summary: "The rider makes the mount rear at the foe, in place of attacks at OB 85 and 41"}
    forgoneOffensiveBonus: 85
    secondAttack: {offensiveBonus: 0, forgoneOffensiveBonus: 41}

- name: advice for a rider who will not rear
  route: /v1/mounted/attacks:advise
  request: {attack: &skilled {<<: *attack, rider: {<<: *rider, riding: 120}}}
  expect: {report: {summary: "Give 5% to riding: mean OB 110.85, 0.1% chance to fall"}}
  as: advice

- name: is the same for one who would
  rules: [MNT-8]
  route: /v1/mounted/attacks:advise
  request: {attack: {<<: *skilled, rearing: true}}
  expect: {choices: $advice.choices}
  steps: [extra.left_out]

- name: a rider who cannot choose attacks instead
  rules: [MNT-8]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rearing: true}, dice: {faces: [85]}}
  expect: {outcome: OUTCOME_ATTACK, offensiveBonus: 75, forgoneOffensiveBonus: 0}
  steps: [rearing.out_of_reach]

- name: a table without rearing
  rules: [MNT-8]
  route: /v1/mounted/attacks:resolve
  request: {attack: {<<: *attack, rearing: true}, houseRules: {rulings: {rearingAllowed: false}}, dice: {faces: [66]}}
  refused: FAILED_PRECONDITION
  mentions: MNT-8

- name: critical E, in a charge
  rules: [MNT-9]
  route: /v1/mounted/criticals:resolve
  request: {critical: {severity: E, charging: true}}
  expect: {unbalancing: SEVERITY_C}

- name: critical D, in a charge
  rules: [MNT-9]
  route: /v1/mounted/criticals:resolve
  request: {critical: {severity: D, charging: true}}
  expect: {unbalancing: SEVERITY_B}

- name: critical C, in a charge
  rules: [MNT-9]
  route: /v1/mounted/criticals:resolve
  request: {critical: {severity: C, charging: true}}
  expect: {unbalancing: SEVERITY_UNSPECIFIED}

- name: critical E, at rest
  rules: [MNT-9]
  route: /v1/mounted/criticals:resolve
  request: {critical: {severity: E, charging: false}}
  expect: {unbalancing: SEVERITY_UNSPECIFIED}

- name: advice when only 5% or 6% fits, in one column, so the longer attack wins
  rules: [MNT-5]
  route: /v1/mounted/attacks:advise
  request: {attack: {<<: *attack, ridingActivity: 0}, houseRules: {round: {shortestAttack: 94}}}
  expect: {choices: [{ridingActivity: 5, attackActivity: 95}, {ridingActivity: 6, attackActivity: 94}]}

- name: advice when nothing fits
  rules: [MNT-5]
  route: /v1/mounted/attacks:advise
  request: {attack: {<<: *attack, attackActivity: 96}}
  refused: FAILED_PRECONDITION
  mentions: MNT-5
