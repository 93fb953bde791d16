"""From the boxes of a finished battle to its results and rewards."""
