"""From a game’s folder to all that the site and the print kit need of it."""
