"""Shapes, text and the theme: what widgets paint with."""
