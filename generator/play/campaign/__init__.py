"""A campaign from night to night: its results, its standings and the next seating."""
