"""Entries that name what is not there, share a name, or lack a key that they need."""
