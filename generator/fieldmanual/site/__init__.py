"""The pages, and the MkDocs plugin that publishes them."""
