"""Games in progress, their saved forms, and the requests of a page."""
