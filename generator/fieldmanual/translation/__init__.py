"""The catalogues of translations: finding the messages, checking them, and compiling them for a site."""
