"""Listing, importing, exporting and editing dictionaries."""
