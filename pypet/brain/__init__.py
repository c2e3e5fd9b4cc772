"""Turns, prompts, the reply grammar and its parser, tools and the emotional contract."""
