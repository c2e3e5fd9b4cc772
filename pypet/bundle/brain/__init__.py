"""Turns the committed weights into the brains a site serves, without PyTorch."""
