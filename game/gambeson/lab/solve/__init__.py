"""What number makes it so: the value of one dial that brings one measure nearest to an aim."""
