"""Maps of the board, to scale, with their legends and measurements."""
