"""The parts of a Markdown rulebook. `loading.from_markdown` puts them together."""
