"""Solving as a person would, one step at a time."""
