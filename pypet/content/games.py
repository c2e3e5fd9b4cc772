"""The numbers of the three games. Distances are LCD pixels; a pair runs from start to finish."""

STEP_MS = 5
LONGEST_FRAME_MS = 100  # a stall slows a game down, and costs no heart
READY_MS = 1500
RESULT_MS = 2400
RESULT_UNSKIPPABLE_MS = 900  # a press meant for the game must not dismiss its result
COUNTS_AFTER_MS = 10_000  # a game left sooner earns nothing
FLOOR_Y = 86

CATCH_MS = 20_000
CATCH_SPEED = 70 * 4 / 3
CATCH_WALLS = (11, 117)
CATCH_GHOST_CHANCE = 0.18
CATCH_GAP_MS = (1020, 600)
CATCH_FALL_SPEED = (40, 88)
CATCH_SPREAD = (44, 66)  # the furthest that one thing falls from the one before
CATCH_RIM_Y = (55, 68)  # a thing is caught while it is between these rows
CATCH_REACH = {"star": 13, "ghost": 9}
CATCH_TILT_SLACK = 0.25
CATCH_TILT_REST_MS = 2000  # after a key or a finger, so that an unsteady hand does not drift

ECHO_PADS = ("red", "yellow", "green", "blue")
ECHO_SONG_NOTES = 16
ECHO_HEARTS = 3
ECHO_BEAT_MS = (560, 300)
ECHO_BREATH_MS = 850
ECHO_PATIENCE_MS = 5000
ECHO_LIT_MS = 230

HOP_X = 28
HOP_HEARTS = 3
HOP_HAZARDS = 36
HOP_SPEED = (68, 128)
HOP_GAP_MS = (1500, 940)
HOP_GRAVITY = 620
HOP_DIVE_SPEED = 260
HOP_GRAMS = (25, 75)
HOP_HEIGHT = (36, 26)  # of a jump, at each of those weights
HOP_EARLY_MS = 130  # a jump pressed this long before landing still happens
HOP_REACH = 8
HOP_PRICKLES_HEIGHT = 8
HOP_PRICKLES_WIDTH = 11
HOP_MOST_PRICKLES = 3  # side by side, near home
HOP_STAR_REACH = 10
HOP_STAR_LIFTS = (18, 18, 29)  # how high the feet must be; the last is beyond a heavy pet
