"""What both pets' saves share: reading the text, the checksum, typed fields and a sound home."""
