"""Whatever can come up needs exactly one answer: a row of its table, or a line of victory."""
