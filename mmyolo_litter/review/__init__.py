"""Checking a sample of a survey, and what follows: a corrected count, and a model for the site."""
