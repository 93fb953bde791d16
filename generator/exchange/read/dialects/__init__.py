"""What each writing tool adds to Markdown, rewritten as plain Markdown or HTML."""
