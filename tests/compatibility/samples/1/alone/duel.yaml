# A game that extends nothing, and uses every key and every part of a formula.
format_version: 1
name: duel
title: {en: Duel, ja: 決闘}
die: 8
unsupported: [cost]

switches:
  generous: {value: true, source: D1, reading: {en: The first point passes the cap.}}
  step: 2

readings:
  compound_order: {source: D2, reading: {en: The first component leads.}}

vocabulary:
  difficulties:
    easy: {en: Easy, ja: 易}
    tough: {en: Tough, ja: 至難}
  kinds: {cut: {ja: 斬り, also: [slash]}, step: {ja: 足運び}}
  parts: {blade: {ja: 刃}, hilt: {ja: 柄}}
  heights: {under: {}, level: {}, over: {}}
  locations: {mask: {}, wrist: {}}
  damage_types: {sharp: {}}
  skills: {Fencing: {ja: 剣術}, Footwork: {}}
  traits: {Gifted: {ja: 天才}}
  attributes:
    Might: {ja: 剛力, default: 6}
    Quick Wit: {}
  defenses:
    ward: {ja: 払い, level: ceil(level / 2) + 1}
    duck: {attribute: Quick Wit}
  tags:
    opener: {inherited: false}
    heavy: {excludes: [light]}
    light: {}
    secret: {}
  damage_bases:
    arc: {dice: arc_dice(Might) + character.edge}
  phrases:
    a bow: {ja: 一礼}
  weathers: {dry: {}, wet: {ja: 雨}}

conditions:
  stance:
    ja: 構え
    about: {en: How the sword is held}
    values: {open: {}, closed: {}}
  mounted: {ja: 騎乗}

character:
  arm: {ja: 腕の長さ, type: number, minimum: 1, default: 70}
  edge: {type: dice, default: 0}
  lefty: {type: flag, default: false}

levels:
  usual_difficulty: easy
  points:
    costs:
      easy: {buys: [[1, 1], [2, 3]], each_more: 1}
      tough: {buys: [[1, 1]], each_more: 3}
    assumed: {en: These prices are invented.}
  unwritten_cap: 3
  max_level: if generous then max(cap, default + first_point) else cap
  fixed_points: 1
  gates:
    secret: {traits: [Gifted], points: 1}

compounds:
  difficulty: tough
  support_kind: step
  default: floor((lowest + highest) / 2) - count
  levels_per_component: 2
  paid_from: 1
  paid_enough: unpaid < count

reach:
  min: move.min_range
  max: move.max_range + (if character.arm >= 80 then 1 else 0)

odds:
  dice: 2d8
  succeeds: rolled <= roll and rolled != 16

tables:
  arc_dice:
    up_to: [[5, 1d], [9, 1d+2]]
    otherwise: 2d
  grip:
    key: weathers
    columns: [aim, force]
    rows: {wet: [-2, -step]}
    otherwise: [0, 0]

definitions:
  poise: min(skill('Fencing'), 剛力 * 2) + abs(-1) + (if has('Gifted') then 1 else 0)

character_values:
  composure: {ja: 平常心, value: poise + Quick_Wit}

facts:
  weather: {type: weathers, about: {en: The weather}}
  gap: {type: distance}
  aim: {type: heights}
  rush: {type: flag}
  foes: {type: number, minimum: 1}
  poison: {type: dice}
  last: {type: move}

values:
  recoil: {ja: 反動}
  courtesy: {}
  seen: {}

rules:
  too-far:
    order: last
    when: gap > max_range or gap < min_range
    set: {usable: false}
    text: {en: Out of reach.}
  rushing:
    order: first
    when: rush and not character.lefty
    set: {gap: gap - 1}
    add: {defenses: 1, max_range: 0, min_range: 0}
    text: {en: A rush closes the gap.}
  rain:
    order: normal
    concerns: move.kind in ['cut'] and move.part != '柄'
    add: {roll: grip.aim(weather), damage: grip.force(weather)}
    text: {en: Rain spoils the grip., ja: 雨で手が滑る。}
    card: true
    source: D9
  crowd:
    when: given(foes) and foes >= 2 and usable
    add: {roll: 1 - foes, defense.ward: -1}
    set: {values.recoil: roll / 3 * 0.5, defense.duck: null}
    text: {en: A crowd presses in.}
  venom:
    add: {damage: poison}
    text: {en: Poison adds its dice.}
  high-cut:
    when: rank(aim) > 1 and last.kind == 'step' and 'heavy' not in move.tags
    add: {roll: step}
    set: {values.courtesy: "'a bow'"}
    text: {en: "After a step, a high cut is at {roll}."}
  known-move:
    concerns: >-
      move.name != move.base and move.skill == 'Fencing' and move.aims_at == 'mask' and not move.is_compound
      and move.heights in ['level', 'over'] and 'mask' in move.targets and 'open' in move.conditions
      and move.damage_basis == 'arc' and move.damage_modifier == 2 and move.damage_type == 'sharp'
    set: {values.seen: true}
    text: {en: Everyone knows this one.}
  follow-through:
    when: sequence.length == 2 and sequence.position == 2 and first.kind == 'step' and second.kind == 'cut'
    add: {damage: 1}
    text: {en: A step lends weight.}
  salute:
    text: {en: Salute first.}
