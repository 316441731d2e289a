"""Items that pass a fixed camera: tracking them, and counting them across a line."""
