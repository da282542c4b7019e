"""Clues that are plain anagrams. The cryptic solver judges, and the anagram solver lists."""
