"""One thin module for each verb; the only place that prints or exits."""
