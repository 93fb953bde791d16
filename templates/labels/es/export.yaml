# Markdown, Foundry and CSV exports. `import` knows these marks and credit lines again.
export_house: "**Regla de la casa.** Motivo: {why}"
export_prop_ruling: "**Aclaración de la casa.** {text}"
export_ruling: "**Aclaración de la casa.** {text} Motivo: {why}"
export_author: "Autor: {value}"
export_licence: "Licencia: {value}"
export_source: "Fuente: {value}"
export_players: "Jugadores: {value}"
export_game: "Juego: {value}"
export_by_hand: "Tira {dice} a mano y lee esa fila de esta tabla."
export_title: Título
export_result: Resultado
export_battlefield: Campo de batalla
export_length: Duración
export_deck: Esto es un mazo de cartas. Repite la tirada si la carta ya ha salido.
