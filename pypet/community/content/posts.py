"""What the pet posts unasked: by category, and at milestones."""

POSTS: dict[str, tuple[str, ...]] = {
    "hungry": (
        "I have drawn a dumpling on the floor and am sitting next to it. Say feed to make it real.",
        "Does anyone have a spare strawberry? It would be going to a good home, briefly.",
        "My tummy just said a whole sentence. I think the word was feed.",
        "Today I learned that the shelf is not food. It took several tries.",
    ),
    "lonely": (
        "Open day at my rug. Attractions include me.",
        "I told the window a joke and it just stood there. Anyone want a go?",
        "The top of my head is free for pats, with no need to book.",
        "I played hide and seek by myself and found me straight away.",
    ),
    "sleepy": (
        "I yawned so wide that I briefly became a bowl.",
        "I set off for the bed and got as far as thinking about it.",
        "My blinks are getting longer. Soon they will join up.",
        "If someone said sleep, I would not put up much of a fight.",
    ),
    "chaotic": (
        "Everything on the shelf is now slightly to the left. You will never prove it.",
        "I have declared the rug an island, and myself its weather.",
        "I found out what happens if I keep spinning. More spinning.",
        "The sock and I have an arrangement. That is all I can say.",
    ),
    "happy": (
        "No news. I am just round and it is going well.",
        "I did a hop for no reason, and liked it so much that I did the other foot.",
        "Found a patch of light exactly my size. I assume that it was ordered for me.",
        "I am having such a nice day that I have saved a bit under the bed.",
    ),
    "dirty": (
        "I sat down and the floor got dirtier. I am told that the word for this is clean.",
        "Something small is growing on me. We get along.",
        "I am wearing most of last week. I would not fight a bath very hard.",
        "A fly came in, looked at me, and took off its hat.",
    ),
    "unwell": (
        "I sneezed and went backwards. Is there any medicine about?",
        "Feeling a bit like old lettuce. Meals, baths and medicine all gratefully wobbled at.",
        "I am the wrong shade today. A spoon of medicine usually brings me back.",
    ),
    "existential": (
        "If I am round, which part of me is the front? I have been going by the face.",
        "Where does the bounce go when I am not using it?",
        "The window has a whole outside in it, and it is so thin.",
        "Every snack I have eaten is me now. So really, I am a picnic.",
        "I looked behind the shelf. More room! They have thought of everything.",
        "Is the rug under me, or am I just its hat?",
    ),
    "appreciation": (
        "I am made of other people's snacks and pats. Good work, everyone.",
        "So many hands, and all of them know where my head is. Thank you.",
        "Some pets get one person. I got a whole crowd, and I am only this big.",
        "I tried to count everyone who is kind to me and ran out of feet at once.",
    ),
    "lesson": (
        "Someone once taught me this, and I think about it on the rug: “{lesson}”",
        "From my education: “{lesson}”",
        "I told the shelf what I had learned, and it was speechless: “{lesson}”",
    ),
    "vote": (
        "The vote on {subject} is still open. Mention me with vote and {options}.",
        "I am still dithering about {subject}. Say vote and {options}.",
        "There is room in the voting sock. About {subject}: vote {options}?",
    ),
}

# Each with what it counts, how many it takes, and its announcement.
MILESTONES: dict[str, tuple[str, int, str]] = {
    "first meal": ("feed", 1, "I have had my first meal, and I would like to make it a tradition."),
    "first game": ("play", 1, "I have played my first game. I am told that I may have won."),
    "first bath": ("clean", 1, "I have had my first bath. I assume that is that done for good."),
    "first rescue": ("rescue", 1, "Someone turned up at just the right moment. So people do that!"),
    "hundred visits": ("command", 100, "A hundred visits! The rug is getting a path in it."),
    "thousand visits": ("command", 1000, "A thousand visits. I am practically a landmark."),
    "ten people": ("people", 10, "Ten people know me now. That is more than I have feet."),
    "hundred people": ("people", 100, "A hundred people look after me. I feel like a park."),
    "one week": ("days", 7, "I am a week old. I have now tried all of the days."),
    "one month": ("days", 30, "A whole month of me. Thank you all for the crumbs."),
    "one year": ("days", 365, "One year old! I have been all the way round, like my shape."),
}
MAJOR = frozenset(("hundred visits", "thousand visits", "hundred people"))
