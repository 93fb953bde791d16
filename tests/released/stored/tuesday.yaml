title: Tuesday at the club
seed: rustwater
tables:
  - {scenario: transport, players: [Rust Saints, Gutter Kings]}
  - {scenario: looting, players: [Ash Widows, Cinder Men], battlefield: zone_mortalis}
  - scenario: monty
    quick: yes
    players:
      - {name: Slag Dogs, models: [Ada, Brick, Cole]}
      - The Tithe
      - Pale Hands
