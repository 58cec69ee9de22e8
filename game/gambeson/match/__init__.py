"""A battle with a seat for each side, which runs with or without a window."""
