# Maps: their lettering, captions, legends and measurements.
map_title: "Mapa de {title}"
map_length_in: "{n}″"
map_length_cm: "{n}\u00a0cm"
map_length_own: "{n}\u00a0{unit}"
map_size: "{width} × {depth}"
map_size_tiles: "{width} × {depth} loseta|{width} × {depth} losetas"
map_players_range: "{counts} {players}"
map_aside: "{text} ({aside})"
map_headed: "{head}: {text}"
map_enlarged: Ampliación
map_yours: tú
map_rivals: un rival
map_if_picked: si se elige
map_region: "zona de {piece}"
map_region_of_first: "zona de {piece} n.º 1"
map_name_and_depth: "{name}: hasta {depth}"
map_unsettled: "una distancia fijada al preparar ({what})"
map_corner_north_west: noroeste
map_corner_north_east: noreste
map_corner_south_east: sureste
map_corner_south_west: suroeste

# A team with one of these names is drawn in that colour.
map_team_red: rojo
map_team_blue: azul
map_team_green: verde
map_team_violet: violeta
map_team_teal: turquesa
map_team_gold: oro

# Captions
map_drawn_for: "Dibujado para {what}: {size}."
map_drawn_at: "{size}."
map_sizes_are_examples: Se permiten otros tamaños.
map_edges_are_examples: Los bordes mostrados son un ejemplo.
map_corners_are_examples: Las esquinas mostradas son un ejemplo.
map_edges_are_open: El borde que nadie elija no tiene zona.
map_corners_are_open: La esquina que nadie elija no tiene zona.
map_suggested: Los elementos sin relleno son solo una sugerencia.
map_same_rules: "En {size} rigen las mismas distancias."
map_also_sized: "El tablero también puede ser de {size}."
map_same_measurements: "En {size} sirven las mismas medidas."
map_other_measurements: "En {size}, mide de nuevo."
map_unplaced: "No se sugiere posición para: {pieces}."

# Legends
map_area_for: "la zona mostrada es para: {player} del {edge}"
map_area_for_nearest: la zona mostrada es para su parte más cercana
map_tiles: losetas
map_squares: secciones
map_dotted: "Los puntos marcan {what} de {side}"
map_quadrants: I a IV son cuadrantes
map_board_size: "Tamaño del tablero: {size}"
map_across: "{size} de diámetro"
map_taken_as: "se supone de {size}"
map_count: "{count} en total"
map_count_per_player: "{count} por {player}"
map_count_per_team: "{count} por equipo"
map_hidden: solo lo conoce el árbitro
map_not_drawn: no se dibuja
map_least: "a {least} o más {target}"
map_most: "a {most} o menos {target}"
map_between: "a entre {least} y {most} {target}"
map_both: "a {least} o más {every}, y a {most} o menos {one}"
map_touching: "en contacto, al lado {target}"
map_outside: "fuera {target}"
map_inside: "dentro {target}"
map_first: "el primer elemento, {distance}"
map_later: "los demás, {distance}"
map_as_rolled: "{distances}, según la tirada"
map_stretch: "{length} {edge}"
map_at: "en la posición {spot}"
map_offset: "{length} al {direction}"
map_spot: "de un punto {offsets} {start}"
map_middle_of: "de la mitad {edge}"
map_band: "hasta {depth} {edge}"
map_band_part: "hasta {depth} del tramo central de {width} {edge}"
map_half: "la mitad del lado {edge}"
map_half_gap: "la mitad del lado {edge}, hasta {gap} de la línea media"
map_rectangle: "{size} alrededor {spot}"
map_rectangle_turned: "{size} alrededor {spot}, con un giro horario de {degrees}°"
map_line: "{width} de ancho, a partir {start} y hasta la posición {end}"
map_quarter: "el cuadrante {corner}"
map_corner_box: "{size} a partir {corner}"
map_triangle: "{corner} a la diagonal"
map_triangle_gap: "{corner} hasta {gap} de la diagonal"
map_triangle_sides: "un triángulo de {size} a partir {corner}"

# What is measured from. Each has its own "de", which joins with the article.
map_to_centre: del centro
map_to_edge: de un borde|de cada borde
map_to_corner: de una esquina|de cada esquina
map_to_own_edge: de tu propio borde
map_to_rival_edge: del borde de tu rival
map_to_own_corner: de tu propia esquina
map_to_rival_corner: de la esquina de tu rival
map_to_corner_of: "de la esquina de «{role}»"
map_to_edge_of: "del borde de «{role}»"
map_to_choice_of: "del borde elegido por «{role}»"
map_to_facing: "del borde que queda enfrente {target}"
map_to_named_edge: "del borde {edge}"
map_to_named_corner: "de la esquina {corner}"
map_to_named_zone: "de «{zone}»"
map_to_single: "de «{piece}»"
map_to_any: "de cualquier {piece}|de cada {piece}"
map_to_own: "de tu {piece}"
map_to_rival: "de cualquier {piece} rival|de cada {piece} rival"
map_to_same: de un elemento anterior|de los demás
map_to_first: "del primer elemento «{piece}» colocado"

# Measurements
map_tapes: Mide desde estos bordes hasta el centro de cada elemento.
map_from_edge: "{edge} {length}"
map_on_edge: "Borde {edge}"
