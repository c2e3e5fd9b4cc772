"""Who is in the room: it brings actors in and out as the scene changes, and starts pastimes."""

from collections import deque
from typing import TYPE_CHECKING

from pypet.art.actors.pet import PetActor
from pypet.art.animation import acts
from pypet.art.animation.motion import FLOOR, MARGIN
from pypet.art.animation.particles import Particles
from pypet.art.animation.queue import Act
from pypet.art.creature.pose import look_of
from pypet.art.raster.frame import WIDTH
from pypet.art.scene import Scene
from pypet.content.furniture import spot_of
from pypet.content.room import ANCHORS

if TYPE_CHECKING:
    from pypet.art.actors.caller import CallerActor
    from pypet.art.actors.guest import GuestActor

_MAX_WAITING = 3
_BESIDE_A_GUEST = 47


class Cast:
    """Guests, callers and pastimes are imported when first needed, to keep the boot short."""

    def __init__(self, particles: Particles) -> None:
        self.pet = PetActor(particles, ANCHORS["rug"])
        self.guest: GuestActor | None = None
        self.caller: CallerActor | None = None
        self._particles = particles
        self._begun = False  # whoever is in the first scene is there already
        # These cues wait for the next scene, which may be the one with their piece or guest.
        self._waiting: deque[tuple[str, str]] = deque(maxlen=_MAX_WAITING)

    @property
    def busy(self) -> bool:
        actors = (self.pet, self.guest, self.caller)
        return bool(self._waiting) or any(actor and actor.busy for actor in actors)

    def cue(self, name: str, arg: str) -> None:
        if name in (*acts.PASTIMES, "guest"):
            self._waiting.append((name, arg))
        else:
            self.pet.cue(name, arg)

    def advance(self, elapsed_ms: int) -> None:
        """While a reflex holds up the pet's half of a game, the guest waits for it."""
        act = self.pet.queue.act
        held_up = act and act.name in acts.REFLEXES and self.pet.queue.playing("play")
        self.pet.advance(elapsed_ms)
        if self.guest and not held_up:
            self.guest.advance(elapsed_ms)
        if self.caller:
            self.caller.advance(elapsed_ms)

    def follow(self, scene: Scene) -> None:
        self._follow_guest(scene)
        self._follow_caller(scene)
        self._follow_pet(scene)
        while self._waiting and self._start(scene, *self._waiting[0]):
            self._waiting.popleft()
        self._begun = True

    def _follow_pet(self, scene: Scene) -> None:
        """Drop whatever the scene has made impossible."""
        pet, queue = self.pet, self.pet.queue
        home = ANCHORS["host" if self.guest else "rug"]
        if home != pet.motion.home:
            pet.motion.home = home
            pet.motion.reach = _BESIDE_A_GUEST if self.guest else WIDTH
            if not self._begun:
                pet.motion.put(home)
            elif not (scene.asleep or queue.playing(*acts.DEPARTURES)):
                queue.add(Act("walk", goal=home))
            elif self.guest and pet.motion.ground == FLOOR and not queue.act:
                queue.add(Act("sleep", goal=home))  # it shuffles aside without waking
        if scene.subject != "pet":
            queue.keep(*acts.DEPARTURES)
            queue.swap_reflex("warm", acts.STEPS["warm"])
        else:
            pet.look = look_of(scene)
            if scene.asleep:
                queue.keep("sleep", *acts.DEPARTURES)
                queue.swap_reflex("stir", acts.STIR)
        gone = scene.subject != "pet" or pet.motion.x > WIDTH - MARGIN
        if gone and not queue.playing(*acts.DEPARTURES, "come home"):
            pet.motion.put(home)

    def _follow_guest(self, scene: Scene) -> None:
        if self.guest and self.guest.gone:
            self.guest = None
        if self.guest is None:
            if scene.guest:
                from pypet.art.actors.guest import GuestActor

                self.guest = GuestActor(self._particles, scene.guest, walks_in=self._begun)
        elif self.guest.guest != scene.guest:
            self.guest.leave()
            self.pet.queue.cut_short("play")
        elif self.guest.queue.playing("play") and not self.pet.queue.playing("play"):
            self.guest.queue.drop("play")
            self.guest.queue.add(Act("walk", goal=self.guest.motion.home))

    def _follow_caller(self, scene: Scene) -> None:
        if self.caller and self.caller.gone:
            self.caller = None
        if self.caller is None:
            if scene.caller:
                from pypet.art.actors.caller import CallerActor

                self.caller = CallerActor(scene.caller, scene.layout, walks_in=self._begun)
        elif self.caller.name == scene.caller:
            self.caller.settle(scene.layout)
        else:
            self.caller.leave()

    def _start(self, scene: Scene, name: str, arg: str) -> bool:
        """Returns whether the cue is done with: begun, or let pass as impossible."""
        from pypet.art.animation import playdates, uses

        pet, guest = self.pet, self.guest if scene.guest else None
        if name != "use" and guest and guest.leaving:
            return False  # it is meant for the guest who is about to come in
        if name == "guest":
            if guest:
                guest.perform(arg)
        elif scene.subject != "pet" or scene.asleep:
            pass
        elif name == "use":
            if spot := spot_of(arg, scene.layout):
                pet.queue.cut_short("use")
                pet.queue.add(uses.use(arg, spot, pet.motion.home))
        elif guest and arg in playdates.PLAYS:
            if pet.queue.act or pet.motion.airborne or guest.busy:
                return False
            for actor, part in zip((pet, guest), playdates.parts(arg), strict=True):
                actor.queue.add(part)
        return True
