# A small game with each place that takes a formula. The fuzzer puts its own in the one with an anchor of that name.
format_version: 1
title: {en: Fuzz, ja: ファズ}
die: 6
switches: {strict: true, step: 0.5}
vocabulary:
  difficulties: {hard: {en: Hard, ja: 難}}
  kinds: {strike: {ja: 打撃}, throw: {ja: 投げ}}
  parts: {hand: {ja: 手}, leg: {ja: 脚}}
  heights: {low: {ja: 下段}, high: {ja: 上段}}
  locations: {head: {ja: 頭}, arm: {ja: 腕}}
  tags: {big: {ja: 大技}}
  defenses:
    guard: {ja: ガード, level: &defense floor(level / 2) + 3}
  damage_bases:
    thr: {ja: 突き, dice: &basis thrust(ST)}
  damage_types: {cr: {ja: 叩き}}
  attributes: {ST: {ja: 体力, default: 10}, DX: {ja: 敏捷力}}
  skills: {Karate: {ja: 空手}, Judo: {ja: 柔道}}
  traits: {Fat: {ja: 肥満}}
conditions:
  posture: {values: {standing: {ja: 直立}, lying: {ja: 寝姿勢}}}
character:
  height: {ja: 身長, type: number, default: 170}
levels:
  usual_difficulty: hard
  points: {costs: {hard: {buys: [[1, 1]], each_more: 2}}}
  unwritten_cap: 4
  max_level: &max_level max(cap, default + first_point)
compounds:
  difficulty: hard
  default: &compound min(lowest, highest - count)
  levels_per_component: 1
  paid_from: 1
  paid_enough: &paid unpaid <= 1 or not strict
reach:
  max: &reach move.max_range + shift.max(character.height)
odds:
  dice: 1d6
  succeeds: &odds rolled <= roll
tables:
  shift: {columns: [min, max], up_to: [[130, -1, -1]], otherwise: [0, 1]}
  thrust: {up_to: [[10, 1d-2], [14, 1d]]}
  bonus:
    key: skills
    rows:
      Karate: &cell floor(skill('Karate') / 5)
    otherwise: 0
definitions:
  own: &definition ST * step
character_values:
  poise:
    ja: 安定
    value: &character own + (if has('Fat') then 1 else 0)
facts:
  distance: {ja: 距離, type: distance}
  height: {ja: 高さ, type: heights}
  armor: {ja: 防護点, type: number}
  weapon: {ja: 武器, type: dice}
  feint: {ja: フェイント, type: flag}
  previous: {ja: 直前の動作, type: move}
values:
  extra: {en: Extra, ja: 追加}
rules:
  first:
    concerns: &concerns move.kind in ['strike', 'throw'] and 'big' not in move.tags
    when: &when feint or rank(height) > 0
    add:
      roll: &roll bonus(move.skill) - armor
      damage: &damage weapon + 1
      defenses: &defenses armor / 2
    set:
      values.extra: &value "[move.name, own, 2d6]"
    text: {en: "{roll} {damage} {own}", ja: "{roll} {damage} {own}"}
  second:
    set:
      distance: &fact distance + 1
      max_range: &range max(max_range, distance)
      defense.guard: &guard if given(previous.kind) then null else 1
      usable: &usable height != 'low'
    text: {en: Second., ja: 2つ目。}
