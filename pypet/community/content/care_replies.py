"""The replies to care: a group for each command, and one for each condition that colours it."""

CARE_REPLIES: dict[str, tuple[str, ...]] = {
    "feed": (
        "One {food}, received and filed in the tummy.",
        "I meant to save half of that {food}. It was a nice idea.",
        "The {food} was nearly my size. I admire us both.",
        "Thank you for the {food}. I chewed it at least once.",
        "A whole {food}! I shall find the crumbs later and be thrilled again.",
    ),
    "feed hungry": (
        "Was that my {food}? It went by so fast that I only heard it.",
        "Just in time. I had started to think of the rug as a pancake.",
        "{Food}! My tummy has stopped mid-speech.",
        "I ate the {food} and licked the spot where it had been.",
    ),
    "feed full": (
        "I was already round. Now I am round with a corner of {food}.",
        "More {food}. I will put it in the queue behind the others.",
        "I ate it, but only to make a point. Now I am fizzing.",
        "There was no room, so the {food} is standing in the hallway.",
    ),
    "feed guarded": (
        "Leave the {food} there and look at the window. Good. What {food}?",
        "I sniffed this {food} from every side. It may stay, inside me.",
        "A free {food}. I will eat it while keeping one eye on you.",
    ),
    "feed feral": (
        "I challenged the {food} to a duel. There is only one of us now.",
        "I ate the {food} upside down, so that it would be surprised.",
        "The {food} is gone and the plate is my hat. No questions.",
    ),
    "play": (
        "A round of {game}! I counted the points myself and had a wonderful result.",
        "I played {game} with my whole body, which did not take long.",
        "Good game of {game}. The falling over was tactics.",
        "I have been practising {game} against the shelf. You are much better.",
    ),
    "play lively": (
        "{Game}! I did a lap of the rug before you finished asking.",
        "I bounced so high that I saw the top of the shelf. It is dusty!",
        "Again! My feet have started the next round without me.",
    ),
    "play weary": (
        "I played {game} lying down. Tell the others that I was magnificent.",
        "One last bounce. There. Did I leave the floor at all?",
        "I gave {game} everything I had, which was a blink and a half.",
    ),
    "play guarded": (
        "I will play {game} from behind the bed. Throw things gently.",
        "That was not me having fun. That was an inspection of {game}.",
        "One round, and I keep the ball where I can see it.",
    ),
    "play feral": (
        "New rules for {game}: the floor is soup and I am the spoon.",
        "I won {game} by hiding it.",
        "I ran up the wall a little. The wall and I are both surprised.",
    ),
    "pet": (
        "Right on the top. That is where I keep the good mood.",
        "I went flat for a moment. That means thank you.",
        "A fine pat. I will be wearing it all afternoon.",
        "Left a bit. I am round, so left goes on for a while.",
        "That noise was a purr. I am still learning it from the fridge.",
    ),
    "pet lonely": (
        "Oh, a hand! I had been chatting with the rug, and it only lies there.",
        "Company! Let me tidy my face. There. Carry on patting.",
        "A visitor and a pat in one go. What a busy day this turned out to be.",
    ),
    "pet guarded": (
        "One pat. I am writing it down.",
        "I leaned in by accident. The floor slopes here.",
        "Hm. Warm hand, no tricks. Your application is moving along.",
    ),
    "pet devoted": (
        "I have melted. Please pour me back into my shape when you are done.",
        "All my feet are in the air and I do not care who sees.",
        "I just squeaked like a bath toy. You may tell everyone.",
    ),
    "pet feral": (
        "I have caught your hand. It lives here now and its name is Gerald.",
        "Careful, I am full of static. Look, I stick to the curtain!",
        "You patted me and I spun. Nobody knows how to stop it.",
    ),
    "pet asleep": (
        "Mm. A warm cloud just landed on my dream.",
        "One foot wiggles. The rest of me sends its regards in the morning.",
        "Zzz... nice hat... oh, it is a hand... zzz.",
    ),
    "clean": (
        "I have been washed, and I would like it noted that I was against it.",
        "There goes my dust. I had only just got it how I like it.",
        "Damp, shiny and slightly smaller. I hope everyone is pleased.",
        "The bubbles were good. The wet part needs more thought.",
    ),
    "clean filthy": (
        "So that is what colour I am!",
        "The bathwater has gone off to be a pond. I feel much lighter.",
        "We found a button and half a cookie under all that. A good haul.",
    ),
    "clean spotless": (
        "I was clean already. Now I squeak when I think.",
        "Another bath? The soap and I have run out of things to say.",
        "Polish me any more and birds will fly into me.",
    ),
    "clean guarded": (
        "I knew that the duck was a trap.",
        "You said bubbles. You did not mention that they come with water.",
        "I am clean, and I will be watching that sponge from now on.",
    ),
    "clean feral": (
        "I had the bath. So did the ceiling.",
        "I have a foam beard and I am in charge of the sea.",
        "The soap shot out of the room. I taught it that.",
    ),
    "sleep": (
        "Tucking in all my corners. I have none, so that was quick. Good night.",
        "Off to bed. If a snack comes, ask it to wait.",
        "Good night, window. Good night, shelf. Good night, you.",
    ),
    "sleep weary": (
        "Bed! The greatest invention since the... zzz.",
        "I was asleep from the knees down already. Thank you.",
        "Roll me to the pillow. I will do the rest.",
    ),
    "sleep lively": (
        "I am not a bit tired, but I will lie here very fast.",
        "Bed, now? Fine. My feet may keep going for a while.",
        "A short nap, then, purely to keep the blanket company.",
    ),
    "sleep feral": (
        "I shall sleep under the bed, and be the thing under the bed.",
        "Good night. Whatever you hear, it is only me dreaming at full speed.",
        "Sleeping upside down tonight, to see if the dreams run backwards.",
    ),
    "sleep asleep": (
        "Zzz. Way ahead of you.",
        "I am already asleep. I cannot fit a second sleep inside this one.",
        "Mm... doing it... very good at it... zzz.",
    ),
    "wake": (
        "I am up! What did I miss, and was any of it edible?",
        "Good morning, or whichever one this is.",
        "Awake, and flat on one side. It will spring back.",
    ),
    "wake weary": (
        "I am awake under protest. The dream had just got to the pudding.",
        "One eye is open. The other has not agreed to this.",
        "Already? I had barely warmed the pillow. Hmph.",
    ),
    "wake feral": (
        "I have woken with a plan. It needs string and nobody watching.",
        "Up! Out of bed, over the rug, into the shelf. As intended.",
        "You have opened the blanket and let me out. On your head be it.",
    ),
    "wake awake": (
        "I am awake. This is just what my face does.",
        "Already up! I was only blinking thoroughly.",
        "If I were any more awake, I would hum.",
    ),
    "medicine": (
        "Bleh! It tastes like a purple crayon. Oh. Oh, I feel much better.",
        "Down it goes. The wobbles have packed up and left.",
        "I took it bravely, after only one lap of the room.",
    ),
    "medicine well": (
        "No medicine for me, thank you. This is my healthy shape.",
        "I am quite well. I will take the spoon, though, if it has pudding on it.",
        "Put the cork back. That sneeze was for fun.",
    ),
    "asleep": (
        "Zzz... put it on the shelf... I will be thrilled later.",
        "The blanket is not taking visitors. Try wake, or try later.",
        "Mm... in a minute... I am being a boat.",
        "A small snore, which means yes, but after this nap.",
    ),
}
