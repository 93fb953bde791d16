"""Shares print jobs among processes."""
