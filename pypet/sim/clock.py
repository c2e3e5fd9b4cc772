"""Telling how much time has really passed, from a wall clock that anyone can set."""

from pypet.sim.state import Clock

# Someone who corrects a clock by eye may fall a little short of where it was.
_CORRECTION_SHARE = 0.9
_REWINDS_KEPT = 8


def elapse(clock: Clock, now: int) -> int:
    """Read the clock, and return the milliseconds lived since the last reading.

    A clock set back passes no time, and life goes on from the new reading. A later jump of about
    that size is taken for the correction, so those hours are not lived twice.
    """
    gap_ms = now - clock.seen_at
    clock.seen_at = now
    if gap_ms < 0:
        clock.rewinds_ms = [*clock.rewinds_ms, -gap_ms][-_REWINDS_KEPT:]
        return 0
    for rewind_ms in sorted(clock.rewinds_ms, reverse=True):
        if gap_ms >= rewind_ms * _CORRECTION_SHARE:
            gap_ms = max(0, gap_ms - rewind_ms)
            clock.rewinds_ms.remove(rewind_ms)
    return gap_ms
