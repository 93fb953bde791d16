# Write over this with your own scenario. Only the title and one rule are needed.
# Indent with spaces. Put text in quotes, or below a |, if it holds ": " or " #".
title: Starter
game: lanterns
players: 2
credit: {author: Your name}
# game: my-game   # A bundled game or a folder of your own, for its words and units.
pitch: Supplies have come down between the lines, and both sides saw them land.

# The first page says this at a glance.
summary:
  win: Hold the most markers.
  end: After round 4.
round_limit: 4

# A table needs a row for every total that its roll can give.
tables:
  weather:
    roll: D6
    rows:
      1-3: {title: Clear, text: No effect.}
      4-5: {title: Rain, text: Every move is 1" shorter.}
      6: {title: Fog, text: Nothing can be seen beyond 12".}

# Steps are numbered in order. Those marked "ahead" are rolled for you on the setup sheet.
setup:
  weather: {timing: ahead, table: weather}
  markers:
    timing: ahead
    roll: D3 + 2
    text: Place $markers markers, at least 6" from each other and from every edge.
  deploy: Each player deploys within 6" of an edge, facing each other.

# Text is Markdown, and [[id]] names another entry. "card" is the short form for the card.
rules:
  holding:
    title: Holding a marker
    text: You hold a marker if you have **more models** within 2" of it than your opponent.
    card: Most models within 2" holds a marker.
  last_round:
    section: ending
    text: The battle ends after round 4. Count your markers, as in [[holding]].
    card: The battle ends after round 4.

# Each entry is a box on the worksheet.
record:
  held: {label: Markers held, per: player, values: 0-5}

# Each player gets the first line that holds for them.
victory:
  points: held
  results:
    - {if: points > highest_rival(points), is: win, text: Most markers.}
    - {if: points == highest(points), is: draw, text: Tied for most.}
    - {is: loss, text: Fewer markers.}
