"""Why a save was refused."""


class SaveError(Exception):
    """The message is the cause, fit to show. `newer` means that an updated page may open it."""

    def __init__(self, cause: str, *, newer: bool = False) -> None:
        super().__init__(cause)
        self.newer = newer


class OtherPetError(SaveError):
    """A private pet's save was given for a community pet's, or the reverse."""


def damaged(detail: str) -> SaveError:
    return SaveError(f"This save is damaged: {detail}.")
