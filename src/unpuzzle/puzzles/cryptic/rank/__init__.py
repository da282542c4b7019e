"""Turns readings into features, and features into probabilities."""
