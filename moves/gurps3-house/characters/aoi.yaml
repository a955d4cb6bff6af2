# A fictional karate student of ordinary height, with a little judo.
name: 葵
height: 170
attributes: {体力: 12, 敏捷力: 13, 知力: 10, 生命力: 11, 意志: 11}
skills: {空手: 15, 柔道: 13, 軽業: 12}
moves:
  ジャブ: 0.5
  ストレート: 1
  正拳突き: 2
  裏拳: 1
  蹴り: 2
  回し蹴り: 1
  ローキック: 0.5
  跳び蹴り: 2
  回転蹴り: 1
  肘打ち: 1
  膝蹴り: 0.5
  大外刈り: 1
  腕関節技: 1
  腕受け: 1
  受身(柔道): 0.5
  踏み込み: 0.5
  旋風脚: 1
  ワンツー: 1
  追い突き: 0
