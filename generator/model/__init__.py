"""The frozen, typed scenario, game, night and battle."""
