# Maps: their lettering, captions, legends and measurements.
map_title: "Plan : {title}"
map_length_in: "{n}″"
map_length_cm: "{n}\u00a0cm"
map_length_own: "{n}\u00a0{unit}"
map_size: "{width} × {depth}"
map_size_tiles: "{width} × {depth} dalle|{width} × {depth} dalles"
map_players_range: "{counts} {players}"
map_aside: "{text} ({aside})"
map_headed: "{head} : {text}"
map_enlarged: Agrandi
map_yours: vous
map_rivals: un rival
map_if_picked: si choisi
map_region: "zone : {piece}"
map_region_of_first: "zone : {piece} n° 1"
map_name_and_depth: "{name}\u00a0: jusqu’à {depth}"
map_unsettled: "une distance fixée à la mise en place ({what})"
map_corner_north_west: nord-ouest
map_corner_north_east: nord-est
map_corner_south_east: sud-est
map_corner_south_west: sud-ouest

# A team with one of these names is drawn in that colour.
map_team_red: rouge
map_team_blue: bleu
map_team_green: vert
map_team_violet: violet
map_team_teal: turquoise
map_team_gold: or

# Captions
map_drawn_for: "Dessiné pour {what} : {size}."
map_drawn_at: "{size}."
map_sizes_are_examples: D’autres tailles sont permises.
map_edges_are_examples: Les bords indiqués sont un exemple.
map_corners_are_examples: Les coins indiqués sont un exemple.
map_edges_are_open: Un bord que personne ne choisit n’a pas de zone.
map_corners_are_open: Un coin que personne ne choisit n’a pas de zone.
map_suggested: Les éléments évidés ne sont qu’une suggestion.
map_same_rules: "Les mêmes distances valent sur {size}."
map_also_sized: "Le plateau peut aussi faire {size}."
map_same_measurements: "Les mêmes mesures conviennent sur {size}."
map_other_measurements: "Sur {size}, mesurez à nouveau."
map_unplaced: "Aucune position n’est suggérée pour : {pieces}."

# Legends
map_area_for: "la zone indiquée vaut pour : {player} côté {edge}"
map_area_for_nearest: la zone indiquée vaut pour sa partie la plus proche
map_tiles: dalles
map_squares: sections
map_dotted: "Les points marquent des {what} de {side}"
map_quadrants: I à IV sont des quadrants
map_board_size: "Taille du plateau : {size}"
map_across: "{size} de diamètre"
map_taken_as: "taille supposée : {size}"
map_count: "{count} en tout"
map_count_per_player: "{count} par {player}"
map_count_per_team: "{count} par équipe"
map_hidden: l’arbitre seul en connaît la place
map_not_drawn: sans symbole sur le plan
map_least: "à {least} au moins {target}"
map_most: "à {most} au plus {target}"
map_between: "entre {least} et {most} {target}"
map_both: "à {least} au moins {every}, et à {most} au plus {one}"
map_touching: "au contact {target}"
map_outside: "hors {target}"
map_inside: "à l’intérieur {target}"
map_first: "le premier élément {distance}"
map_later: "les autres {distance}"
map_as_rolled: "{distances}, selon le jet"
map_stretch: "{length} {edge}"
map_at: "à l’emplacement {spot}"
map_offset: "{length} plein {direction}"
map_spot: "d’un point à {offsets} {start}"
map_middle_of: "du milieu {edge}"
map_band: "jusqu’à {depth} {edge}"
map_band_part: "jusqu’à {depth} de la partie centrale de {width} {edge}"
map_half: "la moitié le long {edge}"
map_half_gap: "la moitié le long {edge}, jusqu’à {gap} de la ligne médiane"
map_rectangle: "{size} autour {spot}"
map_rectangle_turned: "{size} autour {spot}, avec une rotation horaire de {degrees}°"
map_line: "{width} de large, à partir {start} et jusqu’à l’emplacement {end}"
map_quarter: "le quart du côté {corner}"
map_corner_box: "{size} à partir {corner}"
map_triangle: "{corner} à la diagonale"
map_triangle_gap: "{corner} jusqu’à {gap} de la diagonale"
map_triangle_sides: "un triangle de {size} à partir {corner}"

# What is measured from. Each has its own "de", which joins with the article.
map_to_centre: du centre
map_to_edge: d’un bord|de chaque bord
map_to_corner: d’un coin|de chaque coin
map_to_own_edge: de votre propre bord
map_to_rival_edge: du bord de votre rival
map_to_own_corner: de votre propre coin
map_to_rival_corner: du coin de votre rival
map_to_corner_of: "du coin de « {role} »"
map_to_edge_of: "du bord de « {role} »"
map_to_choice_of: "du bord choisi par « {role} »"
map_to_facing: "du bord en face {target}"
map_to_named_edge: "du bord {edge}"
map_to_named_corner: "du coin {corner}"
map_to_named_zone: "de « {zone} »"
map_to_single: "de « {piece} »"
map_to_any: "d’un élément « {piece} »|de chaque {piece}"
map_to_own: "de votre {piece}"
map_to_rival: "d’un élément adverse « {piece} »|de chaque {piece} adverse"
map_to_same: d’un élément précédent|des autres
map_to_first: "du premier élément « {piece} » placé"

# Measurements
map_tapes: Mesurez depuis ces bords jusqu’au centre de chaque élément.
map_from_edge: "{edge} {length}"
map_on_edge: "Bord {edge}"
