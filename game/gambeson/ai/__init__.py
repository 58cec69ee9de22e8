"""Computer players. They see a view of the battle and answer with commands."""
