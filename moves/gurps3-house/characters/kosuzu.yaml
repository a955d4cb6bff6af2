# A fictional, tiny old master. Her height shortens her reach, and her training opens the cinematic moves.
name: 小鈴
height: 118
attributes: {体力: 9, 敏捷力: 15, 知力: 13, 生命力: 10, 意志: 15}
skills: {空手: 17, 柔道: 16, 化勁: 17, 軽業: 15, 跳躍: 14}
traits: [達人の指導]
moves:
  掌打: 1
  手刀: 0.5
  蹴り: 2
  跳び蹴り: 2
  足払い: 1
  背負い投げ: 2
  引き落とし(化勁): 2
  手首固め: 2
  受け流し(化勁): 2
  脱骨術(軽業): 2
  崩し(柔道): 1
  無拍子: 2
  寸勁: 4
  遠当て: 1
  三角跳び蹴り: 1
  空気投げ(化勁): 2
  崩し背負い: 1
  小手返し: 1
  無拍子打ち: 0
