"""Turns the committed weights into the brains a site serves, without PyTorch."""

from pypet.bundle.brain.export import export_brain, publish_brains

__all__ = ["export_brain", "publish_brains"]
