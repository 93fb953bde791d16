title: Fenlight
language: en
notice: Fenlight needs no other rulebook.
nouns:
  player: hamlet
  model: wader
  point: {one: merit, many: merit}
# A referee has a seat too, and is no hamlet.
labels:
  player_count: "{n} player|{n} players"
  by_player_count: "Numbers are for {counts} players."
  map_players_range: "{counts} players"
  players_heading: Players
  player_heading: Player
  seat: "Player {n}"
  slip: Player slip
unit: cm
tile: 30
phases:
  tide: Tide Phase
  turns: Turns Phase
  reckoning: Reckoning
gains:
  eels: Eels
  renown: Renown
terms:
  action: Actions
  state: States
model_rows: 6
style: {stylesheet: look/print.css, colour: look/colour.css, site: look/site.css}
