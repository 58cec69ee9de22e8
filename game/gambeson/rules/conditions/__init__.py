"""The game's own conditions and traits, one a file. The game finds them by itself."""
