"""Extra weight on the few tokens that decide something.

A yes, a memory tag or a name is one token among twenty, and the loss on a joke's wording drowns it.
So the start of a reply, up to its decision, is taught several times over. The copies share their
tokens in the trie, and cost almost nothing.
"""

import re

_LEADING_TAG = re.compile(r" \[(yes|no|remember|correct|owner|recall|look|worried)\b[^\]]*\]")
_ANSWER_COPIES = 6
_TAG_COPIES = 2
_KEY_COPIES = 3


def stressed(reply: str, key: str) -> list[str]:
    """Starts of the reply to teach beside it. `key` is a pattern for what it must get right."""
    if tag := _LEADING_TAG.match(reply):
        return [tag[0]] * (_ANSWER_COPIES if tag[1] in ("yes", "no") else _TAG_COPIES)
    if key and (start := re.match(rf".*?(?:{key})\S*", reply, re.IGNORECASE)):
        return [start[0]] * _KEY_COPIES
    # Having no tag is a decision too. Without this, tags would be overused.
    return [f" {reply.split(maxsplit=1)[0]}"]
