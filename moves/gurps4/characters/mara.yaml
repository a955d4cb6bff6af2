# A fictional caravan guard.
name: Mara
attributes: {ST: 12, DX: 13, IQ: 10, HT: 11, Dodge: 9}
skills: {Karate: 14, Judo: 13, Boxing: 12, Acrobatics: 12}
moves:
  Gate Kick: 3
  Running Gate Kick: 2
  Bell Ringer: 2
  Sleeve Winder: 1
  Willow Parry (Judo): 2
  Eel Step: 2
  Mule's Refusal: 1
