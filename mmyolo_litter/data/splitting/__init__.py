"""Telling which photos belong together, and keeping them on one side of a split."""
