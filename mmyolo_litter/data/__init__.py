"""Labelled data: reading, checking, caching and augmenting it. Importing this loads no torch."""
