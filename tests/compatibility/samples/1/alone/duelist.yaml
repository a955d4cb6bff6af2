attributes: {Might: 7, Quick Wit: 9}
skills: {Fencing: 13, Footwork: 10}
traits: [Gifted]
腕の長さ: 85
edge: 1d4
moves: {Cut: 2, Mask Cut: 1, Lunging Cut: 4, Riposte (Fencing ward): 1}
