# A fictional giant of a wrestler. His height lengthens his reach, and widens distance C.
name: 巌
height: 228
attributes: {体力: 18, 敏捷力: 10, 知力: 9, 生命力: 14, 意志: 12}
skills: {相撲: 15, レスリング: 13, 格闘: 12, 不動の構え: 14}
traits: [肥満, 衝撃耐性]
moves:
  掌打: 0.5
  大振りパンチ: 1
  踏みつけ: 0.5
  頭突き(相撲): 1
  ぶちかまし: 2
  体当たり(相撲): 1
  タックル: 1
  上手投げ: 2
  反り投げ: 2
  鯖折り(相撲): 2
  踏ん張り(不動の構え): 1
  振り解き(体力): 1
  踏み込み(相撲): 0.5
