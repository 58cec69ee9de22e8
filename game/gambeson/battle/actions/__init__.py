"""The game's own actions, reactions and powers, one a file. The game finds them by itself."""
