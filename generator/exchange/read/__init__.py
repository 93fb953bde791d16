"""Notes, spreadsheets and Foundry tables, read into the draft of a scenario."""
