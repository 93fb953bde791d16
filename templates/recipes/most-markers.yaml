# Whoever holds the most markers at the end wins. There are no points.
title: Most markers
players: 2-4
things:
  marker: {label: Marker, count: players + 1}
record:
  holder: {label: Held by, per: marker, values: player}
  markers: {label: Markers, per: player, formula: "count(marker, holder == me)"}
victory:
  results:
    - {if: markers > highest_rival(markers), is: win}
    - {if: markers == highest(markers), is: draw}
    - {is: loss}
