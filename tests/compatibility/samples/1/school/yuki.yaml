height: 190
skills: {Karate: 14, Spear: 13, Skating: 12, Tactics: 15, Old Form: 11}
moves: {Long Kick: 3, Sweep: 1}
