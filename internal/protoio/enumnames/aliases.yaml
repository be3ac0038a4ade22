# Names of enum values that no screen or report shows: the short forms of sheets, and other usual words.
# A name that two values of one enum share is refused as ambiguous, with both values in the message.
# After a change, run "make generate".
common:
  GAME_MAGIC: {en: [Magic], fr: [Magie]}
  GAME_MOUNTED: {en: [Mounted combat], fr: [Combat monté]}
  GAME_ASTROGATION: {en: [Astrogation], fr: [Astrogation]}
  GAME_SHADOWRUN: {en: [Shadowrun], fr: [Shadowrun]}
campaign:
  ROLE_GM: {fr: [MJ, Meneur de jeu]}
  ROLE_PLAYER: {fr: [Joueuse]}
  ENTRY_KIND_ACTION: {en: [Action], fr: [Action]}
  ENTRY_KIND_TURN_KEEPING: {en: [Turn-keeping], fr: [Suivi des tours]}
  ENTRY_KIND_DICE: {en: [Dice], fr: [Dés]}
  ENTRY_KIND_NOTE: {en: [Note], fr: [Note]}
  ENTRY_KIND_SESSION: {en: [Session], fr: [Séance]}
  ENTRY_KIND_ROLL_REQUEST: {en: [Roll request], fr: [Demande de jet]}
  ENTRY_KIND_UNDO: {en: [Undo], fr: [Annulation]}
  ENTRY_KIND_SHEET: {en: [Sheet], fr: [Fiche]}
  ENTRY_KIND_CAMPAIGN: {en: [Campaign], fr: [Campagne]}
  VISIBILITY_PUBLIC: {fr: [Publique]}
  VISIBILITY_PRIVATE: {fr: [Privée]}
  VISIBILITY_BLIND: {fr: [Aveugle]}
magic:
  DIFFICULTY_EASY: {fr: [Aisé]}
  DIFFICULTY_MEDIUM: {fr: [Moyen]}
  RANGE_10_FEET: {fr: [10 pieds]}
  RANGE_20_FEET: {fr: [20 pieds]}
  RANGE_50_FEET: {fr: [50 pieds]}
  RANGE_100_FEET: {fr: [100 pieds]}
  AREA_ONE_TARGET: {en: [1 target], fr: [1 cible, Une cible]}
  AREA_TWO_TARGETS: {en: [2 targets], fr: [2 cibles, Deux cibles]}
  AREA_10_FEET: {en: [10 ft], fr: [10 pieds]}
  AREA_20_FEET: {en: [20 ft], fr: [20 pieds]}
  AREA_50_FEET: {en: [50 ft], fr: [50 pieds]}
  AREA_100_FEET: {en: [100 ft], fr: [100 pieds]}
mounted:
  DIFFICULTY_MEDIUM: {fr: [Moyen]}
shadowrun:
  ATTACK_MODE_SINGLE_SHOT: {en: [SS], fr: [CC]}
  ATTACK_MODE_SEMI_AUTOMATIC: {en: [SA, Semi-auto], fr: [SA]}
  ATTACK_MODE_SHORT_BURST: {en: [BF, Burst fire, Burst], fr: [TR, Tir en rafale, Rafale]}
  ATTACK_MODE_LONG_BURST: {en: [Burst], fr: [Rafale]}
  ATTACK_MODE_FULL_BURST: {en: [FA, Full auto, Burst], fr: [TA, Tir automatique, Rafale]}
  DAMAGE_TYPE_PHYSICAL: {en: [P], fr: [P, Physique]}
  DAMAGE_TYPE_STUN: {en: [S], fr: [E, Étourdissant]}
  SPELL_KIND_MANA: {en: [M], fr: [M]}
  SPELL_KIND_PHYSICAL: {en: [P], fr: [P]}
  ATTRIBUTE_BODY: {en: [BOD], fr: [CON]}
  ATTRIBUTE_AGILITY: {en: [AGI], fr: [AGI]}
  ATTRIBUTE_REACTION: {en: [REA], fr: [RÉA]}
  ATTRIBUTE_STRENGTH: {en: [STR], fr: [FOR]}
  ATTRIBUTE_CHARISMA: {en: [CHA], fr: [CHA]}
  ATTRIBUTE_INTUITION: {en: [INT], fr: [INT]}
  ATTRIBUTE_LOGIC: {en: [LOG], fr: [LOG]}
  ATTRIBUTE_WILLPOWER: {en: [WIL], fr: [VOL]}
  ATTRIBUTE_MAGIC: {en: [MAG], fr: [MAG]}
  CONTROL_AUGMENTED_REALITY: {en: [AR], fr: [RA]}
  ACTION_KIND_FREE: {fr: [Automatique]}
  ACTION_KIND_SIMPLE: {fr: [Simple]}
  ACTION_KIND_COMPLEX: {fr: [Complexe]}
  STAGE_WAITING: {en: [Waiting], fr: [En attente]}
  STAGE_DONE: {en: [Done], fr: [Terminé]}
