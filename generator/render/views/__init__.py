"""Plain data for the templates, so that they hold layout and no rules logic."""
