"""Exact odds of a scenario's rolls, through dependent and repeated ones."""
