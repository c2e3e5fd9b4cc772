"""Turns the committed weights into the brains a site serves, without PyTorch."""

from pypet.bundle.brain.export import BRAINS, export_brain, publish_brains

__all__ = ["BRAINS", "export_brain", "publish_brains"]
