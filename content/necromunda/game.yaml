title: Necromunda
notice: Unofficial. Necromunda is a trademark of Games Workshop.
nouns:
  player: gang
  model: fighter
  point: {one: VP, many: VP}
unit: in
tile: 12
phases:
  start: Start of the round
  action: Action Phase
  end: End Phase
gains:
  xp: XP
  reputation: Reputation
  credits: Credits
  budget: Rare Item budget
terms:
  action: Actions
  trait: Weapon Traits
model_rows: 20
model_notes: Injuries and captures
style: {stylesheet: look/print.css, colour: look/colour.css, site: look/site.css}
