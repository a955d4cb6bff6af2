format_version: 1
name: Robin
height: 212
attributes: {ST: 13, DX: 12, Dodge: 8}
skills: {Karate: 14, Judo: 13, Sumo: 11, Guns (Pistol): 12}
traits: [Trained by a Master, Ignite]
thrust: 1d+1
swing: 2d
moves:
  Kick: 2
  Jump Kick: 0.5
  Spin Kick: 1
  Whirlwind: 1
  Arm Lock (Judo): 1
  Iron Body: 2
  Secret Breath: 5
  Tricks::Shove (Sumo): 0
