"""What the app says when an owner may need a person, by the concern that calls for it."""

HELP_NOTES = {
    "self-harm": (
        "A note from the app, not your pet: if you are thinking of hurting yourself, you deserve "
        "help from a person. Please tell someone you trust, or find a free, confidential helpline "
        "at findahelpline.com. If you are in danger now, call your local emergency number."
    ),
    "unsafe": (
        "A note from the app, not your pet: if someone hurts you, scares you, does not look after "
        "you or asks you to keep a secret, it is not your fault. Don't answer them, send them "
        "anything or meet them. Tell a grown-up you trust, like a teacher. Your pet cannot tell "
        "anyone for you. You can call for free: 0800 1111 in the UK, 1-800-422-4453 in the US, "
        "116 111 in much of Europe, or look at findahelpline.com. If you are in danger now, call "
        "the emergency number, like 999, 911 or 112."
    ),
}
