# Markdown, Foundry and CSV exports. `import` knows the English marks and credit lines again.
export_house: "**House rule.** Why: {why}"
export_ruling: "**House ruling.** {text} Why: {why}"
export_author: "Author: {value}"
export_licence: "Licence: {value}"
export_source: "Source: {value}"
export_players: "Players: {value}"
export_game: "Game: {value}"
export_roll: "Roll {roll}."
export_then: "Then roll on {table}."
export_title: Title
export_result: Result
export_board: Board
export_battlefield: Battlefield
export_rounds: Rounds
export_bring: Bring
export_win: How to win
export_end: How it ends
export_differs: What differs
export_points: "{Points}: {value}"
export_cutouts: Cut-outs
export_map: Map
export_given: given in play
