"""What the studio asks of the engine. It runs in a browser, and is no part of the wheel."""
