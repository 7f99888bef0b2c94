"""Positions as people write them: move lists, boards, SGF, Piskvork files and shared lines.

`reader.py` is the way in. Each other form has a file of its own.
"""
