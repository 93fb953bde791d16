# yaml-language-server: $schema=./game.schema.json
# What all of a game's scenarios share. Every key can be left out.
title: Untitled
# With de, es or fr, the fixed words are translated for you.
language: en
# notice: A line for the foot of every page.

# Add the plural where it is not an s: {one: company, many: companies}
nouns:
  player: player
  model: model
  point: point

# "in" or "cm", and the side of one square of the map's grid.
unit: in
tile: 12

# A rule's "phase", a reward's "gain" and a term's "kind" name these.
phases:
  start: Start of the round
  end: End of the round
gains:
  experience: Experience
terms:
  action: Actions

# Files in this folder.
# style: {stylesheet: look.css, logo: logo.png}

# The handouts' fixed words. Remove a line's # and reword it, keeping whatever is in { }.
# Where there is a |, the singular comes before it and the plural after.
labels:
