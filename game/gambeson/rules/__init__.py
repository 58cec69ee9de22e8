"""The fighter sheet and the combat rules. No other package names a particular rule."""
