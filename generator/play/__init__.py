"""Pure functions: roll a setup, lay out a board, score a battle, plan a night."""
