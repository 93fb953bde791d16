# What all of a game's scenarios share. Every key can be left out.
title: Lanterns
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
style: {stylesheet: look.css, logo: logo.svg}

# The handouts' fixed words. Remove a line's # and translate it, keeping whatever is in { }.
# Where there is a |, the singular comes before it and the plural after.
labels:
  export_house: "**House rule.** Why: {why}"
  export_prop_ruling: "**House ruling.** {text}"
  export_ruling: "**House ruling.** {text} Why: {why}"
  export_author: "Author: {value}"
  export_licence: "Licence: {value}"
  export_source: "Source: {value}"
  export_players: "Players: {value}"
  export_game: "Game: {value}"
  export_title: Title
  export_result: Result
  export_battlefield: Battlefield
  export_length: Length
  map_title: "Map for {title}"
  map_length_in: "{n}″"
  map_length_cm: "{n}\u00a0cm"
  map_size: "{width} × {depth}"
  map_size_tiles: "{width} × {depth} tile|{width} × {depth} tiles"
  map_players_range: "{counts} {players}"
  map_aside: "{text} ({aside})"
  map_headed: "{head}: {text}"
  map_enlarged: Enlarged
  map_letter_north: "N"
  map_letter_east: "E"
  map_letter_south: "S"
  map_letter_west: "W"
  map_corner_north_west: north-west
  map_corner_north_east: north-east
  map_corner_south_east: south-east
  map_corner_south_west: south-west
  map_drawn_for: "Drawn for {what}: {size}."
  map_drawn_at: "{size}."
  map_sizes_are_examples: Other sizes are allowed.
  map_facing_edges: Any two facing edges can be used.
  map_edges_are_examples: The edges shown are an example.
  map_suggested: White pieces are only a suggestion.
  map_suggested_and_measured: White pieces are only a suggestion; measure to their middles.
  map_same_rules: "The same distances apply on {size}."
  map_same_measurements: "The same measurements work on {size}."
  map_other_measurements: "On {size}, measure afresh."
  map_unplaced: "No position is suggested for: {pieces}."
  map_tiles: tiles
  map_squares: sections
  map_squared: "{what}, {side} square"
  map_quadrants: Quadrants I to IV
  map_board_size: "Board size: {size}"
  map_across: "{size} across"
  map_piece_size: "{pieces} {size}"
  map_piece_sizes: "White pieces are drawn {sizes}|Sizes drawn: {sizes}"
  map_least: "at least {least} from {target}"
  map_most: "within {most} of {target}"
  map_between: "{least} to {most} from {target}"
  map_both: "at least {least} from {every}, and within {most} of {one}"
  map_touching: "touching {target}"
  map_apart: not overlapping
  map_outside: "outside {target}"
  map_inside: "inside {target}"
  map_first: "the first {distance}"
  map_later: "others {distance}"
  map_as_rolled: "{distances}, as rolled"
  map_stretch: "{length} of {edge}"
  map_at: "at {spot}"
  map_offset: "{length} {direction}"
  map_spot: "{offsets} of {start}"
  map_middle_of: "the middle of {edge}"
  map_band: "up to {depth} from {edge}"
  map_band_part: "up to {depth} from the middle {width} of {edge}"
  map_half: "the half along {edge}"
  map_half_gap: "the half along {edge}, {gap} short of the middle"
  map_rectangle: "{size} at {spot}"
  map_quarter: "the quarter at {corner}"
  map_corner_box: "{size} in {corner}"
  map_triangle: "from {corner} to the diagonal"
  map_triangle_gap: "from {corner} to {gap} short of the diagonal"
  map_triangle_sides: "a triangle of {size} in {corner}"
  map_to_centre: the centre
  map_to_edge: an edge|every edge
  map_to_corner: a corner|every corner
  map_to_own_edge: your own edge
  map_to_edge_of: "the {role}’s edge"
  map_to_facing: "the edge facing {target}"
  map_to_named_edge: "the {edge} edge"
  map_to_named_corner: "the {corner} corner"
  map_to_zone: "{letter}"
  map_to_single: "the {piece}"
  map_to_any: "any one {piece}|every {piece}"
  map_to_own: "your own {piece}"
  map_to_rival: "one rival {piece}|every rival {piece}"
  map_to_same: "an earlier one|each other"
  map_to_first: "the first {piece} placed"
  map_measurement: "{head}:\u00a0{text}"
  map_with: "with\u00a0{n}"
  map_tape: "{letter}\u00a0{length}"
  map_tape_stretch: "{edge} edge, {start} to {end} from {side}"
  rule_sheet: Rule sheet
  card: Quick reference
  setup_sheet: Setup sheet
  tracker: Battle tracker
  slip: "{Player} slip"
  cutouts: Cut-outs
  file_rules: Rule sheet
  file_cards: Quick-reference cards
  file_setup: Setup sheets
  file_worksheet: Worksheet
  as_written: As written
  byline: "Scenario by {author}"
  player_count: "{n} {player}|{n} {players}"
  player_heading: "{Player}"
  model_heading: "{Model}"
  page_short: p
  players_heading: "{Players}"
  board_heading: Board
  bring_heading: Bring
  round_limit: "{n} round at most|{n} rounds at most"
  up_to: "×{n} at most"
  from_worksheet: "From the worksheet:"
  by_player_count: "Numbers are for {counts} {players}."
  how_to_win: How to win
  how_it_ends: How it ends
  what_differs: What is different
  setting_up: Setting up
  profiles: Profiles
  special_rules: Special rules
  ending: Ending the battle
  victory: Victory
  rewards: Rewards
  terms: Terms
  instructions: Also
  otherwise: Otherwise
  first_line: Take the first line that holds for you.
  points_are: "{Points}: {formula}."
  then_roll: "Then roll on {table}."
  see_table: "See {table}."
  stop_rolling: Stop rolling.
  rounds: "Round {rounds}|Rounds {rounds}"
  step_order: Put the {players} in a random order.
  step_choose: "Choose {options}."
  step_roll: Roll on this table.
  step_choose_or_roll: Agree on a result, or roll on this table.
  step_repeat: "Count from {start}. Roll on this table until it says to stop, adding 1 for every other result."
  step_limit: "Roll {n} time at most.|Roll {n} times at most."
  step_in_turn: "Take turns, in the order of the step {order}."
  step_backwards: "Take turns, in the reverse order of the step {order}."
  timing_secret: Secret
  at_the_table: Roll at the table
  timing_triggered: As they come up
  timing_after: After the battle
  for_each: For each {member}
  on_the_spot: Given in play, not again
  your_edge: Your edge
  house_heading: House rules and rulings
  house_intro: These fill gaps in the source or settle what it leaves open. They are not the author’s.
  house_key_page: "◆ house rule or ruling"
  not_in_source: "Not in the source:"
  your_own: Your own rule
  front: Front
  back: Back
  timeline: Timeline
  remember: Remember
  tables: Tables
  this_battle: This battle
  seed: Seed
  remake: "To make this sheet again:"
  qr_code: Opens this setup on a phone
  scan_to_play: Scan to play
  suggestion: Suggestion
  set_beforehand: Set
  turn_order: "Order:"
  picks_first: "First pick: {name}"
  roll_dice: "Roll {dice}."
  roll_on_table: "Roll {dice} on the rule sheet's table: {table}."
  or_roll: "Or roll {dice}: {rows}."
  no_steps: There is nothing to roll or settle before this battle.
  not_rolled: Deliberately not rolled
  example_positions: "Suggested positions:"
  round_track: Round
  by_round: "{box}, round by round"
  opponent: Opponent
  tally: Tally
  total_of: "Total {gain}"
  model_total: "The † lines, for one {model}."
  from_tracker: (tracker)
  write_one_of: "Write {options}."
  times: "How many:"
  stub: For the organiser
  fold_over: Fold this flap forward, over the writing
  fold_behind: Fold this flap back. Do not open until the rules say so
  site_title: Scenarios
  site_title_game: "{game} scenarios"
  site_intro: Read the rules, roll a setup, and keep score at the table.
  site_skip: Skip to the content
  site_all: All scenarios
  site_pages: This scenario
  site_page_rules: Rules
  site_page_setup: Set up
  site_page_play: Play
  site_theme: Dark theme
  site_close: Close
  site_undo: Undo
  site_views: Play views
  site_needs_script: This page needs JavaScript. The rules and the PDFs do not.
  site_offline: This page is not on this phone yet. Open it again when you are online.
  site_link_to: "Link to {name}"
  site_handouts: Print and play
  site_in_rules: Show in the rules
  site_map: Map
  site_map_loading: Fetching the map…
  site_map_missing: The rules page has the map.
  site_map_note: A printed setup sheet also suggests where to put each piece.
  site_search: Search all the rules
  site_any: Any
  site_battlefield: Battlefield
  site_none_found: No scenario matches.
  site_found: "Scenarios shown: {n}"
  site_more_hits: "and {n} more"
  site_resume: Resume your game
  site_undecided: Decide at the table
  site_seed_is: "Seed {seed}"
  site_quick: Let dice suggest the decisions too
  site_roll: Roll
  site_reroll: Re-roll
  site_roll_again: Roll again
  site_pin: Pin
  site_set: "Set {name}"
  site_set_by_hand: Set by hand
  site_choose: Choose…
  site_place: "Place {n}"
  site_in_order: "Order: {seats}"
  site_print: Print
  site_copy_link: Copy link
  site_play_this: Play this setup
  site_new_setup: Roll a new setup
  site_change_setup: Change the setup
  site_no_setup: Scan the QR code on your setup sheet, or roll a setup here.
  site_state_rolled: Rolled
  site_state_pinned: Set
  site_state_suggested: Suggestion
  site_state_fixed: Fixed
  site_timing_ahead: Roll at the table
  site_timing_decide: You decide
  site_timing_triggered: In play
  site_timing_secret: Secret
  site_timing_after: After the battle
  site_pins_dropped: "No longer possible, so no longer pinned: {names}."
  site_pin_impossible: "{name} cannot be “{value}” in this setup."
  site_pin_unknown: "This scenario has nothing called “{name}” to set. It may have changed since the link was made."
  site_cannot_open: This game cannot be opened
  site_link_garbled: The link is cut short or garbled. Scan the QR code again, or ask for the whole link.
  site_link_players: "The link is for {n} {player}, and this scenario is not.|The link is for {n} {players}, and this scenario is not."
  site_link_changed: The scenario or the link has changed since this setup was first rolled. Some results may differ from your sheet.
  site_link_written: This setup was rolled without house rules, but this site shows them, marked ◆.
  site_link_house: This setup was rolled with house rules, but this site leaves their text out.
  site_copied: Copied.
  site_copy_by_hand: Copy this text.
  site_view_setup: Setup
  site_view_tally: Tally
  site_view_lookup: Look up
  site_view_score: Score
  site_round_n: "Round {n}"
  site_of_rounds: "of {n}"
  site_last_round: last round
  site_previous_round: Previous round
  site_next_round: Next round
  site_start_round: "Start round {n}"
  site_battle_over: The battle is over
  site_still_open: "Still to settle: {names}"
  site_due_now: Due now
  site_now: Now
  site_not_now: Not this round
  site_done: "Done: {name}"
  site_nothing_due: This scenario sets nothing by the round.
  site_this_round: Record for this round
  site_undone: "Undone: {what}"
  site_find: Find a rule or table
  site_no_match: Nothing matches.
  site_house_rule: House rule
  site_house_why: House rule. Why?
  site_house_note: This fills a gap in the source or settles what it leaves open. It is not the author's.
  site_left_blank: "Not in the source, so settle it yourselves: {what}"
  site_roll_table: "Roll: {table}"
  site_who_rolls: Who rolls
  site_modifier: Other modifier
  site_real_dice: "Or give your own {dice}"
  site_no_row: "The table has no row for a total of {total}."
  site_cannot_come_up: "{value} cannot come up on {roll}."
  site_the_battle: The battle
  site_name: Name
  site_name_of: "Name: {name}"
  site_model_n: "{Model} {n}"
  site_add_model: "Add {model}"
  site_remove: "Remove {name}"
  site_against: "Against {name}"
  site_nobody: Nobody
  site_none: None
  site_less: "Less: {name}"
  site_more: "More: {name}"
  site_about: "About {name}"
  site_work_out: Work it out
  site_out_of_range: "That is outside the range of {name}."
  site_not_number: "“{value}” is not a whole number."
  site_secret_note: Secret. It stays on this phone.
  site_without_secrets: These totals leave out what is secret.
  site_uncover: Show
  site_cover: Hide
  site_check_tally: "Check the tallies and {models} first"
  site_score_secret: Scoring gives away what was kept secret.
  site_reveal: Reveal and score
  site_fill_first: "Still to fill in: {names}."
  site_roll_all: Roll them all
  site_copy_results: Copy as text
  site_save_battle: Save battle file
  site_same_role: "Two {players} have the same role."
  site_only_one: "Only one can be filled in: {name}."
  site_no_result: "No line of the victory rules holds for {name}. Is a box empty?"
  site_not_whole: "This does not come to a whole number of 15 digits or fewer: {formula}."
  site_divide_by_zero: A sum divides by zero. Is a box empty?
  site_saved_games: Games on this phone
  site_delete: Delete
  site_delete_sure: Delete this game from this phone? That cannot be undone.
  site_save_copy: Save a copy
  site_not_saved: This browser is not saving your game, so a reload will lose it. Its storage may be full or switched off.
  site_save_damaged: The saved game for this setup is damaged. It has been left as it is.
  site_save_newer: This game was saved by a newer edition of the site. Go online and reload. It has been left as it is.
  site_setup_changed: The scenario has changed since this game began, and its setup is no longer quite the same. Your tallies are kept.
  site_understood: Understood
  site_misfits: "1 saved entry does not fit the scenario or setup as it now stands. It is kept, but not counted.|{n} saved entries do not fit the scenario or setup as it now stands. They are kept, but not counted."
  site_show_them: Details
  site_discard: Discard
  night: Game night
  night_pack: Night pack
  night_size: "{count} at {n} table|{count} at {n} tables"
  table_number: "Table {n}"
  tables_need: "Table {tables}: ×{need}|Tables {tables}: ×{need} each"
  at_tables: "Table {tables}|Tables {tables}"
  table_heading: Table
  pairings: Who plays what
  scenario_heading: Scenario
  sheets_heading: Sheets
  sheet_count: "{n} sheet|{n} sheets"
  sheets_after_cover: "{n} sheets, counted from the one after this cover"
  print_long_edge: Print on both sides, flipping on the long edge. Each table starts on a fresh sheet.
  print_short_edge: Print on both sides, flipping on the short edge. Each table starts on a fresh sheet.
  bring_all: What to bring
  prop_maybe: "* Only if that table's players settle on it."
  results: Results
  book: Scenario book
  book_title: "{game} Scenarios"
  byline_many: "Scenarios by {author}"
  contents: Contents
  glossary: Glossary
  list_and: "{items} and {last}"
  list_or: "{items} or {last}"
  word_yes: "yes"
  word_no: "no"
  word_none: none
  word_and: "{left} and {right}"
  word_or: "{left} or {right}"
  word_not: "not {value}"
  word_unticked: "{value}: no"
  word_if: "{value} if {condition}, otherwise {other}"
  word_one_if: "1 if {condition}"
  word_you_win: you win
  word_you_draw: you draw
  word_you_loss: you lose
  word_is: "{left} is {right}"
  word_is_not: "{left} is not {right}"
  word_more: "{left} is more than {right}"
  word_less: "{left} is less than {right}"
  word_at_least: "{left} is at least {right}"
  word_at_most: "{left} is at most {right}"
  word_min: "the lower of {values}"
  word_max: "the higher of {values}"
  word_capped: "{value}, at most {limit}"
  word_floored: "{value}, at least {limit}"
  word_round_up: "{value}, rounded up"
  word_round_down: "{value}, rounded down"
  word_count: "1 for each {member}"
  word_count_where: "1 for each {member} where {value}"
  word_sum: "{value} added up for every {member}"
  word_highest: "the highest {value} of any {member}"
  word_lowest: "the lowest {value} of any {member}"
  word_counted_none: "no {things}"
  name_players: "number of {players}"
  name_points: "{Points}"
  name_result: Result
  name_me: you
  name_role: Role
  name_team: Team
  member_player: "{player}"
  member_rival: rival
  member_ally: "{player} in your team"
  member_model: "{model}"
  member_opponent: opponent
  result_win: Win
  result_draw: Draw
  result_loss: Loss
  edge_north: North
  edge_east: East
  edge_south: South
  edge_west: West
  range_or_less: "{n} or less"
  range_to: "{low} to {high}"
  seat: "{Player} {n}"
  only_if: "If {condition}"
  players_unknown: "(number of {players})"
  points_scored: "{n} {point}|{n} {points}"
  already_given: already given in play
  house_rule: house rule
