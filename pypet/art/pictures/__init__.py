"""Pictures that leave the LCD: icons, postcards and contact sheets."""
