# Markdown, Foundry and CSV exports. `import` knows these marks and credit lines again.
export_house: "**Règle maison.** Raison : {why}"
export_prop_ruling: "**Arbitrage maison.** {text}"
export_ruling: "**Arbitrage maison.** {text} Raison : {why}"
export_author: "Auteur : {value}"
export_licence: "Licence : {value}"
export_source: "Source : {value}"
export_players: "Joueurs : {value}"
export_game: "Jeu : {value}"
export_by_hand: "Lancez {dice} à la main et lisez la ligne correspondante de cette table."
export_title: Titre
export_result: Résultat
export_battlefield: Champ de bataille
export_length: Durée
export_deck: Ceci est un paquet de cartes. Relancez si la carte a déjà été tirée.
