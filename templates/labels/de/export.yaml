# Markdown, Foundry and CSV exports. `import` knows these marks and credit lines again.
export_house: "**Hausregel.** Grund: {why}"
export_prop_ruling: "**Auslegung.** {text}"
export_ruling: "**Auslegung.** {text} Grund: {why}"
export_author: "Autor: {value}"
export_licence: "Lizenz: {value}"
export_source: "Quelle: {value}"
export_players: "Spieler: {value}"
export_game: "Spiel: {value}"
export_by_hand: "Würfle {dice} von Hand und lies die Zeile in dieser Tabelle nach."
export_title: Titel
export_result: Ergebnis
export_battlefield: Schlachtfeld
export_length: Dauer
export_deck: Dies ist ein Kartenstapel. Würfle neu, wenn die Karte schon gezogen wurde.
