"""Every fixed picture, as rows of the letters in `palette.INKS`."""

OUTLINED: dict[str, str] = {"egg": ".ww. wwww wwww .ww."}
PLAIN: dict[str, str] = {}
