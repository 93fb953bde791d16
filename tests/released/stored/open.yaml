seed: rustwater
players: [Rust Saints, Gutter Kings, Ash Widows, Cinder Men, Slag Dogs, The Tithe, Pale Hands]
scenarios: [transport, looting, {scenario: monty, quick: yes}]
played:
  - [Rust Saints, Gutter Kings]
  - [Slag Dogs, The Tithe, Pale Hands]
most_tables: 3
