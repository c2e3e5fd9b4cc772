"""Fits the weights behind the notes about help from people."""
