"""A clue as people paste it: with its number, markup, a site's name or known letters."""
