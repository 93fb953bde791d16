"""Reads the rosters that list builders and spreadsheets save. Nothing is fetched."""
