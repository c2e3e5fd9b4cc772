"""Scoring a brain on cases that it never trained on."""
