"""Everything on screen. It plays events back and never changes a battle except by command."""
