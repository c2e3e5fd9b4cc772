"""The one error a build reports to a person."""


class BuildError(Exception):
    """Building or serving cannot go on. The message is one line: the cause, and what to try."""
