# A fictional kickboxer. The table for Strength Bonus is lost, so her 2 is movec's own.
name: 蓮
style: 打撃
attributes: {筋力: 13, 運動: 14, 筋力ボーナス: 2}
skills: {格闘技: 3}
