"""A package, so that it comes before the one by this name which emoji-data-python installs."""
