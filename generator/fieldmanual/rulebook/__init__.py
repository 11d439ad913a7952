"""A rulebook and its figures, and reading one from YAML or Markdown."""
