"""Two people pick their squads and their rule by turns."""
