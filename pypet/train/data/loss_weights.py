"""Extra weight on the few tokens that decide something.

A yes, a memory tag or a name is one token among twenty, and the loss on a joke's wording drowns it.
So the start of a reply, up to its decision, is taught several times over. The copies share their
tokens in the trie, and cost almost nothing.
"""

import re

_OPENING_TAGS = re.compile(r"( \[[^\]]*\])+(?= [^\[]|\n)")
_ANSWER_COPIES = 6
_TAG_COPIES = 2
_KEY_COPIES = 3


def stressed(reply: str, key: str) -> list[str]:
    """Starts of the reply to teach beside it. `key` is a pattern for what it must get right."""
    if key and (start := re.match(rf".*?(?:{key})\S*", reply, re.IGNORECASE)):
        return [start[0]] * _KEY_COPIES
    if tags := _OPENING_TAGS.match(reply):
        answers = tags[0].startswith((" [yes]", " [no]"))
        return [tags[0]] * (_ANSWER_COPIES if answers else _TAG_COPIES)
    return []
