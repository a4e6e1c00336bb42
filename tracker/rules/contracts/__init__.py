"""Contracts as data: one engine checks a round, scores it, asks for it and words its rule."""
