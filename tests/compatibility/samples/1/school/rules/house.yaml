extends: gurps3-house
switches: {inherit_compound_entry: true, one_unpaid_at_most: false}
rules:
  close-combat: null
  while-grappled:
    add: {roll: -2}
