# A sample character. Check it with `movec check -c character.yaml`.
name: Student
height: 170  # cm
attributes:  # one that is left out is 10
  ST: 11
  DX: 12
skills:
  Karate: 14
moves:  # points paid; 0 lists a move without paying
  Edge Kick: 2
  Leaping Edge: 1
  Turning Edge: 1
  Dust Devil: 0
