"""Where a pet can go for the day, what may happen there, and what it may bring home."""

from typing import Literal, NamedTuple

from pypet.content.world import SEASONS, WEATHER_WEIGHTS

Rarity = Literal["common", "uncommon", "rare"]


class Happening(NamedTuple):
    """`fact` follows the pet's name in the day log. `caption` is narration, never its speech."""

    rarity: Rarity
    fact: str
    caption: str  # {me} is the pet's name
    seasons: tuple[str, ...] = SEASONS
    weathers: tuple[str, ...] = tuple(WEATHER_WEIGHTS)
    after_dark: bool = False  # its picture is taken as late as the outing allows

    @property
    def fits_always(self) -> bool:
        return self.seasons == SEASONS and len(self.weathers) == len(WEATHER_WEIGHTS)

    def fits(self, season: str, weather: str) -> bool:
        return season in self.seasons and weather in self.weathers


class Place(NamedTuple):
    title: str
    phrase: str  # follows "went to"
    opens_on_day: int  # the pet's age in whole days
    description: str
    souvenirs: tuple[str, ...]  # each is a sprite's name
    happenings: dict[str, Happening]


# Saved postcards name a place and a happening by key, so a key stays once it is released.
PLACES: dict[str, Place] = {
    "meadow": Place(
        "Buttercup Meadow",
        "the meadow",
        0,
        "Long grass, one old oak, and nothing that needs doing.",
        ("dandelion clock", "daisy chain", "honey pot", "painted stone"),
        {
            "snail": Happening(
                "common",
                "raced a snail",
                "{me} raced a snail to the flag. The snail would like it known that it was not "
                "even trying.",
            ),
            "picnic": Happening(
                "common",
                "shared lunch with a mouse",
                "{me} spread out lunch, and a mouse arrived exactly on time. It had brought "
                "nothing, and was very good company.",
            ),
            "nap": Happening(
                "common",
                "had a nap beside a rabbit",
                "{me} lay down for one minute. A rabbit kept watch for all the others.",
            ),
            "butterflies": Happening(
                "uncommon",
                "was mistaken for a flower",
                "{me} stood so still that the butterflies took it for a flower. It seemed rude to"
                " correct them.",
                seasons=("spring", "summer"),
            ),
            "kite": Happening(
                "uncommon",
                "flew a kite",
                "{me} flew a kite. For a moment or two, the kite flew {me}.",
                weathers=("windy", "stormy"),
            ),
            "snowman": Happening(
                "uncommon",
                "built a snow friend",
                "{me} built a friend out of snow. It is a wonderful listener.",
                seasons=("winter",),
            ),
            "rainbow": Happening(
                "rare",
                "found the end of a rainbow",
                "The rainbow came down right in the meadow, and {me} got there first. There "
                "really is a pot.",
                weathers=("clear", "cloudy", "rainy"),
            ),
            "balloon": Happening(
                "rare",
                "rode in a hot-air balloon",
                "A balloon landed to ask the way. {me} did not know it, but went along to help "
                "look.",
            ),
        },
    ),
    "pond": Place(
        "Willow Pond",
        "the pond",
        2,
        "Still water, a red bridge, and frogs with opinions.",
        ("lily pad", "bulrush", "toy duck", "fishing float"),
        {
            "ducklings": Happening(
                "common",
                "was followed by ducklings",
                "Three ducklings decided that {me} knew the way. They all went round the pond "
                "twice.",
            ),
            "chorus": Happening(
                "common",
                "sang with the frogs",
                "The frogs were one voice short. {me} did not know the words, but there is only "
                "one.",
                after_dark=True,
            ),
            "regatta": Happening(
                "common",
                "sailed paper boats",
                "{me} launched a fleet of paper boats. The snail was made admiral.",
            ),
            "boot": Happening(
                "uncommon",
                "caught a boot",
                "{me} fished with great patience and caught a boot. It put up a tremendous fight.",
            ),
            "umbrella": Happening(
                "uncommon",
                "sheltered under a leaf with a frog",
                "{me} held a big leaf over a frog. The frog likes rain, but was too polite to say.",
                seasons=("spring", "summer", "autumn"),
                weathers=("rainy", "stormy"),
            ),
            "skating": Happening(
                "uncommon",
                "slid about on the ice",
                "{me} crossed the ice in one long, graceful slide. Stopping is next week's lesson.",
                seasons=("winter",),
            ),
            "carp": Happening(
                "rare",
                "saw the golden carp leap",
                "The golden carp leaps once in a hundred years, say the frogs. {me} happened to "
                "be looking the right way.",
            ),
            "king": Happening(
                "rare",
                "met the king of the frogs",
                "The king of the frogs rose from the deep and looked at {me} for a long time. "
                "Then he said his word.",
            ),
        },
    ),
    "woods": Place(
        "Whispering Woods",
        "the woods",
        5,
        "Tall trunks, soft moss, and someone always just out of sight.",
        ("owl whistle", "blackberry", "tiny lantern", "fern frond"),
        {
            "acorns": Happening(
                "common",
                "counted acorns with a squirrel",
                "{me} helped a squirrel count its acorns. They got a different number every time,"
                " and liked them all.",
            ),
            "owl": Happening(
                "common",
                "had a staring contest with an owl",
                "{me} had a staring contest with an owl. The owl is still playing.",
                after_dark=True,
            ),
            "hiding": Happening(
                "common",
                "played hide-and-seek with a fox",
                "{me} hid behind a bush. The fox kindly looked everywhere else first.",
            ),
            "ring": Happening(
                "uncommon",
                "danced in a ring of mushrooms",
                "{me} found a ring of mushrooms just the right size for dancing in. It would have"
                " been a waste not to.",
                after_dark=True,
            ),
            "leaves": Happening(
                "uncommon",
                "jumped into a pile of leaves",
                "{me} jumped into a pile of leaves. Part of the pile was a hedgehog, who has "
                "accepted the apology.",
                seasons=("autumn",),
            ),
            "fireflies": Happening(
                "uncommon",
                "was shown the way by fireflies",
                "The path got a little hard to see, so the fireflies lined up and lit it for {me}.",
                weathers=("foggy", "cloudy"),
                after_dark=True,
            ),
            "stag": Happening(
                "rare",
                "met the white stag",
                "The white stag stepped out between the trees and looked straight at {me}. The "
                "whole wood held its breath.",
                after_dark=True,
            ),
            "tea": Happening(
                "rare",
                "had tea at a toadstool house",
                "There was a door in the toadstool, so {me} knocked. The mice had already put out"
                " an extra cup.",
            ),
        },
    ),
    "beach": Place(
        "Periwinkle Bay",
        "the beach",
        9,
        "Striped huts, a lighthouse, and a sea that keeps coming back.",
        ("starfish", "sea glass", "conch", "tin spade"),
        {
            "sandcastle": Happening(
                "common",
                "built a sandcastle",
                "{me} built a castle with three towers. A crab moved in before the flag was up.",
            ),
            "crabs": Happening(
                "common",
                "learned to walk sideways",
                "The crabs taught {me} to walk sideways. It takes longer, but the view is better.",
            ),
            "gull": Happening(
                "common",
                "lost a cookie to a gull",
                "{me} held up a cookie to admire it. So, briefly, did a gull.",
            ),
            "bottle": Happening(
                "uncommon",
                "found a message in a bottle",
                "A bottle washed up with a message inside. It said hello, so {me} said hello back.",
            ),
            "floating": Happening(
                "uncommon",
                "floated in a rubber ring",
                "{me} bobbed about in a rubber ring, going nowhere at just the right speed.",
                seasons=("summer",),
            ),
            "surfing": Happening(
                "uncommon",
                "rode a big wave",
                "{me} was only standing on the board to see what it was. Then came the wave.",
                weathers=("windy", "stormy"),
            ),
            "whale": Happening(
                "rare",
                "waved to a whale",
                "An island came up, blew a fountain and smiled. {me} waved until both arms were "
                "tired.",
            ),
            "octopus": Happening(
                "rare",
                "watched an octopus juggle",
                "An octopus came ashore and juggled for {me} alone. It had arms left over to clap"
                " with.",
            ),
        },
    ),
    "farm": Place(
        "Windmill Farm",
        "the farm",
        14,
        "A red barn, striped fields, and everybody talking at once.",
        ("horseshoe", "ball of wool", "corn cob", "jam jar"),
        {
            "chicks": Happening(
                "common",
                "looked after the chicks",
                "{me} minded the chicks while the hen had a sit down. One was missing for ages, "
                "and was on top of {me}.",
            ),
            "sheep": Happening(
                "common",
                "counted sheep",
                "{me} was asked to count the sheep, and got as far as three.",
            ),
            "carrot": Happening(
                "common",
                "pulled up a huge carrot",
                "{me} pulled, and pulled, and sat down suddenly. The rabbit has asked to be "
                "introduced to the carrot.",
            ),
            "scarecrow": Happening(
                "uncommon",
                "helped the scarecrow",
                "{me} stood in as a second scarecrow. The crows were glad of the extra seat.",
            ),
            "puddle": Happening(
                "uncommon",
                "jumped in mud with a pig",
                "A pig showed {me} the best puddle on the farm. It was every bit as good as "
                "promised.",
                weathers=("rainy", "stormy"),
            ),
            "pumpkin": Happening(
                "uncommon",
                "climbed the prize pumpkin",
                "{me} climbed the prize pumpkin by the north side. The judges gave the ribbon to "
                "them both.",
                seasons=("autumn",),
            ),
            "egg": Happening(
                "rare",
                "saw a golden egg",
                "The hen laid an enormous golden egg and acted as though it were nothing. {me} "
                "did the fussing for her.",
            ),
            "flying": Happening(
                "rare",
                "saw pigs fly",
                "{me} looked up, and there went the pigs. A great many things will have to happen"
                " now.",
            ),
        },
    ),
    "market": Place(
        "Bunting Market",
        "the market",
        20,
        "Crooked houses, striped stalls, and the smell of warm bread.",
        ("crusty loaf", "pinwheel", "spinning top", "cheese wedge"),
        {
            "apples": Happening(
                "common",
                "balanced a tower of apples",
                "{me} carried three apples for a hedgehog, the hard way. Not one was bruised.",
            ),
            "cat": Happening(
                "common",
                "haggled with a cat",
                "{me} offered a button for the fish. The cat asked for two, and kept the fish.",
            ),
            "busking": Happening(
                "common",
                "sang in the square",
                "{me} sang in the square and earned two coins. One may have been for stopping.",
            ),
            "balloons": Happening(
                "uncommon",
                "was lifted up by balloons",
                "{me} was asked to hold the balloons for a moment. It was a very high moment.",
            ),
            "flowers": Happening(
                "uncommon",
                "minded the flower stall",
                "{me} minded the flowers and sniffed every one, to be sure that they worked.",
                seasons=("spring", "summer"),
            ),
            "cocoa": Happening(
                "uncommon",
                "drank cocoa with a robin",
                "{me} ordered the small cocoa. The robin says the large one has a diving board.",
                seasons=("winter",),
            ),
            "parade": Happening(
                "rare",
                "led the dragon parade",
                "{me} was only crossing the square, but the paper dragon followed. That is how "
                "parades start.",
                after_dark=True,
            ),
            "cake": Happening(
                "rare",
                "judged the great cake",
                "The baker needed a judge for the tallest cake in town. {me} could not decide "
                "without trying every floor.",
            ),
        },
    ),
    "mountain": Place(
        "Mount Marmalade",
        "the mountain",
        27,
        "Thin air, tall firs, and peaks that are snowy all year.",
        ("edelweiss", "cowbell", "snow globe", "woolly mitten"),
        {
            "goat": Happening(
                "common",
                "climbed with a goat",
                "A goat showed {me} the easy way up. Goats mean something else by easy.",
            ),
            "echo": Happening(
                "common",
                "talked to an echo",
                "{me} called hello, and so did the mountain. They turned out to agree about "
                "everything.",
            ),
            "cairn": Happening(
                "common",
                "added a stone to the cairn",
                "Everyone who comes this far adds a stone. {me} added one, and then did not "
                "breathe for a while.",
            ),
            "cable": Happening(
                "uncommon",
                "rode the cable car",
                "{me} rode the cable car and waved at every single tree.",
            ),
            "sledge": Happening(
                "uncommon",
                "went sledging",
                "It took {me} ages to pull the sledge up, and nine seconds to agree that it was "
                "worth it.",
                seasons=("winter",),
            ),
            "flag": Happening(
                "uncommon",
                "planted a flag in the wind",
                "{me} planted a flag, and then held on to it so as to stay on the same mountain.",
                weathers=("windy", "stormy"),
            ),
            "yeti": Happening(
                "rare",
                "made friends with a yeti",
                "The yeti had always been told that there is no such thing as {me}. They were "
                "both delighted.",
            ),
            "eagle": Happening(
                "rare",
                "flew with an eagle",
                "An eagle offered {me} a lift. From up there, even the mountain looked like "
                "something to put on a shelf.",
            ),
        },
    ),
    "grotto": Place(
        "Glimmer Grotto",
        "the grotto",
        35,
        "A cave full of crystals, with a window on the sky.",
        ("geode", "glow cap", "tiny pickaxe", "amber drop"),
        {
            "bats": Happening(
                "common",
                "said hello to the bats",
                "{me} told the bats that they were upside down. The bats had been about to say "
                "the same.",
            ),
            "chimes": Happening(
                "common",
                "played a tune on the crystals",
                "Each crystal rings a different note. {me} tapped out a tune, and the cave hummed"
                " it back.",
            ),
            "mole": Happening(
                "common",
                "met a mole",
                "A mole came up to ask whether this was Tuesday. {me} gave it directions.",
            ),
            "painting": Happening(
                "uncommon",
                "found a very old painting",
                "{me} found a painting ten thousand years old. Somebody round had been here "
                "before.",
            ),
            "cart": Happening(
                "uncommon",
                "rode in a mine cart",
                "{me} wondered what the lever did. It did this.",
            ),
            "drips": Happening(
                "uncommon",
                "caught drips in teacups",
                "The weather was getting in, so {me} put out teacups. The cave has never sounded "
                "so pretty.",
                weathers=("rainy", "stormy"),
            ),
            "treasure": Happening(
                "rare",
                "found a treasure chest",
                "{me} opened the chest and the whole cave turned gold. It was enough just to have"
                " seen it.",
            ),
            "dragon": Happening(
                "rare",
                "tiptoed past a sleeping dragon",
                "That warm green rock was snoring. {me} has never tiptoed so well.",
            ),
        },
    ),
    "castle": Place(
        "Ivy Castle",
        "the castle",
        45,
        "Old towers, older ivy, and a door that nobody locks.",
        ("chess knight", "little shield", "goblet", "quill pen"),
        {
            "knight": Happening(
                "common",
                "was knighted by a mouse",
                "The mouse in charge knighted {me} with a spoon. The duties are mostly cheese.",
            ),
            "story": Happening(
                "common",
                "read to the castle owl",
                "{me} read the owl a story about a castle. The owl said that it was not like that"
                " at all.",
                after_dark=True,
            ),
            "key": Happening(
                "common",
                "got the key back from a crow",
                "The crow had the castle key again. {me} asked nicely, which nobody had ever "
                "tried.",
            ),
            "sword": Happening(
                "uncommon",
                "tugged at a sword in a stone",
                "{me} gave the sword a good tug. It wiggled, so {me} is now slightly royal.",
            ),
            "ghost": Happening(
                "uncommon",
                "cheered up a shy ghost",
                "The ghost said boo, very quietly. {me} jumped as high as possible, and it glowed"
                " with pride.",
                weathers=("foggy", "cloudy", "stormy"),
                after_dark=True,
            ),
            "roses": Happening(
                "uncommon",
                "sat under the rose arch",
                "{me} sat under the rose arch and smelled of it all the way home.",
                seasons=("spring", "summer"),
            ),
            "dragon": Happening(
                "rare",
                "toasted a snack with a dragon",
                "The castle dragon has retired, and only does marshmallows now. {me} likes them "
                "golden.",
                after_dark=True,
            ),
            "unicorn": Happening(
                "rare",
                "met a unicorn",
                "A unicorn was eating the lawn. {me} promised to tell nobody, so this card must "
                "go no further.",
            ),
        },
    ),
    "islands": Place(
        "Drifting Isles",
        "the sky islands",
        58,
        "Islands that forgot to come down, tied together with rope.",
        ("cloud jar", "stardust", "sky berry", "wind chime"),
        {
            "bouncing": Happening(
                "common",
                "bounced on a cloud",
                "{me} has tested the matter, and clouds are exactly as bouncy as they look.",
            ),
            "planes": Happening(
                "common",
                "threw paper planes",
                "{me} threw paper planes off the edge. With no ground to land on, they are all "
                "still winning.",
            ),
            "flock": Happening(
                "common",
                "herded the cloud sheep",
                "Some of the clouds turned out to have legs. {me} got them all going the same "
                "way, nearly.",
            ),
            "fishing": Happening(
                "uncommon",
                "fished for a star",
                "{me} let a line down into the sky and caught a small star. It was put back to "
                "grow.",
                after_dark=True,
            ),
            "dandelion": Happening(
                "uncommon",
                "drifted on a dandelion seed",
                "{me} took hold of a dandelion seed and went wherever it was going.",
                seasons=("spring", "summer", "autumn"),
            ),
            "lightning": Happening(
                "uncommon",
                "caught lightning in a jar",
                "{me} caught a little lightning in a jar. It fizzed, and everyone's fur stood up.",
                weathers=("stormy", "rainy"),
            ),
            "whale": Happening(
                "rare",
                "rode the sky whale",
                "The sky whale passes once in a long while, singing. It had room on top for {me}.",
                after_dark=True,
            ),
            "slide": Happening(
                "rare",
                "slid down a rainbow",
                "{me} slid down a rainbow from top to bottom. The violet stripe is the fastest.",
            ),
        },
    ),
}
