"""A scenario as Markdown, and its tables for Foundry and for spreadsheets."""
