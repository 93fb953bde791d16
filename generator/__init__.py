"""Turns a tabletop scenario, written once in YAML, into handouts and a website."""
