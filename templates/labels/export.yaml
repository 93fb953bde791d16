# Markdown, Foundry and CSV exports. `import` knows these marks and credit lines again.
export_house: "**House rule.** Why: {why}"
export_prop_ruling: "**House ruling.** {text}"
export_ruling: "**House ruling.** {text} Why: {why}"
export_author: "Author: {value}"
export_licence: "Licence: {value}"
export_source: "Source: {value}"
export_players: "Players: {value}"
export_game: "Game: {value}"
export_by_hand: "Roll {dice} by hand, and read that row of this table."
export_title: Title
export_result: Result
export_battlefield: Battlefield
export_length: Length
export_deck: This is a deck of cards. Roll again for one that has been drawn.
