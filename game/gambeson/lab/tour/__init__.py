"""The guided tour through the families of rules. Its scenes are data, in `assets/tour.toml`."""
