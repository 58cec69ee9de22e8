"""A plain computer leader for whole campaigns. It goes by what a player is shown."""
