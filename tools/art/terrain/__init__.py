"""Models and renders the pieces that the diorama is assembled from, into assets/terrain."""
