"""Formulas, ranges, exact odds and seeded rolls. Knows nothing of scenarios."""
