"""What a person could do, what a click would do, and what the enemy could do in return."""
