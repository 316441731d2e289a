"""Reproducing the papers' tables, and comparing runs."""
