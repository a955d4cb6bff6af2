attributes: {ST: 11, Per: 12, Dodge: 9}
skills: {Karate: 14, Shield: 12}
parry_bonus: 1
block_bonus: 2
moves: {Hard Parry: 3, Bash: 1}
