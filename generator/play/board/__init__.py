"""Lays a board out exactly, and finds positions for its pieces."""
