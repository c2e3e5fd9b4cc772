"""Pixels: the frame buffer, its palette, sprites, lettering and PNG files."""
