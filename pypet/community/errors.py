"""Why something that the keeper asked for was refused."""


class KeeperError(Exception):
    """Raised before anything changes. The message is the cause, fit to show."""
