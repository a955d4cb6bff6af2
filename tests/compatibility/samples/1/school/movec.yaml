format_version: 1
ruleset: rules/winter.yaml
language: ja
encoding: utf-8
skills: [Tactics]
skill_groups:
  Weapon Skill: [Sword, Spear]
external_moves: [Old Form]
fields: [Fatigue]
include: ["**/*.moves", "moves/*.txt"]
exclude: [drafts]
lint:
  undeclared-skill: error
  unmet-prerequisite: warning
  wasted-points: "off"
  possible-header: off
