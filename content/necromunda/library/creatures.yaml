# From Killer Shrike's pages on these creatures, two of which survive only in part.
profiles:
  turret:
    title: Automated Turret
    stats:
      - {M: 0", BS: 3+, S: 0, T: 5, W: 4, A: 0, Save: 4+}
      - {Short: 12", Long: 24", Acc: +1, Str: 4, AP: -1, D: 1, Ammo: 4+}
    text: >
      A turret counts as a fighter, hostile to everyone but other turrets. It sees all round, cannot
      be moved or Pinned, never fails a Cool, Willpower or Nerve test, and earns no XP or
      Advancements. When it is Out of Ammo and able to act, it must Reload (Simple). At 0 Wounds it
      is destroyed, with no Lasting Injury, and its attacker gains 2 XP at once.
    card: >
      It sees all round, cannot be moved or Pinned, never loses its nerve, and must Reload when Out
      of Ammo. Destroying it earns 2 XP.
    rulings:
      targets:
        text: >
          After all gangs have activated, each turret shoots once at the nearest gang fighter it can
          see. The player with priority rolls for it. The +1 to hit is for short range only.
        house: The rules for activating a turret are missing.
        card: It acts last, shooting once at the nearest gang fighter it can see.

  spider:
    title: Spider Thing
    stats:
      - {M: 8", WS: 3+, BS: 6+, S: 2, T: 3, W: 4, I: 2+}
      - {A: 1, Ld: 8+, Cl: 6+, Wil: 6+, Int: 8+, Save: 6+U}
    text: |
      A spider counts as a fighter and is readied when placed. Together they act as one more player,
      always last in priority. An Engaged spider uses Fight (Basic) on its frailest opponent. Any
      other heads for the nearest group of 2 or more enemies standing a few inches apart, to catch
      as many as it can under its Web Spinner template. If it cannot catch 2 this round, it uses
      Charge (Double) on the nearest fighter that is not a spider. Break ties between targets at
      random.

      It can climb, step up, leap and cross obstacles, and may Detect with Cool instead of
      Intelligence. It earns no XP or Advancements and cannot be captured. Out of Action kills it,
      and the fighter responsible gains 2 XP, or 1 XP for a Baby.
    card: >
      Spiders are last in priority. One that is Engaged Fights its frailest opponent. Any other
      tries to web 2 or more enemies, or else Charges the nearest. A kill earns 2 XP, or 1 for a
      Baby.
    rulings:
      weapons:
        text: >
          The player with priority moves and rolls for the spiders. A spider bites at its own
          Strength, AP -1, Damage 1, and a fighter under its Web Spinner template must pass an
          Initiative check or be Pinned. Its save is a 6+ that nothing modifies, and it is injured
          as a fighter is. It cannot use gear, doors, devices or ladders.
        house: The spiders' weapons and some of their rules are missing.
        card: Its bite is AP -1, Damage 1. Pass an Initiative check or be Pinned by its web.

  baby_spider:
    title: Baby Spider Thing
    house: The Baby Spider Thing's profile is missing.
    stats: {M: 6", WS: 5+, S: 1, T: 2, W: 1, I: 3+, A: 1}
    text: In all else it is a Spider Thing, but with no Web Spinner and no save.
    card: It has no web and no save.

  lair:
    title: Tentacle Monster's Lair
    stats: {T: 4, W: 3, Str: 6, AP: -2, D: 3}
    text: >
      Use a Beast marker or the like. A fighter who starts or finishes an action within 6" rolls a
      D6, at most once in each activation. The monster attacks them on a natural 6, or if the roll
      is higher than the distance in inches. The attack has Knockback, measured from the marker's
      centre. The Lair can be shot at, counting as in full cover, or fought from base contact. At 0
      Wounds it is removed, and the fighter who took its last Wound gains 1 XP.
    card: >
      Once an activation, a fighter who starts or ends an action within 6" rolls a D6. It attacks,
      with Knockback, on a 6 or a roll above the distance. It has full cover and is worth 1 XP.
