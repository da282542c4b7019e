"""Exact anagrams of fodder that is known."""
