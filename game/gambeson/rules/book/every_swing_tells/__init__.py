"""Every swing tells."""
