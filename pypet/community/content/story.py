"""The sentences from which the pet tells how it is. None holds a number."""

MOODS: dict[str, tuple[str, ...]] = {
    "asleep": (
        "I am asleep. This is the blanket speaking.",
        "Zzz. Currently a small warm lump, and doing well at it.",
        "Fast asleep, with one foot out for steering.",
    ),
    "sick": (
        "I am a bit green and wobbly. A spoon of medicine would sort me out.",
        "I have the sniffles, and no nose to keep them in. Medicine, perhaps?",
        "Under the weather, and under the rug. Medicine is welcome.",
    ),
    "unwell": (
        "I am a little faded, like a sock after many washes.",
        "Not at my roundest. Regular meals and baths should plump me up.",
        "I am running on half a bounce today.",
    ),
    "feral": (
        "I am full of bees and ideas.",
        "I feel tremendous, and the furniture should be nervous.",
        "I have been running in a square, to confuse the rug.",
    ),
    "hungry": (
        "I am hungry enough to see dumplings in the wallpaper.",
        "My tummy is making whale noises.",
        "I am mostly an empty space with ears.",
    ),
    "sleepy": (
        "My eyelids have started the night without me.",
        "I am one yawn away from being furniture.",
        "The bed keeps looking at me, and I keep looking back.",
    ),
    "tired": (
        "I have used up today's bounces.",
        "I sat down a while ago and it has become my whole career.",
        "I am tired all the way round.",
    ),
    "lonely": (
        "It is quiet here. I have been interviewing the shelf.",
        "I have a lot of chat saved up, if anyone wants some.",
        "I am in the mood for visitors. I have even moved a crumb.",
    ),
    "glum": (
        "I am bored enough to count my feet again.",
        "I am a small grey cloud today. A game might blow me along.",
        "Nothing has rolled past for ages.",
    ),
    "calm": (
        "I am sitting on the rug, being the right size.",
        "All is well. I am halfway through a long look at the wall.",
        "Comfortable, thank you. I have found the warm bit of floor.",
    ),
    "happy": (
        "I am in a fine mood, and it is making me wobble.",
        "Very well! I have been humming since the last snack.",
        "I feel like the first slice of a cake.",
    ),
    "ecstatic": (
        "I am so happy that I have to hold on to the rug.",
        "Best day yet. I said that yesterday, and I was right then too.",
        "If I had a tail, it would have come off by now.",
    ),
}

DETAILS: dict[str, tuple[str, ...]] = {
    "hungry": (
        "A snack would be well received.",
        "There is an echo where lunch should be.",
        "My thoughts keep turning into cookies.",
    ),
    "full": (
        "I am too full to fold.",
        "My tummy is closed for the day.",
        "I have eaten enough to roll unaided.",
    ),
    "filthy": (
        "I have a crust.",
        "I leave a small mark wherever I sit.",
        "There is a smell in here, and it goes where I go.",
    ),
    "poop": (
        "Mind the floor. Somebody has been careless, and I live alone.",
        "There is something by the rug that wants a clean.",
        "Please do not look in the corner without a broom.",
    ),
    "spotless": (
        "I am so clean that I slide.",
        "I smell of soap, which I am trying to live down.",
        "You could see your face in me.",
    ),
    "weary": (
        "A nap is creeping up on me.",
        "My legs have clocked off.",
        "I could do with a pillow.",
    ),
    "guarded": (
        "I am still making up my mind about you all.",
        "I am keeping near the bed, in case of surprises.",
        "Gentle pats are being considered, case by case.",
    ),
    "devoted": (
        "I have the best people. I checked.",
        "I would share a crumb with any of you.",
        "I think of you all as my herd.",
    ),
}

WINDOW: dict[str, tuple[str, ...]] = {
    "clear": ("Outside, the sky has been wiped.", "The window is showing a clear one."),
    "cloudy": ("The clouds outside look edible.", "The sky has its blanket on."),
    "rainy": ("I am backing a raindrop on the window.", "Outside is having a bath."),
    "windy": ("The wind is rearranging outside.", "A leaf just went by in a hurry."),
    "foggy": ("Someone has rubbed out the view.", "The window is full of milk."),
    "stormy": ("The sky is moving its furniture.", "There is thunder, and I am answering it."),
}

VISITOR = (
    "Also, {visitor} is at the window. We are having a staring match.",
    "There is {visitor} outside, and I am acting natural.",
    "I am showing {visitor} my rug through the glass.",
)
