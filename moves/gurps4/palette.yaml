# The attributes that ccfolia shows as bars, when the character states them.
status: [HP, FP]
