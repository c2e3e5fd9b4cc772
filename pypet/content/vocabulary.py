"""Word lists for matching a question to a memory."""

COMMON_WORDS = frozenset({
    "a", "about", "again", "am", "an", "and", "any", "are", "as", "at", "be", "been", "but", "by",
    "can", "could", "did", "do", "does", "dont", "for", "get", "got", "had", "has", "have", "he",
    "her", "his", "how", "i", "if", "im", "in", "is", "it", "its", "ive", "just", "kind", "know",
    "me", "mine", "my", "of", "on", "one", "or", "our", "really", "recall", "remember", "remind",
    "said", "say", "she", "so", "sort", "tell", "that", "the", "their", "there", "they", "this",
    "to", "told", "type", "very", "was", "we", "were", "what", "whats", "when", "where", "which",
    "who", "with", "would", "you",
})  # fmt: skip

# Too many facts have one of these for it to tell them apart.
VAGUE_WORDS = ("favourite", "name", "like", "most", "go", "many", "much", "thing", "u", "lol")

# A message of nothing but these is no news, however gladly it was taken.
PLEASANTRIES = """
hi hello hey hiya bye goodbye goodnight good morning evening night thanks thank thx ty please ok
okay yes yeah yep no nope haha hehe yay wow aw aww oh oops ugh nice cool great cute too same back
"""

CALENDAR_WORDS = """
monday tuesday wednesday thursday friday saturday sunday today tonight tomorrow yesterday
january february march april may june july august september october november december
"""

# The first word of each row stands for the rest.
SYNONYMS = (
    ("favourite", "favorite", "fave", "fav", "best"),
    ("colour", "color"),
    ("mum", "mom", "mother", "mama", "mummy", "mommy"),
    ("dad", "father", "papa", "daddy"),
    ("grandma", "grandmother", "granny", "gran", "nan"),
    ("grandpa", "grandfather", "grandad"),
    ("name", "called", "named"),
    ("job", "work", "career", "occupation", "profession", "employed"),
    ("home", "live", "city", "town", "hometown"),
    ("film", "movie"),
    ("children", "child", "kid"),
    ("fear", "afraid", "scared", "phobia", "terrified"),
    ("allergy", "allergic"),
    ("study", "major", "degree"),
    ("car", "drive", "vehicle"),
    ("food", "eat", "meal", "dish"),
    ("hobby", "pastime"),
    ("like", "love", "enjoy"),
    ("dislike", "hate"),
    ("age", "old"),
)

NO_NAMES = frozenset({
    "a", "actually", "am", "and", "as", "be", "but", "by", "call", "called", "can", "from", "hello",
    "hey", "hi", "i", "im", "is", "it", "its", "just", "me", "my", "name", "names", "not", "now",
    "of", "on", "please", "thanks", "that", "this", "to", "you",
})  # fmt: skip
"""What stands around a name that an owner gives, and neither starts nor ends one."""
