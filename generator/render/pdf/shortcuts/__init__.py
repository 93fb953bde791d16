"""Spares WeasyPrint work that it would do again and again, without changing what it draws.

These modules lean on its internals, which is why its major version is pinned. The tests print
the same pages with and without them and compare the pixels.
"""
