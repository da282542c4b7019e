"""Puts a tree's meaning together. The grammar names its actions as module.function here."""
