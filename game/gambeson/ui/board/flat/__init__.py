"""The board from above: a plain map, with a token for each fighter."""
