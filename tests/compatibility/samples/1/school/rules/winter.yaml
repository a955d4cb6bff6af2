format_version: 1
extends: house.yaml
title: {en: Winter campaign, ja: 冬のキャンペーン}
vocabulary:
  parts:
    tail: {ja: 尾}
  tags:
    chilly: {ja: 冷気, also: [cold]}
  skills:
    Skating: {ja: スケート}
conditions:
  footing:
    ja: 足場
    values:
      firm: {ja: 固い地面}
      icy: {ja: 氷上}
tables:
  height_shift:
    up_to: [[140, -1, -1], [184, 0, 0]]
    otherwise: [0, 1]
rules:
  kick-on-ice:
    concerns: move.part == 'leg'
    when: footing == 'icy'
    add: {roll: -3}
    text: {en: "On ice, a leg move is at {roll}."}
