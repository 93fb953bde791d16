# Entries that scenarios share. This folder can hold any number of such files.

# A scenario that mentions [[search]] prints this once, in full.
terms:
  search:
    kind: action
    text: A model within reach of a marker turns it face up.

# A scenario takes this in with: rules: {retreat: {use: retreat}}
rules:
  retreat:
    phase: end
    text: A player who has lost half of their models may give up the battle.
