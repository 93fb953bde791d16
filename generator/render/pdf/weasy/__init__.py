"""The only folder that uses the internals of WeasyPrint, pydyf and tinyhtml5.

pyproject.toml caps their versions. What it hands to the rest of the package is plain data, or
pages of which only the width and height are read.
"""
