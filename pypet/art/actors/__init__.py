"""Whoever moves about the room. Each actor owns its look, its motion and what it is doing."""
