# The printed handouts.
rule_sheet: Rule sheet
card: Quick reference
setup_sheet: Setup sheet
tracker: Battle tracker
slip: "{Player} slip"
cutouts: Cut-outs
referee: Referee’s sheet
file_referee: Referee’s sheet
referee_only: For the referee alone. Keep this from the players.
referee_rolls: "Make these rolls and draws yourself. To have them made for you, add “+referee:” and a secret word to the seed."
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

# Rule sheet
players_heading: "{Players}"
board_heading: Board
bring_heading: Bring
round_limit: "{n} round at most|{n} rounds at most"
up_to: "×{n} at most"
from_worksheet: "With the tracker:"
by_player_count: "Numbers are for {counts} {players}."
how_to_win: How to win
how_it_ends: How it ends
what_differs: What is different
added_rules: Added rules
setting_up: Setting up
profiles: Profiles
special_rules: Special rules
ending: Ending the battle
victory: Victory
who_wins: Who wins
rewards: Rewards
notes: Notes
terms: Terms
instructions: Also
otherwise: Otherwise
first_line: Take the first line that holds for you.
box_is: "{name}: {formula}."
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
step_draw_deck: "Shuffle the deck and draw {count}."
step_draw_own: "Shuffle your own deck and draw {count}."
step_draw_more: "Draw {count} from those that are left."
step_draw_things: "Pick {count} at random, by {thing} number."
tag_each: "for each {player}"
tag_draw: "draw {count}"
step_keep: "Keep {count}."
step_each: "Each {player} does this."
step_each_team: Each team gets one.
step_deal: "Share these out at random: {options}."
step_unseen: Show nobody.
step_number: "Write down a number: {values}."
step_test: Roll to see whether it passes.
deck_size: "{n} card|{n} cards"
choose_a_row: Choose any other result.
kept: Kept
step_in_turn: "Take turns, in the order of the step {order}."
step_backwards: "Take turns, in the reverse order of the step {order}."
timing_secret: Secret
at_the_table: Roll at the table
timing_triggered: As they come up
timing_after: After the battle
for_each: For each {member}
on_the_spot: Given in play, not again
your_edge: Your edge

# House rules
house_heading: House rules and rulings
house_intro: These are not the author’s. Each was added for the reason given.
house_key_page: "◆ house rule or ruling"
not_in_source: "Not in the source:"
your_own: Your own rule

# Card
front: Front
back: Back
timeline: Timeline
remember: Remember
tables: Tables
this_battle: This battle

# Setup sheet
seed: Seed
remake: "To make this sheet again:"
qr_code: Opens this setup on a phone
scan_to_play: Scan to play
suggestion: Suggestion
set_beforehand: Set
see_above: (above)
see_rule_sheet: see the rule sheet.
seat_edges: "{place} edge"
seat_corners: "{place} corner"
rolls_for_scoring: Rolls for scoring and rewards
turn_order: "Order:"
picks_first: "{name} (first)"
roll_dice: "Roll {dice}."
roll_on_table: "Roll {dice} on the rule sheet's table “{table}”."
or_roll: "Or roll {dice}: {rows}."
no_steps: There is nothing to roll or settle before this battle.
not_rolled: Deliberately not rolled

# Worksheet
round_track: Round
to_check: "{rule}?"
opponent: Opponent
tally: Tally
total: Total
with_given: including what was given in play
total_of: "Total {gain}"
sums_for_models: "{gain} for your {models}"
sums_for_player: "{gain} for the {player}"
from_tracker: (see tracker)
write_one_of: "Write {options}."
times: As many times as
stub: For the organiser
stub_where: Night and table
stub_against: against
fold_over: Fold this flap forward, over the writing
fold_behind: Fold this flap back. Do not open until the rules say so
secret_boxes: Secret record
keep_hidden: Cut this off, and keep it face down until the rules say to show it.
