# Maps: their lettering, captions, legends and measurements.
map_title: "Plan für {title}"
map_length_in: "{n}″"
map_length_cm: "{n}\u00a0cm"
map_length_own: "{n}\u00a0{unit}"
map_size: "{width} × {depth}"
map_size_tiles: "{width} × {depth} Platte|{width} × {depth} Platten"
map_players_range: "{counts} {players}"
map_aside: "{text} ({aside})"
map_headed: "{head}: {text}"
map_enlarged: Vergrößert
map_yours: du
map_rivals: Gegner
map_if_picked: falls gewählt
map_region: "Bereich: {piece}"
map_region_of_first: "Bereich: {piece} Nr. 1"
map_name_and_depth: "{name}: bis {depth}"
map_unsettled: "Abstand laut Aufbau ({what})"
map_corner_north_west: Nordwesten
map_corner_north_east: Nordosten
map_corner_south_east: Südosten
map_corner_south_west: Südwesten

# A team with one of these names is drawn in that colour.
map_team_red: rot
map_team_blue: blau
map_team_green: grün
map_team_violet: violett
map_team_teal: türkis
map_team_gold: gold

# Captions
map_drawn_for: "Gezeichnet für {what}: {size}."
map_drawn_at: "{size}."
map_sizes_are_examples: Andere Größen sind erlaubt.
map_edges_are_examples: Die gezeigten Kanten sind ein Beispiel.
map_corners_are_examples: Die gezeigten Ecken sind ein Beispiel.
map_edges_are_open: Eine Kante, die niemand wählt, hat keine Zone.
map_corners_are_open: Eine Ecke, die niemand wählt, hat keine Zone.
map_suggested: Umrandete Elemente sind nur ein Vorschlag.
map_same_rules: "Auf {size} gelten dieselben Abstände."
map_also_sized: "Das Spielfeld kann auch {size} groß sein."
map_same_measurements: "Auf {size} passen dieselben Maße."
map_other_measurements: "Auf {size} neu ausmessen."
map_unplaced: "Ohne Vorschlag für die Position: {pieces}."

# Legends
map_area_for: "der gezeigte Bereich gilt für: {player} im {edge}"
map_area_for_nearest: der gezeigte Bereich gilt für den nächstgelegenen Teil
map_tiles: Platten
map_squares: Abschnitte
map_dotted: "Punkte markieren {what} zu je {side}"
map_quadrants: I bis IV sind Quadranten
map_board_size: "Spielfeldgröße: {size}"
map_across: "{size} Durchmesser"
map_taken_as: "angenommen: {size}"
map_count: "{count} insgesamt"
map_count_per_player: "{count} je {player}"
map_count_per_team: "{count} je Team"
map_hidden: nur der Spielleitung bekannt
map_not_drawn: nicht eingezeichnet
map_least: "mindestens {least} von {target} entfernt"
map_most: "höchstens {most} von {target} entfernt"
map_between: "{least} bis {most} von {target} entfernt"
map_both: "mindestens {least} von {every} und höchstens {most} von {one} entfernt"
map_touching: "in Kontakt mit {target}"
map_outside: "außerhalb von {target}"
map_inside: "innerhalb von {target}"
map_first: "das erste Stück {distance}"
map_later: "weitere {distance}"
map_as_rolled: "{distances}, je nach Wurf"
map_stretch: "{length} an {edge}"
map_at: "an {spot}"
map_offset: "{length} nach {direction}"
map_spot: "einem Punkt {offsets} von {start} aus"
map_middle_of: "der Mitte {edge}"
map_band: "bis {depth} von {edge}"
map_band_part: "bis {depth} von den mittleren {width} {edge}"
map_half: "die Hälfte an {edge}"
map_half_gap: "die Hälfte an {edge}, bis {gap} vor der Mitte"
map_rectangle: "{size} an {spot}"
map_rectangle_turned: "{size} an {spot}, um {degrees}° im Uhrzeigersinn gedreht"
map_line: "{width} breit, von {start} bis zu {end}"
map_quarter: "das Viertel an {corner}"
map_corner_box: "{size} in {corner}"
map_triangle: "von {corner} bis zur Diagonale"
map_triangle_gap: "von {corner} bis {gap} vor der Diagonale"
map_triangle_sides: "ein Dreieck von {size} in {corner}"

# What is measured from, in the dative.
map_to_centre: der Mitte
map_to_edge: einer Kante|jeder Kante
map_to_corner: einer Ecke|jeder Ecke
map_to_own_edge: deiner eigenen Kante
map_to_rival_edge: der gegnerischen Kante
map_to_own_corner: deiner eigenen Ecke
map_to_rival_corner: der gegnerischen Ecke
map_to_corner_of: "der Ecke von „{role}“"
map_to_edge_of: "der Kante von „{role}“"
map_to_choice_of: "der von „{role}“ gewählten Kante"
map_to_facing: "der Kante gegenüber {target}"
map_to_named_edge: "der Kante im {edge}"
map_to_named_corner: "der Ecke im {corner}"
map_to_named_zone: "„{zone}“"
map_to_single: "„{piece}“"
map_to_any: "einem Element „{piece}“|jedem Element „{piece}“"
map_to_own: "deinem Element „{piece}“"
map_to_rival: "einem gegnerischen Element „{piece}“|jedem gegnerischen Element „{piece}“"
map_to_same: einem früheren Stück|jedem anderen Stück
map_to_first: "dem zuerst platzierten Element „{piece}“"

# Measurements
map_tapes: Von diesen Kanten bis zur Mitte jedes Elements messen.
map_from_edge: "{edge} {length}"
map_on_edge: "Kante im {edge}"
