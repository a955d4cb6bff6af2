# A sample character. Check it with `movec check -c character.yaml`.
name: Student
attributes:  # one that is left out is 10, except Dodge, which has no default
  ST: 11
  DX: 12
skills:
  Karate: 14
moves:  # points paid; 0 lists a technique without paying
  Edge Kick: 3
  Leaping Edge: 2
  Hooking Parry: 1
