"""The table of routes between screens, and the ways into the window."""
