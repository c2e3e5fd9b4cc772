"""The stored formats: reading text, checksums, typed fields, validation and migrations."""
