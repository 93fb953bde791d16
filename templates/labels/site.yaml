# The website.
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
site_not_stored: Not yet stored for use offline.
site_stored: Stored on this phone, and ready to use offline.
site_newer: A newer edition of this page is ready.
site_reload: Reload
site_cutouts: Cut-outs
site_link_to: "Link to {name}"
site_handouts: Print and play
site_in_rules: Show in the rules
site_map: Map
site_map_loading: Fetching the map…
site_map_missing: The rules page has the map.
site_map_note: A printed setup sheet also suggests where to put each piece.

# The index
site_search: Search all the rules
site_any: Any
site_battlefield: Battlefield
site_none_found: No scenario matches.
site_found: "Scenarios shown: {n}"
site_more_hits: "and {n} more"
site_resume: Resume your game

# Setups
site_undecided: Decide at the table
site_seed_is: "Seed {seed}"
site_quick: Let dice suggest the decisions too
site_roll: Roll
site_reroll: Re-roll
site_roll_again: Roll again
site_pin: Pin
site_unpin: Unpin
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
site_state_drawn: Drawn
site_state_worked: Worked out
site_card_n: "Card {n}"
site_needs_all: This counts once all are filled in.
site_rolled_a_choice: "That roll gives a choice. Pick any other result."
site_redraw: Draw again
site_timing_ahead: Roll at the table
site_timing_decide: You decide
site_timing_triggered: In play
site_timing_secret: Secret
site_timing_after: After the battle
site_with_quick: dice suggest the decisions
site_remake: Make this setup with the command
site_game_under_way: "A game is under way with this setup. Settle what is open there, as a change here starts a new, empty game."
site_go_to_game: Go to that game
site_start_afresh: "This starts a new, empty game. The one under way stays under “Games on this phone”. Go on?"
site_pins_dropped: "No longer possible, so no longer pinned: {names}."
site_pin_impossible: "{name} cannot be “{value}” in this setup."
site_pin_unknown: "This scenario has nothing called “{name}” to set. It may have changed since the link was made."

# Links
site_cannot_open: This game cannot be opened
site_link_garbled: The link is cut short or garbled. Scan the QR code again, or ask for the whole link.
site_link_players: "The link is for {n} {player}, and this scenario is not.|The link is for {n} {players}, and this scenario is not."
site_link_changed: The scenario or the link has changed since this setup was first rolled. Some results may differ from your sheet.
site_link_written: This setup was rolled without house rules, but this site shows them, marked ◆.
site_link_house: This setup was rolled with house rules, but this site leaves their text out.
site_copied: Copied.
site_copy_by_hand: Copy this text.

# Play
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
site_any_time: Rolls at any time
site_who_earns: "Who earns it in this round?"
site_none_qualify: "Nobody qualifies yet. Add and mark them in Tally."
site_this_round: Record for this round
site_undone: "Undone: {what}"
site_find: Find a rule or table
site_victory: Victory
site_rewards: Rewards
site_no_match: Nothing matches.
site_house_rule: House rule
site_house_why: House rule. Why?
site_house_note: This is not the author's. It was added for the reason given.
site_left_blank: "Not in the source, so settle it yourselves: {what}"

# Rolling
site_roll_table: "Roll: {table}"
site_who_rolls: Who rolls
site_anyone: Anyone
site_take_back: Take this roll back
site_log: Battle log
site_log_empty: Nothing has been rolled yet.
site_secret_rolls: Secret rolls
site_modifier: Other modifier
site_real_dice: "Or give your own {dice}"
site_no_row: "The table has no row for a total of {total}."
site_cannot_come_up: "{value} cannot come up on {roll}."
site_test: "Test: {test}"
site_chosen: Chosen

# Cards
site_decks: Decks
site_draw: Draw
site_draw_from: "Draw: {deck}"
site_who_draws: Who draws
site_cards_left: "{n} card left|{n} cards left"
site_real_card: Or give the card that you drew
site_real_cards: Or give your own cards
site_put_back: Put back
site_shuffle: Shuffle the drawn cards back in
site_deal: "Deal {n} card|Deal {n} cards"
site_keep: Keep
site_keep_n: "Keep {n} of these."
site_choose_again: Choose again
site_hand_note: Secret. Look by yourself, and hide it before you pass the phone on.
site_too_few_cards: "“{deck}” has too few cards left."
site_hand_size: "this should be {n} card.|this should be {n} cards."
site_overdrawn: "there are not that many of “{card}”."

# Tallies
site_the_battle: The battle
site_name: Name
site_name_of: "Name: {name}"
site_model_n: "{Model} {n}"
site_add_model: "Add {model}"
site_add_thing: "Add {name}"
site_remove: "Remove {name}"
site_against: "Against {name}"
site_nobody: Nobody
site_none: None
site_less: "Less: {name}"
site_more: "More: {name}"
site_about: "About {name}"
site_work_out: Work it out
site_by_hand: "Set by hand. Worked out, it is {value}."
site_settle_first: Settle this first
site_out_of_range: "That is outside the range of {name}."
site_not_number: "“{value}” is not a whole number."
site_secret_note: "Secret. Enter it here and hide it, or keep it on paper until it is revealed."
site_sealed: Entered
site_unsealed: Empty
site_without_secrets: These totals leave out what is secret.
site_uncover: Show
site_cover: Hide

# Scoring
site_check_tally: "Name the {players} in Tally"
site_for_result: The result
site_left_empty: "Still empty: {names}."
site_count_as_none: "Count these as 0, no or nobody"
site_score_secret: Scoring gives away what was kept secret.
site_reveal: Reveal and score
site_fill_first: "Still to fill in: {names}."
site_roll_all: Roll them all
site_copy_results: Copy as text
site_save_battle: Save battle file
site_same_role: "Two {players} have the same role."
site_one_side: "Every {player} is “{side}”, so this battle has only one side."
site_side_count: "“{side}” is for exactly {n} {player}.|“{side}” is for exactly {n} {players}."
site_rounds_played: Rounds played
site_round_has_entries: "Round {n} has entries. Empty them first."
site_not_nobody: "“{name}” must be one of the {players}, not nobody."
site_two_winners: "By the victory rules, both {one} and {other} win. Check the boxes."
site_score_as_written: Score this with --as-written.
site_only_one: "Only one can be filled in: {name}."
site_no_result: "No line of the victory rules holds for {name}. Is a box empty?"
site_not_whole: "This does not come to a whole number of 15 digits or fewer: {formula}."
site_divide_by_zero: A sum divides by zero. Is a box empty?

# Saved games
site_saved_games: Games on this phone
site_find_games: Look for games on this phone
site_same_seed: "This game is empty, but another with the same seed is under way."
site_failed: "This page cannot show the saved game. It has been left as it is."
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
