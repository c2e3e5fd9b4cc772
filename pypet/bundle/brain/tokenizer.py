"""A brain's byte-level tokenizer, for training and the export."""

import json

import tokenizers

# No text encodes to the start token: it is in the vocabulary, but no merge builds it.
START_TOKEN = 0


def _byte_letters() -> list[str]:
    """The printable letter that stands for each byte in a byte-level tokenizer.json."""
    stand_ins = (chr(code) for code in range(256, 512))
    return [
        chr(byte) if 33 <= byte <= 126 or (byte >= 161 and byte != 173) else next(stand_ins)
        for byte in range(256)
    ]


BYTE_LETTERS = _byte_letters()


class Tokenizer:
    """Encodes any text, and knows the bytes that each token spells."""

    def __init__(self, tokenizer_json: str) -> None:
        self._encoder = tokenizers.Tokenizer.from_str(tokenizer_json).compile()
        vocabulary: dict[str, int] = json.loads(tokenizer_json)["model"]["vocab"]
        byte_of = {letter: byte for byte, letter in enumerate(BYTE_LETTERS)}
        self.spellings = [b""] * len(vocabulary)
        for letters, token in vocabulary.items():
            if token != START_TOKEN:
                self.spellings[token] = bytes(byte_of[letter] for letter in letters)

    def encode(self, text: str) -> list[int]:
        well_formed = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return list(self._encoder.encode(well_formed).ids)
