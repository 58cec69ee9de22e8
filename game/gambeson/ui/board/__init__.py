"""The board on show: scenery, miniatures, the camera and the playback of events."""
