"""The build cache, which lets a command skip the files that it would only make again."""
