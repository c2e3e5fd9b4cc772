"""Echo: the pet sings its own song, one note longer each round, and the owner plays it back."""

from pypet.content import games
from pypet.games.game import Game, Player, ramp
from pypet.sim import dice


def song_of(pet_seed: int) -> tuple[int, ...]:
    """Indexes of pads. No pad comes three times running, or is left out for long."""
    song: list[int] = []
    for place in range(games.ECHO_SONG_NOTES):
        pads = [pad for pad in range(len(games.ECHO_PADS)) if song[-2:] != [pad, pad]]
        overdue = [pad for pad in pads if place >= 5 and pad not in song[-5:]]
        song.append(dice.pick(overdue or pads, pet_seed, "song", place))
    return tuple(song)


class Echo(Game):
    """The score is the longest phrase played back."""

    name = "echo"
    buttons = games.ECHO_PADS

    def __init__(self, player: Player, seed: int) -> None:
        super().__init__(player, seed)
        self.song = song_of(player.seed)
        self.hearts = games.ECHO_HEARTS
        self.singing = True
        self.place = 0
        """How many notes of the phrase have been sung, or played back."""
        self.wait_ms: float = games.ECHO_BREATH_MS

    @property
    def length(self) -> int:
        return min(self.score + 1, len(self.song))

    @property
    def lit(self) -> int | None:
        """The pad that is sounding."""
        for moment in reversed(self.recent):
            if moment.name == "pad":
                return moment.number if self.clock_ms - moment.at_ms < games.ECHO_LIT_MS else None
        return None

    def pause(self) -> None:
        """Nobody holds a phrase through an interruption, so it is sung again."""
        super().pause()
        self._start_phrase()

    def _start_phrase(self) -> None:
        self.singing, self.place, self.wait_ms = True, 0, games.ECHO_BREATH_MS

    def _step(self) -> None:
        self.wait_ms -= games.STEP_MS
        if self.wait_ms > 0:
            return
        if not self.singing:
            self._slip()
            return
        self._mark("pad", number=self.song[self.place])
        self.place += 1
        self.wait_ms = ramp(games.ECHO_BEAT_MS, self.length / len(self.song))
        if self.place == self.length:
            self.singing, self.place, self.wait_ms = False, 0, games.ECHO_PATIENCE_MS

    def _pressed(self, button: str) -> None:
        if self.singing:
            return
        pad = self.buttons.index(button)
        if pad != self.song[self.place]:
            self._slip()
            return
        self._mark("pad", number=pad)
        self.place += 1
        self.wait_ms = games.ECHO_PATIENCE_MS
        if self.place == self.length:
            self.score += 1
            self._mark("phrase", number=pad)
            self._start_phrase()
            if self.score == len(self.song):
                self._end(won=True)

    def _slip(self) -> None:
        self.hearts -= 1
        self._mark("slip", number=self.song[self.place])
        self._start_phrase()
        self.wait_ms += games.ECHO_BREATH_MS
        if not self.hearts:
            self._end(won=False)
