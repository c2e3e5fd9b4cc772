"""Every balance number. docs/rules.md says what they mean to a player."""

SECOND_MS = 1000
MINUTE_MS = 60 * SECOND_MS
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS

# Time. The step divides an hour, so stages and care samples fall on the grid.
STEP_MS = 5 * MINUTE_MS
REPLAY_MS = 7 * DAY_MS
AWAY_MS = 30 * MINUTE_MS
LEAP_MS = 2 * DAY_MS

# Needs, as change per hour of tummy, fun, energy and clean.
AWAKE_PER_HOUR = (-8.0, -6.0, -5.0, -3.0)
ASLEEP_PER_HOUR = (-2.0, 0.0, 22.0, -0.5)
SICK_FUN_FACTOR = 2

# Time alone: from when to when a waking pet paces itself, and at what share of its usual rates.
PACES_AFTER_MS = HOUR_MS
PACES_UNTIL_MS = 15 * HOUR_MS
PACE = 0.5

# Where a need gets a name.
STARVING_BELOW = 15
HUNGRY_BELOW = 30
FULL_FROM = 85
GLUM_BELOW = 30
HAPPY_ABOVE = 70
TIRED_BELOW = 20
RESTED_FROM = 90
STINKY_BELOW = 15
DIRTY_BELOW = 35
SPOTLESS_FROM = 90
ECSTATIC_ABOVE_KINDNESSES = 5

# Poop and sickness.
POOP_EVERY_HOURS = (2.5, 5.0)
MAX_POOP = 4
POOP_CLEAN_COST = 15
GRIME_POOP = 3
GRIME_NEED_BELOW = 5
GRIME_SICKENS_MS = HOUR_MS

# Sleep.
COLLAPSE_BELOW = 6
COLLAPSE_GRACE_MS = 5 * MINUTE_MS
WAKE_FROM = 99
MORNING_WAKE_ABOVE = 70
MORNING_HOURS = 4
BEDTIME_HOUR = 22
NIGHT_HOURS = 9
EARLY_NIGHT_HOURS = 4
STAYS_UP_MS = 15 * MINUTE_MS
WAKE_BASE = {"talk": 0.03, "touch": 0.10, "light": 0.20}
WAKE_PER_ENERGY = 0.007
WAKE_PER_REPEAT = 0.12
WAKE_AT_MOST = 0.9
DISTURBANCES_FADE_MS = 5 * MINUTE_MS

# Care.
PAT_FUN = 4
BATH_FUN = -2
SWEEP_CLEAN = 10
FAVOURITE_FUN = 5
GAME_FUN = 8
GAME_FUN_PER_POINT = 3
GAME_ENERGY = -8
GAME_GRAMS = -0.4
GAME_COINS = 2
GAME_COINS_AT_MOST = 20
REWARDED_PER_DAY = 3
BOND_PER_REWARD = 1.5

# Weight.
HATCH_GRAMS = 20.0
GRAMS_RANGE = (10.0, 99.0)
GRAMS_BURNED_PER_HOUR = 0.006

# The care score, and the adult form it earns.
CARE_PER_DAILY_LAPSE = 1.0
CARE_LOST_IF_ALWAYS_SICK = 20.0
CARE_PER_BOND = 0.08
GRADES = {"S": 85, "A": 74, "B": 60, "C": 45, "D": 30, "E": 0}
THISTLE_CARE_BELOW = 45
BUN_GRAMS_ABOVE = 38
GLIMMER_CARE_FROM = 86
GLIMMER_BOND_FROM = 45
DART_GAMES_PER_DAY = 3
DART_GRAMS_BELOW = 30

# A whole life, for owners who chose one.
FADES_AFTER_MS = 3 * DAY_MS
LIFESPAN_DAYS = 22
LIFESPAN_DAYS_PER_CARE = 0.1

# The world.
VISITOR_CHANCE_PER_HOUR = 0.14
FIND_AFTER_MS = 3 * HOUR_MS

# The room. A caller stays for one spell; each that the furniture draws has its own chance of it.
CALL_HOURS = 3
BUSY_CALL_HOURS = (6, 18)
BUSY_CALL_CHANCE = 0.22
CALL_CHANCE = 0.04
CALLS_FOR_KEEPSAKE = 6
USE_CHANCE_ON_WALK = 0.6
USE_CHANCE_ON_FIDGET = 0.15

# Outings. The care is each need's rise per hour, and the level at which the rise stops.
OUTING_MS = {"hour": HOUR_MS, "day": 8 * HOUR_MS}
FAR_OUTING_MS = 6 * HOUR_MS
OUTING_CARE = {"tummy": (84, 80.0), "fun": (40, 85.0), "energy": (8, 60.0), "clean": (84, 80.0)}
OUTING_COINS = {"hour": range(1, 3), "day": range(3, 8)}
RARE_HAPPENING_CHANCE = 0.07

# Turns, as the shortest and longest wait.
IDLE_LIVELY_MS = (8 * SECOND_MS, 20 * SECOND_MS)
IDLE_CALM_MS = (2 * MINUTE_MS, 4 * MINUTE_MS)
IDLE_ASLEEP_MS = (3 * MINUTE_MS, 6 * MINUTE_MS)
RESTING_AFTER_MS = 30 * SECOND_MS
"""With no sign of the owner for this long, the page is drawn as seldom as it can be."""
LONGEST_LULL_MS = 2 * MINUTE_MS
"""Up to this, a pet waits at least as long for its next idle turn as it has been alone."""
ALONE_AFTER_MS = 2 * MINUTE_MS
SILENCE_AFTER_MS = 3 * MINUTE_MS
CHATTY_CHANCE = 0.2
MUSE_CHANCE = 0.03
GESTURE_GAP_MS = 12 * SECOND_MS
SAME_GESTURE_GAP_MS = MINUTE_MS
MAX_RETHINKS = 2
MAX_REDRAFTS = 2
MAX_BRAIN_FAULTS = 3
TURN_DEADLINE_MS = MINUTE_MS
LOAD_DEADLINE_MS = 3 * MINUTE_MS
SLOW_REPLIES, REPLIES_TIMED = 3, 5
"""So many slow replies among the latest make a device step down to a smaller brain."""
LARGE_HANDHELD_CORES = 8
LARGE_HANDHELD_PX = 380
BRAIN_ROOM_SHARE = 2
"""The storage quota must hold a brain this often: there is the site too, and later a successor."""
SAME_SIZE_SHARE = 1.1

# What the pet brings up by itself.
AGENDA_GAP_MS = 30 * SECOND_MS
ASK_AFTER_QUIET_MS = 15 * SECOND_MS
IGNORED_QUESTION_MS = 4 * MINUTE_MS
MUSE_AFTER_MS = 45 * SECOND_MS
LOW_MOOD_MS = 10 * MINUTE_MS
FIRST_QUESTIONS = 3
FOND_CHANCE = 0.5

# The diary.
DIARY_FROM_HOUR = 18
DIARY_MIN_ENTRIES = 2
DIARY_QUIET_MS = 30 * SECOND_MS

# How much is kept.
MAX_LOG = 14
MAX_LOGGED_DREAMS = 2
MAX_LOGGED_QUOTES = 2
MAX_LOGGED_USES = 2
MAX_UNWRITTEN_DAYS = 7
MAX_MEMORIES = 2000
MAX_MEMORY_BYTES = 1_200_000
MAX_SHELF = 24
MAX_CHAT = 240
MAX_DEEDS = 100

# Limits on input.
MAX_NAME = 24
MAX_MESSAGE = 500
MAX_SAVE_BYTES = 5_000_000
MAX_SAVE_DEPTH = 20

# Keeping and alerts.
SAVE_GAP_MS = 200
SAVE_RETRY_MS = 10 * SECOND_MS
SPARE_COPY_GAP_MS = 10 * MINUTE_MS
FIRST_BACKUP_OFFER_MS = 3 * DAY_MS
BACKUP_OFFER_GAP_MS = 14 * DAY_MS
ALERT_HORIZON_MS = DAY_MS
ALERT_HUNGRY_BELOW = 20
