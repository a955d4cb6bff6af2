# The notation's own words. A rule set's words are in its ruleset.yaml.

# Each field: its label in both languages, its other spellings, the rule of notation.lark that
# parses its value (none for free text), and an example for messages.
# Fields print in this order.
fields:
  alias:
    label: {en: Alias, ja: 別名}
    also: [Aliases]
    start: aliases
    example: {en: "Front Kick, Push Kick", ja: 前蹴り、Front Kick}
  default:
    label: {en: Default, ja: 技能なし値}
    also: [Defaults, Base, Bases, 技能無し値, 基準]
    start: names_value
    example: {en: "<Karate>-2, {Kick}-1", ja: 〈空手〉-2、【蹴り】-1}
  combines:
    label: {en: Combines, ja: 構成}
    also: [Combine]
    start: names_value
    example: {en: "{Jump Kick} + {Spinning Kick}", ja: 【跳び蹴り】+【回転蹴り】}
  prerequisite:
    label: {en: Prerequisite, ja: 前提}
    also: [Prerequisites, 前提条件]
    start: names_value
    example: {en: <Judo> or <Tactics> 14+, ja: 〈柔道〉または〈兵法〉技能レベル14}
  cap:
    label: {en: Cap, ja: 上限}
    also: [Caps, Max, Maxes]
    start: cap
    example: {en: default+2, ja: 技能なし値+2}
  kind:
    label: {en: Kind, ja: 種別}
    also: [Kinds]
    start: word
    example: {en: strike, ja: 打撃}
  part:
    label: {en: Part, ja: 使用部位}
    also: [Parts, 使う部位]
    start: word
    example: {en: leg, ja: 脚}
  range:
    label: {en: Range, ja: 射程}
    also: [Ranges, Reach, Reaches]
    start: range
    example: {en: C-1, ja: C〜1}
  height:
    label: {en: Height, ja: 高さ}
    also: [Heights]
    start: heights
    example: {en: low-high, ja: 下段〜上段}
  target:
    label: {en: Target, ja: 目標}
    also: [Targets]
    start: targets
    example: {en: "not head, neck", ja: 頭・首以外}
  aim:
    label: {en: Aims at, ja: 自動狙い}
    also: [Aim at]
    start: word
    example: {en: head, ja: 頭}
  conditions:
    label: {en: Conditions, ja: 条件}
    also: [Condition]
    start: conditions
    example: {en: "standing or airborne, not grappled", ja: 直立か空中姿勢、被組み付き以外}
  damage:
    label: {en: Damage, ja: ダメージ}
    also: [Damages]
    start: damage
    example: {en: thr+1 cr, ja: 突き+1 叩き}
  to_hit:
    label: {en: To hit, ja: 命中}
    also: [To hits]
    start: to_hit
    example: {en: "-2", ja: "-2"}
  defense:
    label: {en: Defense, ja: 防御修正}
    also: [Defenses, Defence, Defences]
    start: defense
    example: {en: "guard-1, sway+1", ja: ガード-1、スウェー+1}
  tags:
    label: {en: Tags, ja: 特性}
    also: [Tag]
    start: tags
    example: {en: "follow-up, big", ja: ［追撃可能］［大技］}
  compound:
    label: {en: Compound, ja: 複合}
    also: [Compounds]
    start: compound
    example: {en: "damage-1, guard+1", ja: ダメージ-1、ガード+1}
  source:
    label: {en: Source, ja: 出典}
    also: [Sources]
  # These two may mention other labels, so only a bulleted label ends them.
  modifiers:
    label: {en: Modifiers, ja: 修正}
    also: [Modifier]
    long: true
  notes:
    label: {en: Notes, ja: 備考}
    also: [Note]
    long: true

# How each keyword of notation.lark is printed.
words:
  none: {en: none, ja: なし}
  special: {en: special, ja: 特殊}
  fixed: {en: fixed, ja: 上昇しない}
  "yes": {en: "yes", ja: 可}
  "no": {en: "no", ja: 不可}
  default: {en: default, ja: 技能なし値}
  skill: {en: skill, ja: 技能}
  base: {en: base, ja: 基準}
  close: {en: C, ja: C}
  difficulty: {en: Difficulty, ja: 難易度}
  cost: {en: Cost, ja: 消費CP}
