"""A friend's pet: it walks in, keeps its own place and queue, and waves goodbye."""

from pypet.art.actors.pet import PetActor
from pypet.art.animation.acts import CHATTER
from pypet.art.animation.emotes import EMOTE_STEPS
from pypet.art.animation.particles import Particles
from pypet.art.animation.queue import Act, chained
from pypet.art.animation.steps import mirrored
from pypet.art.creature.pose import Look
from pypet.art.raster.frame import Frame
from pypet.art.scene import Guest, Scene
from pypet.content.room import ANCHORS

_OUT_OF_STEP_MS = 1370  # so that two pets do not breathe and blink as one


class GuestActor(PetActor):
    chatter = mirrored(CHATTER)

    def __init__(self, particles: Particles, guest: Guest, *, walks_in: bool) -> None:
        super().__init__(particles, ANCHORS["guest"])
        self.guest, self.look = guest, Look(*guest)
        self.leaving = False
        if walks_in:
            self.motion.put(ANCHORS["outside"])
            self.queue.add(Act("arrive", goal=self.motion.home))

    @property
    def gone(self) -> bool:
        return self.leaving and not self.busy

    def perform(self, name: str) -> None:
        """An emote, or "talk" and the sprite of what it talks about."""
        verb, _, topic = name.partition(" ")
        if verb == "talk":
            self.cue("chatter", topic)
        else:
            self.cue("emote", name)

    def leave(self) -> None:
        if not self.leaving:
            self.leaving = True
            self.queue.keep()
            wave, walk = Act("depart", EMOTE_STEPS["wave"]), Act("depart", goal=ANCHORS["outside"])
            self.queue.add(chained(wave, walk))

    def draw(self, frame: Frame, scene: Scene, now_ms: int) -> None:
        """It shares the room's light, and none of the host's troubles."""
        own = Scene(
            "pet",
            stage=self.look.stage,
            form=self.look.form,
            mood="happy",
            lights=scene.lights,
            reduced_motion=scene.reduced_motion,
        )
        super().draw(frame, own, now_ms + _OUT_OF_STEP_MS)
