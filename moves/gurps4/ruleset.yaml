# Plain 4th-edition techniques, computed as the program GCS (GURPS Character Sheet) does.
# It takes its words from gurps3-house; `null` removes what this game does not have.

format_version: 1
extends: gurps3-house
title: {en: GURPS 4e techniques, ja: ガープス第4版 テクニック}

switches: null
compounds: null
reach: null
definitions: null
character_values: null
values: null

readings:
  compound_order: null
  compound_part: null
  shared_ancestor: null
  compound_variants: null

vocabulary:
  defenses:
    parry: {level: floor(level / 2) + 3 + character.parry_bonus, assumed: null}
    block: {level: floor(level / 2) + 3 + character.block_bonus, assumed: null}
  attributes:
    Per: {ja: 知覚, also: [Perception], default: 10}
    # The other attributes of a GCS sheet, which have no value unless the character states one.
    Fright Check: {ja: 恐怖判定}
    Vision: {ja: 視覚}
    Hearing: {ja: 聴覚}
    Taste & Smell: {ja: 味覚と嗅覚}
    Touch: {ja: 触覚}
    Basic Speed: {ja: 基本反応速度}
    Basic Move: {ja: 基本移動力}
    HP: {ja: ヒットポイント}
    FP: {ja: 疲労点}
  leg_states: null
  phrases: null

# What traits such as Combat Reflexes add to every parry or block.
character:
  parry_bonus: {en: parry bonus, ja: 受けボーナス, type: number, default: 0}
  block_bonus: {en: block bonus, ja: 止めボーナス, type: number, default: 0}

levels:
  points:
    costs:
      average: {buys: [[1, 1]], each_more: 1}
      hard: {buys: [[2, 1]], each_more: 1}
  unwritten_cap: null
  # The cap comes last, so one under the default lowers the level.
  max_level: cap
  gates: null

tables:
  height_shift: null
  skill_bonus: null
  posture_height: null

facts:
  feint: null
  previous: null
  previous_height: null
  counter: null
  counter_part: null
  aim_at_limb: null
  rigid_dr: null
  dealt: null
  pivot_leg: null
  release: null
  opponent_st: null
  opponent_posture: null
  strikes_locked_part: null
  locked: null
  shrink: null
  guard_skill: null

# Only the checks of range, height and target remain.
rules:
  obvious-conditions: null
  heights-from-attacker: null
  body-height: null
  countered-limb: null
  aim-at-countered-limb: null
  borrowed-strength: null
  strength-past-the-table: null
  skill-bonus: null
  low-kick: null
  lowest-kick: null
  wide-close-range: null
  too-close: null
  short-reach: null
  close-combat: null
  while-grappled: null
  feint: null
  no-feint: null
  change-of-height: null
  fist-on-armor: null
  fist-breaks: null
  no-kick-from-low-posture: null
  pivot-leg: null
  throw-and-hold: null
  throw-and-release: null
  higher-opponent: null
  holding-a-lock: null
  strike-on-locked-part: null
  give-up: null
  caught-in-a-lock: null
  acting-in-a-lock: null
  smaller-action: null
  cannot-shrink: null
  cinematic: null
  low-guard: null
  boxing-guard: null
