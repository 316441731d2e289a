"""Serving labelled photos to a network."""
