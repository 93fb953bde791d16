# Maps: their lettering, captions, legends and measurements.
map_title: "Map for {title}"
map_length_in: "{n}″"
map_length_cm: "{n}\u00a0cm"
map_length_own: "{n}\u00a0{unit}"
map_size: "{width} × {depth}"
map_size_tiles: "{width} × {depth} tile|{width} × {depth} tiles"
map_players_range: "{counts} {players}"
map_aside: "{text} ({aside})"
map_headed: "{head}: {text}"
map_enlarged: Enlarged
map_yours: yours
map_rivals: a rival’s
map_if_picked: if picked
map_region: "{piece} area"
map_region_of_first: "first {piece} area"
map_name_and_depth: "{name}: within {depth}"
map_unsettled: "a distance set at setup ({what})"
map_corner_north_west: north-west
map_corner_north_east: north-east
map_corner_south_east: south-east
map_corner_south_west: south-west

# A team with one of these names is drawn in that colour.
map_team_red: red
map_team_blue: blue
map_team_green: green
map_team_violet: violet
map_team_teal: teal
map_team_gold: gold

# Captions
map_drawn_for: "Drawn for {what}: {size}."
map_drawn_at: "{size}."
map_sizes_are_examples: Other sizes are allowed.
map_edges_are_examples: The edges shown are an example.
map_corners_are_examples: The corners shown are an example.
map_edges_are_open: An edge that nobody picks has no zone.
map_corners_are_open: A corner that nobody picks has no zone.
map_suggested: Outlined pieces are only a suggestion.
map_same_rules: "The same distances apply on {size}."
map_also_sized: "The board can also be {size}."
map_same_measurements: "The same measurements work on {size}."
map_other_measurements: "On {size}, measure afresh."
map_unplaced: "No position is suggested for: {pieces}."

# Legends
map_area_for: "the area shown is for the {edge} {player}"
map_area_for_nearest: the area shown is for its nearest part
map_tiles: tiles
map_squares: sections
map_dotted: "Dots mark {side} {what}"
map_quadrants: I to IV are quadrants
map_board_size: "Board size: {size}"
map_across: "{size} across"
map_taken_as: "assumed {size}"
map_count: "{count} in all"
map_count_per_player: "{count} per {player}"
map_count_per_team: "{count} per team"
map_hidden: "hidden from the {players}"
map_not_drawn: not drawn
map_least: "at least {least} from {target}"
map_most: "within {most} of {target}"
map_between: "{least} to {most} from {target}"
map_both: "at least {least} from {every}, and within {most} of {one}"
map_touching: "touching {target}"
map_outside: "outside {target}"
map_inside: "inside {target}"
map_first: "the first {distance}"
map_later: "others {distance}"
map_as_rolled: "{distances}, as rolled"
map_stretch: "{length} of {edge}"
map_at: "at {spot}"
map_offset: "{length} {direction}"
map_spot: "a point {offsets} of {start}"
map_middle_of: "the middle of {edge}"
map_band: "up to {depth} from {edge}"
map_band_part: "up to {depth} from the middle {width} of {edge}"
map_half: "the half along {edge}"
map_half_gap: "the half along {edge}, {gap} short of the middle"
map_rectangle: "{size} at {spot}"
map_rectangle_turned: "{size} at {spot}, turned {degrees}° clockwise"
map_line: "{width} wide, from {start} to {end}"
map_quarter: "the quarter at {corner}"
map_corner_box: "{size} in {corner}"
map_triangle: "from {corner} to the diagonal"
map_triangle_gap: "from {corner} to {gap} short of the diagonal"
map_triangle_sides: "a triangle of {size} in {corner}"

# What is measured from: `one|every`, where the two differ.
map_to_centre: the centre
map_to_edge: an edge|every edge
map_to_corner: a corner|every corner
map_to_own_edge: your own edge
map_to_rival_edge: your rival’s edge
map_to_own_corner: your own corner
map_to_rival_corner: your rival’s corner
map_to_corner_of: "the {role}’s corner|the {role}’ corner"
map_to_edge_of: "the {role}’s edge|the {role}’ edge"
map_to_choice_of: "the edge picked by the {role}"
map_to_facing: "the edge facing {target}"
map_to_named_edge: "the {edge} edge"
map_to_named_corner: "the {corner} corner"
map_to_named_zone: "‘{zone}’"
map_to_single: "the {piece}"
map_to_any: "any one {piece}|every {piece}"
map_to_own: "your own {piece}"
map_to_rival: "one rival {piece}|every rival {piece}"
map_to_same: "an earlier one|each other"
map_to_first: "the first {piece} placed"

# Measurements
map_tapes: Measure in from these edges to each piece’s middle.
map_from_edge: "{edge} {length}"
map_on_edge: "{edge} edge"
