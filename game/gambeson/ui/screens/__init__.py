"""The menus, and the dialogs that other screens open."""
