"""Puts a tree's meaning together. The grammar names its actions as folder.module.function."""
