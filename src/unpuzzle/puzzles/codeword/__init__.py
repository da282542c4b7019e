"""Codewords: grids in which each number stands for a letter."""
