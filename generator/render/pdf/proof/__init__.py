"""Reads a finished PDF back and holds it against the HTML that it was made from."""
