# Killer Shrike's own versions of these actions and traits, which differ from the rulebook's.
terms:
  carry:
    kind: action
    title: Carry
    tag: Simple
    text: >
      The fighter makes a Standard Move and brings one small portable object along. Afterwards,
      put the object in base contact with them, never on top of anything else.
    card: Make a Standard Move with the object, then put it in base contact.
