"""One module for each kind of step, read alike by the roller, the odds and the board's cases."""
