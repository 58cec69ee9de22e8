"""Every screen but the battle."""
