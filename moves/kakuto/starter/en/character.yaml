# A sample character. Check it with `movec check -c character.yaml`.
name: Student
style: balanced  # none, hand, foot, striking, grappling or balanced
attributes:
  Strength: 12
  Athletics: 13
  Strength Bonus: 1  # movec does not derive it from Strength
skills:
  Martial Arts: 2
