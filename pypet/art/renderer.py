"""The LCD over time: it takes cues and touches, and draws the place, its props and its actors."""

from collections.abc import Callable
from functools import partial
from math import isnan
from operator import itemgetter
from random import Random

from pypet.art.actors.cast import Cast
from pypet.art.actors.stand_in import draw_stand_in
from pypet.art.animation.acts import CUES, DEPARTURES
from pypet.art.animation.particles import Particles
from pypet.art.places import furnishing, props
from pypet.art.places.room import actor_bank, draw_room, lighting_of
from pypet.art.raster.frame import Box, Frame, Picture
from pypet.art.scene import Scene
from pypet.content.room import SPOTS

__all__ = ["CUES", "Renderer"]


class Renderer:
    """Coordinates are LCD pixels. It keeps its own clock, which never runs backwards."""

    def __init__(self, seed: int = 0) -> None:
        self._particles = Particles(Random(seed))
        self._cast = Cast(self._particles)
        self._pet = self._cast.pet
        self._now_ms: int | None = None
        self._scene = Scene()
        self._swept_poop, self._swept_ms = 0, props.SWEEP_MS

    def cue(self, name: str, arg: str, now_ms: int) -> None:
        """Raises ValueError for a name outside `CUES`. An argument with no art is let pass."""
        if name not in CUES:
            raise ValueError(f"unknown cue: {name!r}")
        self._advance(now_ms)
        if name == "sweep":
            self._swept_poop, self._swept_ms = self._scene.poop, 0
        else:
            self._cast.cue(name, arg)

    def look_at(self, x: float, y: float, now_ms: int) -> None:
        self._advance(now_ms)
        self._pet.look_at(x, y)

    def grab(self, x: float, y: float) -> None:
        """Only the owner's pet can be picked up."""
        if self._scene.subject == "pet":
            self._pet.queue.stop_walking()
            self._pet.motion.grab(x, y)

    def drag(self, x: float, y: float) -> None:
        self._pet.motion.drag(x, y)

    def release(self, now_ms: int) -> None:
        self._advance(now_ms)
        self._pet.motion.release()

    def tilt(self, amount: float) -> None:
        self._pet.motion.tilt = 0.0 if isnan(amount) else round(min(max(amount, -1), 1), 1)

    def pet_box(self) -> Box:
        """Where the pet or the egg was last drawn."""
        return self._pet.box

    def guest_box(self) -> Box | None:
        return self._cast.guest.box if self._cast.guest else None

    def busy(self, now_ms: int) -> bool:
        """Whether something is moving fast enough to deserve a higher frame rate."""
        self._advance(now_ms)
        return self._cast.busy or self._particles.alive() or self._swept_ms < props.SWEEP_MS

    def draw(self, scene: Scene, now_ms: int) -> Picture:
        self._advance(now_ms)
        self._scene = scene
        self._cast.follow(scene)
        frame, bank = draw_room(scene, now_ms), actor_bank(scene)
        for _, draw in sorted(self._on_the_floor(frame, scene, now_ms), key=itemgetter(0)):
            draw()
        props.draw_poop(frame, scene.poop, scene.layout, bank, scene.ambient_ms(now_ms))
        if self._swept_ms < props.SWEEP_MS and not scene.reduced_motion:
            props.draw_sweep(frame, self._swept_poop, scene.layout, bank, self._swept_ms)
        self._particles.draw(frame, scene.reduced_motion)
        if scene.highlight:
            furnishing.draw_highlight(frame, scene.highlight, scene.ambient_ms(now_ms))
        return frame.picture(lighting_of(scene))

    def _advance(self, now_ms: int) -> None:
        elapsed_ms = 0 if self._now_ms is None else max(0, int(now_ms - self._now_ms))
        self._now_ms = now_ms
        self._swept_ms += elapsed_ms
        self._particles.advance(elapsed_ms)
        self._cast.advance(elapsed_ms)

    def _on_the_floor(
        self, frame: Frame, scene: Scene, now_ms: int
    ) -> list[tuple[float, Callable[[], None]]]:
        """The row that each actor and toy stands on, and how to draw it."""
        pet, guest, caller = self._pet, self._cast.guest, self._cast.caller
        things: list[tuple[float, Callable[[], None]]] = []
        if guest:
            things.append((guest.motion.ground, partial(guest.draw, frame, scene, now_ms)))
        if scene.subject == "pet" or pet.queue.playing(*DEPARTURES):
            things.append((pet.motion.ground, partial(pet.draw, frame, scene, now_ms)))
        else:
            things.append((pet.motion.ground, partial(draw_stand_in, frame, scene, pet, now_ms)))
        if caller:
            things.append((caller.ground, partial(caller.draw, frame, scene)))
        for spot, toy in furnishing.toys(scene.layout):
            lift = 0 if scene.reduced_motion else pet.queue.nudge(spot)
            draw = partial(furnishing.stand_piece, frame, toy, spot, lift)
            things.append((SPOTS[spot].foot[1], draw))
        return things
