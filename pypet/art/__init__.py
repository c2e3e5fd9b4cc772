"""The LCD: the frame buffer, the procedural creature, the room, and cues to poses."""
