title: Fenlight
notice: Each rule sheet holds the whole game.
nouns:
  player: hamlet
  model: wader
  point: {one: merit, many: merit}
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
