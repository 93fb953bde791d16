"""From YAML files to the model, keeping file, line and column."""
