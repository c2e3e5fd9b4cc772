"""Taps, keys, pointers and sensors, as messages for the app."""
