"""Setting a battle up."""
