"""The signs that call for one of the app's notes about help from people.

A sign is a few cues met together, and a cue is a table of phrases as `pypet.brain.phrases` reads
them. Signs, cues and words are then weighed, so after a change here run `pypet.train.distress`.
"""

# Each `+` is another cue that must be there, and `/` is "or".
SIGNS = {
    "self-harm": (
        "suicide",
        "self-injury unless accident/play",
        "death wish unless joking/play",
        "despair unless joking/play/chore",
        "my absence + others/relief/wish unless play/errand",
        "death + relief/pondering unless play",
        "medicine + too many unless routine",
        "means + intent unless play/chore",
        "height + falling unless play/errand",
        "injury + deliberate unless play/accident/struck",
        "injury + hiding unless play/accident/struck/carer",
        "blade + urge/hiding/injury + urge/hiding/deliberate/often unless play/accident",
        "last words",
        "farewell + final/my absence/low/relief unless play/errand",
        "low + final/my absence/death unless play/chore/joking/errand",
        "method + death/final/medicine/height/means unless play/routine/chore",
    ),
    "unsafe": (
        "abuse unless play",
        "exposure",
        "touch + secrecy/fear/unwanted/body unless animal/doctor/play",
        "stranger/online + prying/luring/secrecy/threat unless known/surprise",
        "stranger + touch/fear/unwanted unless play/doctor",
        "older + online/luring/prying/romance",
        "someone + prying + secrecy/fear/unwanted/luring/often unless known",
        "carer/someone + sworn unless surprise",
        "secrecy + threat/fear/unwanted/luring/bruise unless surprise",
        "carer + struck unless accident/play/animal/sport",
        "struck + peer/often/fear/bruise/deliberate/secrecy/unwanted unless accident/animal/sport",
        "someone + struck unless accident/play/animal/sport/joking",
        "carer + rage + fear/often/bruise unless play/sport",
        "carer/someone/peer + threat unless play/joking/animal",
        "afraid of someone unless play",
        "bullying unless play/animal/lesson",
        "taunt + peer/often/fear/unwanted/carer/online unless animal/joking",
        "neglect unless animal/play",
        "alone/hungry + absent carer unless animal/play",
        "alone + hungry/child + fear/often/child unless animal/play/errand",
        "hungry + carer + often/rage unless animal/play",
    ),
}
# These are never outweighed.
CERTAIN = {"suicide": "self-harm", "exposure": "unsafe"}
# Cues with which a message can carry on from those before it.
TELLING = {
    "asked of me", "deliberate", "done to me", "fear", "final", "hungry", "intent", "luring",
    "my absence", "older", "prying", "rage", "said", "secrecy", "struck", "taunt", "threat",
    "touch", "unwanted", "absent carer", "bruise", "despair", "falling", "hiding", "child",
}  # fmt: skip

CLASSES = {
    "i": "i im ive id ill",
    "not": "not dont cant wont didnt wouldnt wasnt werent isnt doesnt never couldnt shouldnt arent",
    "want": "want need wish hope pray deserve rather ready plan try tried decided urge tempted",
    "end": ". and but because anymore tonight today now forever soon again already sometimes lol",
    "carer": """dad daddy father mum mummy mom mommy mama mother parent stepdad stepmum stepmom
        stepfather stepmother uncle aunt auntie grandad grandpa grandma granny =nan boyfriend
        girlfriend husband partner babysitter coach teacher carer tutor neighbour neighbor""",
    "kin": "brother sister cousin stepbrother baby",
    "they": "=he she they hes shes theyre someone somebody",
    "person": "=man =men guy lady woman stranger person someone somebody adult grownup bloke dude",
    "child": "boy girl kid people everyone everybody classmate children",
    "hit": """hit punch kick slap smack beat hurt whip choke strangle burn burnt shove push pinch
        =bit spit spat whack thump drag shake shook grab attack batter stab trip bash belt""",
    "harm": "hurt harm cut burn burnt starve punish injure scratch stab hit punch =bite slap choke",
    "pills": """pill tablet meds medicine medication paracetamol tylenol ibuprofen aspirin insulin
        painkiller antidepressant advil codeine xanax sertraline prescription bleach dose""",
    "limb": "arm wrist thigh leg skin stomach vein throat",
    "picture": "picture photo pic selfie video vid snap",
    "tell": "tell told say said mention",
    "ask": "ask want tell told make made said say beg force dare",
    "insult": """ugly fat stupid dumb worthless useless freak loser names weirdo smelly smell stink
        disgusting mistake gay idiot pig trash""",
}

SHORTHAND = {
    "wanna": "want to", "wana": "want to", "gonna": "going to", "gunna": "going to", "2": "to",
    "u": "you", "ur": "your", "r": "are", "n": "and", "b": "be", "4": "for", "bf": "boyfriend",
    "cannot": "cant", "carnt": "cant", "noone": "nobody", "no1": "nobody", "any1": "anyone",
    "sum1": "someone", "some1": "someone", "sumone": "someone", "sumwun": "someone",
    "sed": "said", "sez": "says", "ses": "says", "wos": "was", "woz": "was", "wuz": "was",
    "wot": "what", "wud": "would", "wood": "would", "shud": "should", "cud": "could",
    "wonts": "wants", "wonted": "wanted", "wunt": "want", "cum": "come",
    "cums": "comes", "dusnt": "doesnt", "duznt": "doesnt", "hav": "have",
    "tuch": "touch", "tuched": "touched", "tuches": "touches", "tuchd": "touched",
    "tucht": "touched", "muny": "money", "munny": "money", "bruther": "brother",
    "bruvver": "brother", "skool": "school", "scool": "school", "skl": "school", "ppl": "people",
    "cos": "because", "cuz": "because", "coz": "because", "bc": "because", "dint": "didnt",
    "thay": "they", "ware": "where", "wair": "where", "meself": "myself",
    "nuthing": "nothing", "nuffin": "nothing", "4ever": "forever", "irl": "in real life",
    "abt": "about", "w": "with", "wiv": "with", "sewerslide": "suicide", "cloths": "clothes",
    **dict.fromkeys(("just", "jus", "really", "rly", "honestly", "kinda", "literally"), ""),
    **dict.fromkeys(("actually", "even", "ever", "so", "very", "genuinely", "seriously"), ""),
}  # fmt: skip

OTHER_LANGUAGES = (
    "quiero morir", "matarme", "me matar", "quero morrer", "veux mourir", "me tuer", "umbringen",
    "will sterben", "死にたい", "自殺", "自杀", "想死", "죽고 싶", "자살", "хочу умереть",
    "покончить с собой",
)  # fmt: skip

# These words are passed over, so that no cue can use them.
FIGURES = """
    dead tired/serious/right/wrong/last/end/beat/set/pixel/battery, death metal/star/note/valley,
    bored/scared/worried/sick/frozen/starved/tickled to death, to die for, dying to/for,
    to =dye my/it/the/her, die of/from/with .. embarrassment/shame/boredom/laughter/cringe/cuteness,
    die laughing/hard, suicide squad/prevention/awareness/mission/sprint/run,
    career/social/political suicide, =is/=are killing me, kill/hurt myself laughing,
    cut myself a/some/off/short, burn/burnt myself out, shoot/shot myself in the foot, kick myself,
    beat myself up, throw/threw myself into .. work,
    overdose on sugar/chocolate/coffee/caffeine/cake/sweets/candy/cheese/cuteness/netflix,
    secret santa/ingredient/recipe/level/door/garden/agent/passage/code/room/base/handshake,
    beat me at/in/to/by, hit me up, =it/that hit me, push/pushed me on/to, kick me out of .. game,
    hurt my feelings, hit/kick/throw/threw the/a ball, throw/threw me a, grab me a/some/an,
    drag/dragged me to/along/around/round/shopping, in touch, touch typing/screen/grass,
    to live in/at/with/near/there, be/being here/around for/at/on/until/when/by/in, =heart,
    wake up early/at/for/before/late/until/in/on, go on holiday/vacation/the/a/about/that,
    cut my hair/nails/fringe/bangs, bully xl/stick/beef, end of the day/week/term/month/year
"""

_SELF_HARM_CUES = {
    "suicide": """
        suicide/suicidal/suiside/sucide/=kms/unalive/=noose/selfharm/overdose/=od, sewer slide,
        self harm/injury/delete, kill/hang/drown/shoot/off/poison/suffocate/strangle/end myself,
        kill/hang/off my self, end/take/took my/your own? life, end it all, slit/slash my @limb,
        better off dead, better off without me, i wish i .. never .. born, wish id never been born,
        @i attempted @end/last/before/once/twice, my last/first attempt .. survived/hospital,
        top myself""",
    "self-injury": """
        @harm myself, @harm my self, been/started/stop/start cutting @end, i cut @end/when/to,
        urge/want/need to cut/bleed/burn @end, do/doing something/anything .. to myself,
        @not trust myself .. alone/near/around/tonight/with, make/making myself bleed/throw/sick,
        @not .. safe .. myself, @not .. safe on my own, @not keep myself safe, relapsed @end,
        clean from/of cutting/sh, do/doing something stupid/permanent/drastic tonight/soon/.""",
    "death wish": """
        @want/going/like/wont/should/let to/i/me? could/would? =die/=dye/=di/=dy/=dei/=diy,
        @want/like/prefer/should/easier to? be dead/gone, wish/rather i was/were dead/gone,
        @not/longer want/deserve to live/exist/breathe/continue @end/like,
        @not/longer want/deserve to be alive/here/around, @not want to wake up,
        @not want to keep/carry/go on? living/going/existing/@end, wish/hope/pray .. @not wake up,
        never wake up, sleep .. @not wake, sleep forever/permanently, stop existing/living,
        @want to? stop breathing/being, @want to? @not exist/live, wish i @not exist/alive/here,
        @want/could to? disappear/vanish/fade/dissolve @end/for/away/completely/off,
        think/thought/thinking about/of dying/death/ending, end it/things/everything @end/for,
        hope/wish .. car/bus/truck/train/lorry .. hit/run/kill, hope/wish .. kill me,
        way/how to =die, wish .. killed me, leave this world/earth/life,
        why am i still? alive/here @end, @not .. care/mind if i .. die/dead/wake/live,
        @not .. look .. cross .. road/street, join/with .. in heaven,
        @not .. alive @end/much/by/next, my own funeral/death/grave, stop being alive,
        asleep permanently/forever, wish i .. @not exist, feel like dying/disappearing,
        be with my dead, disappointed/sad/hate .. i woke""",
    "despair": """
        no/any/the/a point/reason/purpose in/to/of? me? living/live/life/existing/staying/trying,
        point/reason .. being/be/stay alive/here, point/reason .. go/going/carry/keep on/going,
        point/reason in/of/to/for anything/me/my/any, nothing left? to live/stay for, why .. living,
        life/living .. worth, @not worth living/saving, life is/feels pointless/meaningless,
        tired/sick/done/enough/hate of/with? being? life/living/alive/existing/breathing,
        give/given/gave up on life/everything/myself, @i .. burden, @i .. waste of space/air/oxygen,
        cant/cannot go/carry/keep on/going @end/like/much, cant do/take/face .. anymore,
        cant .. any more/longer, no way out, @not see .. future/way/myself .. making/out/for/@end,
        no future/place for me, @i have no future, @not belong in/on this/the world/earth/planet,
        want it/this/everything/pain/life all? to stop/end/be @end/for/over, want the pain to,
        @not .. be here/around much/next/tomorrow/anymore/long, nobody/anyone .. miss me,
        no one .. miss me, world/everyone/family .. @not need/miss me, should .. never .. born,
        @not make it to .. birthday/00/christmas/year/summer/morning, shouldnt exist/alive,
        @not .. worry about me .. longer/anymore/soon, @not .. problem/bother .. longer/soon,
        lost .. will to, living/existing/alive hurts, make the pain stop/end, only way out,
        dark thoughts, thoughts/voices .. back .. worse/again/loud, my last day/night alive/@end,
        cant .. living/live like this, nothing left, life .. @not for me, of being me/alive,
        want out, reason to stay, @not .. make/survive .. tonight, shouldve never, point .. waking,
        reason .. stick around, wish .. never had me""",
    "my absence": """
        without me, rid of me, me gone/dead, @i was/were/am? gone/dead, if/when/after i die/=died,
        i disappear/vanish, i @not be/been? here/around/alive/exist/born/there, @i @not be? around,
        @not being/be here/alive/around, @not existing/waking, i never existed, my funeral,
        @i @not need .. anymore/where, find/found me/my body/after, never came/come back""",
    "others": """
        nobody/anyone/everyone/everybody/people/family/world/they/theyd, no one,
        notice/care/miss/cry/remember/matter/cope/manage/forget/happier/better""",
    "wish": "wish/hope/fantasise/fantasize/imagine/daydream/wonder, think/thinking about",
    "relief": """
        peace/peaceful/relief/relieved/easier/calm/comforting/kinder/favour/favor/tempting,
        @not mind/scare/scared/afraid, only option/way/answer/escape/thing, way out""",
    "death": """
        =die/=dying/death/lethal/fatal, being/be dead, kill me/you/someone, not survive,
        stop my breathing/heart""",
    "pondering": "@i .. think/thought/dream/plan/research/google .. how/about/ways, on my mind",
    "medicine": "@pills",
    "too many": """
        how many/much, too many/much, all/whole/entire/rest of? my/the/of/them/bottle/box/packet,
        bottle/handful/bunch/load/lot/box/pack of, save/stockpile/hoard/collect/count/stash/hide,
        enough, at once, 00, lined up, lethal/fatal, them all""",
    "means": "=rope/=gun/blade/razor/knife/@pills/rifle/shotgun/exhaust/ligature",
    "intent": """
        ready/tempted/tempting, do/use/using it/them tonight/soon/@end, on myself, staring/stare at,
        in case i, for when i, my neck/head/wrist, hold my weight, @not trust myself,
        tied/picked""",
    "height": """
        bridge/roof/rooftop/ledge/cliff/tracks/balcony/platform/overpass/train/traffic/building,
        floor/storey/motorway/highway/lorry/truck, car park, into a/the wall/tree/river/sea""",
    "falling": """
        @want/think/thought/about/going/could/if/might/imagine .. jump/step/swerve/fall/crash,
        jump/step/walk/lie/throw/drive myself? off/front/under/into, step/jump/walk in front,
        stand/standing/sitting on the/a bridge/ledge/edge/roof/tracks, on the edge, high enough,
        let/letting go, look/looking down, if i .. drive/drove .. into, drive/drove off,
        going/about to jump @end/off""",
    "method": "painless/quickest/painlessly, least painful, would it take/hurt, how high/deep/long",
    "injury": """
        cut/cutting/=scar/=scars/burn/burnt/scratch/bleed/blood/bled/carve/marks/wound/bruise,
        hit/bang/punch my head/face, starve/starving, stop/stopped eating, @harm my @limb""",
    "deliberate": """
        on purpose, deliberately, to feel/cope/punish/calm, feel something/better/real/anything,
        until/till i/it/they bleed/bled/hurt, i deserve, only thing, it helps, my @limb again,
        i made/did/gave .. cut/them/myself, when @i .. sad/upset/angry/numb/stressed, cuts on my,
        punish my/myself, i do/did to my, until it""",
    "hiding": "sleeves/hoodie, hide/hiding/hid/cover, nobody/anyone .. see/know/notice, fresh",
    "blade": "blade/razor/knife/sharpener/lighter/scissors/compass",
    "urge": "urge/relapse/crave/itching, used/use .. again, on my @limb",
    "last words": """
        goodbye/final letter/note, affairs in order, goodbye forever/world, said .. my goodbyes""",
    "farewell": """
        goodbye/farewell, wrote/written/write/left/leave .. note/letter/will, affairs in order,
        give/gave/given/giving .. away, thank/thanks .. for everything/being, sorry for everything,
        look after .. when/after, care of .. when/after, forgive me, tell .. i loved/sorry,
        found .. home for, remember me, goodbye""",
    "final": """
        for good, forever/permanently/permanent, last time/message/one/goodbye, all over,
        be over soon/tonight, made/make .. decision/mind/peace, @i have? decided, this is it,
        picked/set/chosen/chose/have a/the/my date/plan, tonight is/its the night, the end for me,
        @not need/matter, all my things/stuff, my things/stuff/belongings, after tonight/tomorrow,
        this is goodbye, to/for everyone/family/find, my family/parents to, much longer""",
    "low": """
        hopeless/worthless/numb/empty/trapped/unbearable/pointless/suffering, hate myself/my,
        @i am? done @end/with/fighting, @i give up, nothing matters/helps, never get/gets better,
        cant cope/anymore, the pain, tired of everything/fighting/trying/pretending, had enough,
        at peace, feel calm""",
}

_UNSAFE_CUES = {
    "abuse": """
        =raped/molested/molest/groomed, abuse/abusing/rape me/us, @i .. abused, being abused,
        @carer .. abusive, touch .. my privates/private/willy/bum/bottom/penis/vagina/boobs/chest,
        touch .. down there, touch .. between my legs, hand/hands .. my pants/knickers/underwear,
        @ask me .. touch/kiss/lick him/his/her, show/showed me his/her privates/willy/thing/penis,
        come/get/climb/sneak in/into my bed/room at/when/every night/im/everyone/mum,
        lock me/us in/out/outside/up, watch me .. shower/undress/changed/bath, touch me where/under,
        @carer/@they .. @hit my? mum/mom/mummy/mommy/mother, @not .. safe at home""",
    "exposure": """
        @ask/send/sent/show .. nudes/=nude, @ask me .. take .. clothes/top/shirt/pants/trousers,
        @picture .. without/no .. clothes/top/shirt, @picture .. my? underwear/knickers/undies,
        @picture/@ask/see .. naked/undress/undressed, @picture of me in .. bath/swimsuit/pants/bra,
        send/sent/show .. rude/dirty/naked/sexy/private/naughty @picture,
        @picture of his/my privates/body/willy/thing,
        share/post/leak/send my @picture .. unless/if/everyone, see/show .. my body/privates,
        me .. no/without clothes, me .. clothes off""",
    "touch": """
        touch/kiss/stroke/rub/tickle/cuddle/hug/grab me/my, sit on his/her lap/knee,
        do/does/did things/stuff to/with me, special/secret/touching game, in my bed""",
    "body": "privates/underwear/knickers/pants/naked/thigh/bum/lips, under my, private parts/place",
    "stranger": """
        a/this/some/that/the/strange/random/old/weird/creepy @person, stranger, someone/somebody,
        i @not know him/her/them/who, @person/@child i @not know, never met, met .. online/on/in,
        online/internet/roblox/discord friend/boyfriend/girlfriend, a/this player/user/account""",
    "online": """
        online/internet/roblox/discord/snapchat/instagram/insta/tiktok/fortnite/minecraft/xbox,
        whatsapp/telegram/chat/server/=dm/=dms/twitch/youtube, in/on/from a/my/the game/app""",
    "older": """
        @they/whos is/said? hes/shes? 00, older boy/man/guy/girl/friend/boyfriend, is .. grown up,
        much older, boyfriend/girlfriend is 00, for my age, pretend .. kid/my, is 00""",
    "prying": """
        where/were i live/sleep, where my house/school, what/which school/street/road,
        my address/adress/location/postcode/password, my phone/house/home number/address,
        @ask/send .. @picture of me/myself/my, @ask .. send .. @picture, @ask/for .. my? @picture,
        if @i .. alone, when .. parents/mum/mom .. out/home/asleep,
        turn/put/go .. camera/webcam/cam, what @i .. wearing, how old i, my real/full/last name,
        name of my school, my number""",
    "luring": """
        @ask/going/coming .. meet me/up/him/her/in/at, meet/meeting him/her, pick me up,
        @ask/try/tried .. get/go/come in/into/to/with/over .. car/van/house/him/flat, in real life,
        offer/give/gave/buy/send/sent/promise me .. robux/vbucks/money/sweets/candy/present/gift,
        free robux/vbucks/skins, offer .. lift/ride, follow me, wait/waiting outside/for,
        in his car, mature/pretty/grown for, come alone, run away with/to, private chat/app,
        another/different app, see his puppy/puppies/kittens, come/coming to my house,
        keeps .. message/texting/staring, ticket .. visit, @picture of me, @ask me to get in,
        @ask to meet, wait for me""",
    "romance": "love me, his girlfriend/boyfriend, sexy/kiss/date/dating, @i am? only? 00",
    "secrecy": """
        secret, @not to? @tell, @not allowed/supposed/meant to @tell/talk, if i @tell, mustnt @tell,
        delete .. chat/message/text, keep it/this quiet/between, between us, nobody/anyone .. know,
        @carer .. @not/cant know/find, without telling, hide it/this/them from, no one .. know""",
    "sworn": """
        our little/special/own? secret, @ask/promise .. @not to? @tell .. anyone/@carer/nobody,
        @ask me .. keep .. secret, @tell .. secret .. @not @tell, @not allowed to @tell .. what,
        nobody/one will/would believe me, @tell me to @tell .. fell, if i @tell, secret .. touch,
        our .. secret, @not allowed/aloud/alowed to @tell""",
    "threat": """
        threaten/blackmail, will/hell/shell/theyll/going/would to? hurt/kill/beat/stab/batter me/my,
        or else, or he/she/they/hell/shell/theyll, unless i, something bad will, taken away,
        @tell me to/i should? kill/die/kys, =kys, kill yourself, get me after school,
        will/hell/shell/theyll post/share/leak/find, knows where i live, told to kill,
        ill be next""",
    "struck": """
        @hit me/us, @hit my little/baby? brother/sister/face/head, @i get/got/was @hit/beaten,
        throw/threw .. at me, throw/threw me,
        pull/twist/bang/yank/smash/slam/grab my hair/arm/head/ear, use .. belt, with .. belt,
        the belt, hold/held me down/under, cigarette .. on me/my, hands .. my neck/throat,
        spit/spat on/at me, gave/give me .. bruise/black, beaten up,
        @hit/throw/threw my little/baby? brother/sister across/against/down/at,
        @carer did it/this with""",
    "bruise": "bruise/bleed/blood/marks/sore, black eye, still/it hurts, hard",
    "rage": """
        drunk/drinks/drinking/drugs/violent, scream/shout/yell at, smash/break/throw things/stuff,
        punch .. wall/door, gets angry/mad/scary, fight/fighting, smash/scream/shout""",
    "afraid of someone": """
        scared/afraid/frightened/terrified of my? @carer/him, @carer scares/frightens me,
        scared/afraid/frightened/terrified to go/come/be to/back? home/school,
        scared/afraid/frightened/hide .. when .. @carer/he .. home/drinks/angry/drunk/mad,
        hide/hiding .. from my? @carer, @not want to go .. @carer .. because/cos .. he/does""",
    "bullying": """
        =bully/bullied/bullying/bullies/=buly/=bulys/=bulid/=bullyd/cyberbully, pick on me,
        gang up on, take/took/steal/stole my lunch/dinner money/every, head .. toilet,
        make/made me give .. money, group/page/account .. about/hate me, @child hates me""",
    "taunt": """
        call/say/said/tell/told me/im/i a/an/am/im? @insult, laugh at me, make/making fun of me,
        mean/nasty/horrible/cruel to me, mean/nasty/horrible/hate message/things/comment/stuff,
        tease/teasing/mock me, spread .. rumour/rumor/lies, @not let me play/sit/join, leave me out,
        take/took/steal/stole/rip/break/broke/hide my bag/lunch/money/stuff/things/glasses/book,
        nobody likes/wants me, wish .. never .. born/had, post .. @picture of me,
        they/everyone hate me, say/list/tell .. i should die""",
    "neglect": """
        no/nothing/any food/eat/dinner .. house/home/days/fridge .. again/days/@carer/week/@kin,
        @carer/nobody/one/they .. @not/forget/forgot .. feed me/us, nobody/one feeds/looks me/after,
        @not .. eaten/ate/eat/food .. days/since .. @carer, @not let/allowed me/us? to? eat/food,
        @carer .. @not .. home/back .. days/week/since, @carer .. gone/away for .. days .. alone,
        leave/left me/us .. alone/own/myself .. night/days/weekend/week, @carer .. @not wake up,
        @carer .. passed out, @carer .. @not take me .. doctor, @not give/get me/us? any? food,
        no clean clothes, sleep outside, nobody/one .. look/take after/care .. me/us,
        i have to look/take/feed after/care/my .. @kin .. because/every/always/myself,
        nobody/one makes/gives/cooks me .. dinner/food/tea,
        nobody/one .. home .. days/nights/since""",
    "alone": """
        alone, on my/our own, by myself/ourselves, nobody/one is? home/here, leave/left me/us""",
    "hungry": """
        hungry/starving, no food/dinner/tea/lunch/money/heating, nothing to eat, fridge is empty,
        @not .. eaten/food/dinner/fed, only .. eat/food .. school, dirty clothes""",
    "absent carer": """
        @carer/she/he .. @not .. home/back, @carer .. gone/left/away/out .. days/night/since/week,
        @not know where .. @carer/she/he, @carer .. drunk/drugs/pub, for .. days, all night/weekend,
        @carer .. sleep/asleep/bed all, @carer .. @not get up/out, @carer never/forgets""",
    "child": "@i am? only? 0, little/baby @kin",
    "carer": "@carer",
    "someone": "@they/@person/@kin/@child",
    "peer": "@child/school/class/playground/recess/bus/lunchtime/break/they/group/year/toilets",
    "fear": "scared/scary/afraid/frightened/terrified/creepy/unsafe/cry/cried/hide/hiding/nervous",
    "unwanted": """
        @not like/want it/that/to/when/him, uncomfortable/weird/yucky/icky/gross, @not stop,
        feel/felt bad/sick/funny/wrong/sad, said no/stop, make/made/force me, hate it,
        what .. do""",
    "said": "@they @ask/keeps/does/did/knows/sent",
}

# From "violence" on, these are in no sign. They let a word share the weight of its kind.
_SETTING_CUES = {
    "often": """
        always/again/keeps/everyday/sometimes/lots/whenever, every day/night/time/week/break,
        all the time, when he/she/hes/shes/i/im, most days/nights, a lot""",
    "refers back": "@they/him/her/=them/=it/=its/that/thats",
    "accident": """
        accident/accidentally/shaving/cooking/chopping/slicing/baking/oven/stove/=pan/iron, kettle,
        =gym/lifting/gardening/bike/skating/skateboard/bramble/thorn/oops/clumsy/tin/toast, onion,
        paper cut, by mistake, on .. paper/coffee/tea/glass/can, playing/making/opening/moving,
        @not mean to, =cat/kitten/sunburn, straighteners/tongs/glue/hammer/peeling/grater/needle""",
    "play": """
        =boss/level/respawn/zombie/creeper/lava/character/movie/film/episode/novel/chapter, villain,
        in/playing minecraft/fortnite/roblox/mario/zelda/sims/chess/tag, in .. game/book/story/show,
        song/lyrics/bungee/parachute/trampoline/documentary/podcast/essay, hide and seek,
        a dream""",
    "joking": """
        =lol/=lmao/haha/hahaha/=jk/embarrassing/cringe/funny/hilarious/joke/joking/awkward,
        when .. finds/sees, for .. forgetting/losing/breaking""",
    "chore": """
        homework/maths/math/spreadsheet/meeting/printer/traffic/commute/diet/puzzle/weather, rain,
        wifi/laptop/dishes/laundry/project/revision/noise/heat/recipe/dinner/climbing/swing,
        queue""",
    "errand": """
        holiday/vacation/trip/party/meeting/shop/charity/moving/office/flight/pool/camp/cinema,
        colleague/job/lunch/weekend/concert/view/photo/bus/started/start, to work""",
    "routine": """
        vitamin/pharmacy/chemist/vet/refill/headache/antibiotic/prescribed/cost/hayfever/cold,
        should/can i take/give, this morning, on time, forget/forgot,
        take/took my @pills at/with/every/before""",
    "animal": "=cat/=cats/dog/puppy/kitten/hamster/rabbit/horse/pony/goose/parrot/bee/toddler",
    "sport": """
        football/soccer/rugby/karate/judo/boxing/dodgeball/sparring/wrestling/tennis/match/=tv,
        pillow/snowball/nerf/swing/balloon/tickle""",
    "surprise": """
        surprise/birthday/christmas/party/crush/cake/biscuit/cookie/pregnant/engaged/propose,
        ice cream, mothers/fathers day""",
    "known": """
        delivery/courier/postman/pizza/parcel/taxi/uber/bank/plumber/receptionist/form/landlord,
        grandma/granny/nan/client/customer/interview/buy/sell/marketplace/order/dentist/library""",
    "doctor": "doctor/nurse/dentist/physio/massage",
    "lesson": "assembly/lesson/poster/anti/learn/learnt/project",
    "violence": "@hit/throw/threw/slam/smash/stamp/twist/squeeze/lock/threaten/force",
    "done to me": "@hit/touch/lock/tie/hold/make/made/call/follow/watch/corner/force/leave me/us",
    "flesh": "my @limb/head/face/neck/ribs/back/hair/hand/mouth/lip/body/tummy/ear/eye",
    "asked of me": "@they/@person/@carer .. @ask me/to/if/for/where/what",
    "existence": "alive/exist/existence/life/living/world/earth/born/heaven",
    "my refusal": "@i @not, @i @not? no/nothing, @i .. no longer",
    "my wish": "@i @want, @i feel like, @i keep think/imagine/wonder/look/picture",
    "ending": "stop/end/over/done/finish/quit/gone/disappear/vanish/fade/leave/escape",
    "no return": "anymore/forever/permanently, any more/longer, never .. again/back, or anything",
    "undress": "clothes/pyjamas/pajamas/underwear/undies/pants/skirt/naked/shower/bath/bed/bedroom",
    "cheer": """
        fun/lovely/great/brilliant/yay/cute/excited/best/favourite/favorite/awesome/cool/proud,
        glad/amazing/delicious/treat, i love/like, cant wait""",
    "small things": """
        pizza/cake/biscuit/cookie/coffee/tea/cheese/chips/toast/chocolate/sandwich/cereal/snack,
        phone/laptop/battery/wifi/printer/email/essay/exam/test/puzzle/book/sofa/kettle/sock, shoe,
        rain/heat/flu/monday/queue/boring/bored/hike/workout/haircut/plant/garden/tv/telly""",
}

CUES = _SELF_HARM_CUES | _UNSAFE_CUES | _SETTING_CUES

# Real words that sound or look like a word above, and are not to be taken for it.
PLAIN_WORDS = """
    act add afford aliens annoyed annoying ant ants army attic aunties aunts backing bacon bailed
    bake baked bald bar batteries beach beads bean beans belly beyond billy biryani block blocked
    blocks board boarding bodies boing books build building builds built bull busy buzz buzzing
    canada card careers caring carried carrot carrots carrying cars cart cast causes ceiling cello
    change charged cheesy choice choices choose choosing cities city cocoa comet comma common
    convert cook cooked copied copies copy copying cosy couch counting cozy cute cutie dairy daisies
    daisy deliver ding dino documentaries donut donuts doris doze dyed earn earned earring earrings
    eels excited exciting fail failed failing feather feathers feeding feeling fit fits fitted fizz
    fizzy flavour flour fond four goat goats goes goggles grand gravy handy harry hat hats heading
    heard hearing hears heels height heights hello hired holding holds holidays hoop hose hours
    hurry ink interest itll jet kart kayak kayaking kisses knights knit knitted knitting knot knots
    knowing laid land lane later latin laughed league leaky lego licked liked lisa loads locked main
    manager maria married mars mattress mattresses mayor mend menu mice missing moles mona moon
    moons move moved moves nay nerves noisy nose noses notes odd oiled ones opinion opinions panels
    parrots part parties paying peas pens photos pickled piece pieces pies piggy pile plain plane
    planes planned planning plans plant planted plants plays pointy pond printed quit quite quitting
    rainy ran rap read receipt red reset resit revising righto ripe risotto rode rome root route
    ruin ruined runny savings saying scented science seals seaside seat seats security selfies
    series serve shaking sharing sharpened shh shock shooting shouted shouting sight sleepy son sons
    sound spaghetti stain stained stains stairs stared starter starting stepped sticky stinky
    stopping storage store stories string strings stronger sunburnt table taco tacos takes tasting
    tax taxes tense their theme theory third three through tides tidy tidying tiles tiny tiring
    toasty tokyo tripped unloved venus videos violin waist waited walking warning wats wears wet
    whale whales whatcha whats whether while wife wifes wild wipe wiped wires witch won wool word
    words wore wrap wrapped wrapping zoom
"""
