"""The battle screen. The stage and the playback need no input, so anything can show a battle with them."""
