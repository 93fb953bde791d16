# A campaign. `skirmishpress next` seats each night, and `skirmishpress standings` adds them up.
title: A campaign
seed: SEED  # No player's page shows its second part.

# Who plays. For one who leaves, write  - {name: Reds, until: 3}  with their last night.
players:
  - Reds
  - Blues
  - Greens
  - Golds

# Or let their rosters name them: JSON from a list manager, .ros, .rosz or a spreadsheet's CSV.
# rosters: rosters

# What is on offer: ids from `skirmishpress list`, or your own files.
scenarios: [SCENARIOS]

# What the club has room for.
# most_tables: 4
# boards: {BOARDS}

# What each result is worth. Neighbours in the standings play each other, unless pairing is random.
score: {win: 3, draw: 1, loss: 0, bye: 3}
pairing: standings

# Added to every scenario, and marked as the club's own.
# house_rules:
#   closing_time: {title: Closing time, text: No round starts after ten.}

# Where you publish `skirmishpress site`, for the QR codes.
# url: https://example.org/club/
