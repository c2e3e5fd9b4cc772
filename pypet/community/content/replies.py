"""The pet's replies by group. `{…}` is filled from these tables or from approved words."""

from pypet.community.content.care_replies import CARE_REPLIES

REPLIES: dict[str, tuple[str, ...]] = CARE_REPLIES | {
    "cooldown": (
        "I am still enjoying the last one you gave me. Try again in a while.",
        "So soon? I have not finished telling the rug about last time.",
        "You are very keen and I am very small. A little later, please.",
        "Hold that thought. I like to leave a gap, so that it is a treat again.",
    ),
    "crowded": (
        "Everyone had that idea at once. Let me get my breath back first.",
        "That has been very popular today. Ask me again in a bit?",
        "There is only so much of me, and it has all just had a turn.",
    ),
    "enough": (
        "What a lot of chat! I am going behind the curtain for a bit. Back within the hour.",
        "My ears are full of you, in a nice way. Give me an hour to empty them.",
        "That is all the fuss I can hold from one person. More in an hour!",
    ),
    "help": (
        "Mention me with one of these: {commands}. I recommend the one with food in it.",
        "Words I know: {commands}. The rest I just enjoy as noise.",
        "I am {me}, and everyone looks after me. You can say {commands}.",
    ),
    "puzzled": (
        "I tilted my whole body at that and still did not get it. Say help for the words I know.",
        "Lovely words. I know about a dozen, and help will list them.",
        "I am a small computer pet, and that went over my head. Most things do. Try help?",
    ),
    "off": (
        "I do not do that trick at the moment. Say help for the ones I do.",
        "My keeper has that one up on the high shelf for now.",
        "That one is switched off. I remain available for snacks.",
    ),
    "nickname waiting": (
        "Ooh, a name. I will start using it once my keeper has had a look.",
        "I have passed that name to my keeper, who checks them for sharp edges.",
        "Noted! My keeper reads every name before I try to pronounce it.",
    ),
    "nickname set": (
        "{nickname} it is. I have said it into the pillow for practice.",
        "Hello, {nickname}. It suits you from down here.",
        "{nickname}. Got it. I keep it next to the word for pudding.",
    ),
    "nickname cleared": (
        "Nickname gone. I still know you by your pats.",
        "Rubbed out. You are a delightful mystery again.",
        "I have forgotten it, which is one of my best skills.",
    ),
    "nickname refused": (
        "I cannot get my mouth round that. Try call me and a short, plain name.",
        "A few plain words, please. Links and handles get stuck in my teeth.",
        "That name will not fit on my list. Something short, with no links or tags?",
    ),
    "teach waiting": (
        "Fascinating! My keeper will check it before I go round repeating it.",
        "I have put that in my keeper's tray. If it passes, I will be unbearable about it.",
        "A fact! It goes to my keeper first, because I believe everything.",
    ),
    "teach refused": (
        "Say teach and one short, plain sentence. No links, handles or tags.",
        "That will not fit in my head. One short sentence of plain words?",
        "I can only learn small, plain things. Teach me one with no links in it.",
    ),
    "teach private": (
        "I blurt out everything I learn, so only teach me things in the open.",
        "That was a whisper, and I am terrible with secrets. Teach me in public?",
        "I will not keep that, since you told me privately. Lessons go in the open.",
    ),
    "tray full": (
        "My keeper's tray is full to the top. Bring me that another day?",
        "There is a queue for my attention, and it is out of the door. Later, please!",
        "No room in the tray just now. Keep it warm for me.",
    ),
    "vote": (
        "One vote for {option}. I have put it in the sock with the others.",
        "{Option}, you say. Counted, with my best foot.",
        "A vote for {option}! I am staying neutral, with difficulty.",
    ),
    "vote again": (
        "You have voted already. I recognised the handwriting.",
        "One each! Your first vote is safe in the sock.",
        "I have yours. Any more and I would have to learn bigger numbers.",
    ),
    "vote unclear": (
        "Say vote and one of these: {options}.",
        "Which one? The choices are {options}.",
        "My ballot only has room for {options}.",
    ),
    "vote closed": (
        "There is nothing to vote on just now. I am ruling alone, from the rug.",
        "No vote today. I will make a fuss when there is one.",
        "The voting sock is in the wash. Watch for the next one.",
    ),
    "lesson": (
        "By the way, I have been taught this: “{lesson}”",
        "That reminds me of something I learned: “{lesson}”",
        "Have a fact in return: “{lesson}”",
    ),
    "bond familiar": (
        "I know your footsteps now.",
        "You are getting familiar, in the good way.",
        "I have started to recognise you, even from below.",
    ),
    "bond trusted": (
        "I trust you. You may hold my pebble.",
        "You are now trusted with where I hide the crumbs.",
        "I would shut both eyes near you. That is trust.",
    ),
    "bond friend": (
        "We are friends. I have told the shelf.",
        "It is official: friend. There is no badge, as I ate it.",
        "You get the good end of the rug now, friend.",
    ),
    "bond beloved menace": (
        "I name you beloved menace. There is no higher rank.",
        "Arise, beloved menace. Half of my schemes are now yours.",
        "You are my beloved menace, and the furniture fears us both.",
    ),
}

# A content warning is the author's own words, so a reply under one carries this in its place.
WARNING = "a small pet's reply"
