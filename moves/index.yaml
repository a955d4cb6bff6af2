# Each folder here is a rule set. This one is used when a project names none.
default: gurps3-house
