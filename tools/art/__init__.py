"""The programs that make everything under assets/."""
