# Killer Shrike's own versions of these actions, which differ from the rulebook's.
terms:
  access_terminal:
    kind: action
    title: Access Terminal
    tag: Basic
    text: >
      The fighter takes an Intelligence check to work a terminal, console, device or object within
      1". A pass can unlock and open a door or container, or set off an effect that belongs to the
      scenario or a tile. There is no modifier, and no penalty for failing, unless a rule gives one.
    card: Pass an Intelligence check to open something within 1".

  carefully_open:
    kind: action
    title: Carefully Open
    tag: Double
    text: >
      The fighter takes an Intelligence check against a locked loot casket in base contact, adding
      any modifiers they have for Access Terminal. If they pass, the casket opens and any trap is
      disarmed. If they fail, it stays locked and its trap may go off.
    card: Pass an Intelligence check, with any Access Terminal modifiers.

  carry:
    kind: action
    title: Carry
    tag: Simple
    text: >
      The fighter makes a Standard Move and brings one small portable object along. Afterwards,
      put the object in base contact with them, never on top of anything else.
    card: Make a Standard Move, then put the object in base contact.

  carry_heavy:
    kind: action
    title: Carry Heavy
    tag: Double
    text: >
      The fighter moves up to their current Strength in inches (4" at Strength 4), bringing along
      one heavy portable object or one Seriously Injured fighter. Afterwards, put the load in base
      contact with them, never on top of anything else.
    card: Move up to your Strength in inches with the load.

  detect:
    kind: action
    title: Detect
    tag: Basic
    text: >
      The fighter picks one Hidden enemy within 12" and takes an Intelligence check. If they pass,
      that enemy is exposed.
    card: Pass an Intelligence check to expose a Hidden enemy within 12".
    rulings:
      modifiers:
        text: Apply only the modifiers that this scenario gives.
        house: The list of Detect modifiers is missing.

  exert:
    kind: action
    title: Exert
    tag: Double
    text: >
      The fighter strains against an obstacle, object or restraint in base contact. Roll D6 +
      Strength; 9+ succeeds. A door or container is forced open and can never be shut again. Scatter
      terrain or the like shifts 1", and may be toppled or repositioned.
    card: In base contact, 9+ on D6 + Strength forces it open for good.

  force_open:
    kind: action
    title: Force Open
    tag: Double
    text: >
      The fighter attacks the lock of a loot casket. Roll D6 + Strength, adding any modifiers they
      have for Exert. On a 9+ the casket opens and any trap breaks harmlessly. Otherwise it stays
      locked and its trap may go off.
    card: Roll 9+ on D6 + Strength, with any Exert modifiers.

  interact:
    kind: action
    title: Interact
    tag: Simple
    text: >
      The fighter works a console, device or object within 1", with no roll. What happens depends on
      the object: they might shut a door, open an unlocked door or container, or throw a switch.
    card: Work something within 1", with no roll.
