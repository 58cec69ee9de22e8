"""First your guard, then your armor."""
