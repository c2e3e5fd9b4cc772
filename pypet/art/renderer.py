"""The LCD over time: it takes cues and touches, and draws each frame."""

from math import isnan
from random import Random

from pypet.art.animation import acts, idle
from pypet.art.animation.acts import CUES
from pypet.art.animation.bubbles import BUBBLE_MS, draw_bubble
from pypet.art.animation.motion import Motion
from pypet.art.animation.particles import Particles
from pypet.art.animation.queue import ActQueue
from pypet.art.animation.steps import Step
from pypet.art.creature import egg
from pypet.art.creature.drawing import Posed, posed
from pypet.art.creature.pose import OUT, UP, Look, Pose, look_of, younger
from pypet.art.places import props
from pypet.art.places.room import BED, RUG, actor_bank, draw_room, lighting_of, tuck_in
from pypet.art.raster.frame import WIDTH, Box, Frame, Picture
from pypet.art.raster.inks import GLOW, INK, into_ink
from pypet.art.raster.sprite import has_sprite
from pypet.art.scene import Scene

__all__ = ["CUES", "Renderer"]

_GAZE_MS = 4000


class Renderer:
    """Coordinates are LCD pixels. It keeps its own clock, which never runs backwards."""

    def __init__(self, seed: int = 0) -> None:
        self._motion = Motion()
        self._queue = ActQueue(self._motion)
        self._particles = Particles(Random(seed))
        self._now_ms: int | None = None
        self._clock_ms = 0
        self._scene = Scene()
        self._look = Look("baby")
        self._box: Box = egg.egg_box(*RUG)
        self._pointer = (0.0, 0.0, 0)  # x, y and until when
        self._bubble = ("", "", 0)  # kind, icon and until when
        self._sweep = (0, -props.SWEEP_MS)  # how many there were, and since when

    def cue(self, name: str, arg: str, now_ms: int) -> None:
        """Raises ValueError for a name outside `CUES`. An argument with no art is let pass."""
        if name not in CUES:
            raise ValueError(f"unknown cue: {name!r}")
        self._advance(now_ms)
        if name in BUBBLE_MS:
            if has_sprite(arg):
                self._bubble = (name, arg, self._clock_ms + BUBBLE_MS[name])
        elif name == "sweep":
            self._sweep = (self._scene.poop, self._clock_ms)
        else:
            if name in ("wake", "sleep", "eat", "bath", "medicine"):
                self._bubble = ("", "", 0)
            self._queue.cue(name, arg)

    def look_at(self, x: float, y: float, now_ms: int) -> None:
        self._advance(now_ms)
        self._pointer = (x, y, self._clock_ms + _GAZE_MS)

    def grab(self, x: float, y: float) -> None:
        """Only a pet can be picked up."""
        if self._scene.subject == "pet":
            self._queue.stop_walking()
            self._motion.grab(x, y)

    def drag(self, x: float, y: float) -> None:
        self._motion.drag(x, y)

    def release(self, now_ms: int) -> None:
        self._advance(now_ms)
        self._motion.release()

    def tilt(self, amount: float) -> None:
        self._motion.tilt = 0.0 if isnan(amount) else round(min(max(amount, -1), 1), 1)

    def pet_box(self) -> Box:
        """Where the pet or the egg was last drawn."""
        return self._box

    def busy(self, now_ms: int) -> bool:
        """Whether something is moving fast enough to deserve a higher frame rate."""
        self._advance(now_ms)
        return (
            self._queue.act is not None
            or self._motion.airborne
            or self._motion.sliding
            or self._particles.alive(self._clock_ms)
            or self._clock_ms - self._sweep[1] < props.SWEEP_MS
        )

    def draw(self, scene: Scene, now_ms: int) -> Picture:
        self._advance(now_ms)
        self._take(scene)
        frame, bank = draw_room(scene, now_ms), actor_bank(scene)
        ambient_ms = 0 if scene.reduced_motion else now_ms
        if scene.subject == "pet" or self._queue.playing("leave"):
            self._draw_pet(frame, scene, now_ms, ambient_ms)
        else:
            self._draw_stand_in(frame, scene, ambient_ms)
        props.draw_poop(frame, scene.poop, bank, ambient_ms)
        swept_ms = self._clock_ms - self._sweep[1]
        if swept_ms < props.SWEEP_MS and not scene.reduced_motion:
            props.draw_sweep(frame, self._sweep[0], bank, swept_ms)
        self._particles.draw(frame, self._clock_ms, scene.reduced_motion)
        return frame.picture(lighting_of(scene))

    def _advance(self, now_ms: int) -> None:
        elapsed_ms = 0 if self._now_ms is None else max(0, int(now_ms - self._now_ms))
        self._now_ms = now_ms
        self._clock_ms += elapsed_ms
        if self._motion.advance(elapsed_ms):
            self._queue.bursts.append("dust")
        self._queue.advance(elapsed_ms)

    def _take(self, scene: Scene) -> None:
        """Drop whatever the scene has made impossible."""
        queue, self._scene = self._queue, scene
        if scene.subject != "pet":
            queue.keep("leave")
            queue.swap_reflex("warm", acts.STEPS["warm"])
        else:
            self._look = look_of(scene)
            if scene.asleep:
                queue.keep("sleep", "leave")
                queue.swap_reflex("stir", acts.STIR)
        gone = scene.subject != "pet" or self._motion.x > WIDTH
        if gone and not queue.playing("leave"):
            self._motion.go_home()

    def _step(self, scene: Scene, now_ms: int) -> tuple[Step, float]:
        motion, act = self._motion, self._queue.act
        if act and act.steps and (not motion.airborne or act.name in acts.REFLEXES):
            return act.now()
        if motion.airborne:
            face = "laugh" if motion.squash else "happy" if motion.carried else "surprised"
            face = "asleep" if scene.asleep else face
            if motion.squash:
                return Step(0, Pose(face, OUT, motion.squash)), 0
            arms = OUT if motion.carried else UP
            return Step(0, Pose(face, arms, -2, round(motion.swing), step=2)), 0
        pose = idle.resting_pose(scene, self._gaze(scene), now_ms)
        return Step(0, pose._replace(lean=round(motion.tilt * 3))), 0

    def _gaze(self, scene: Scene) -> tuple[int, int]:
        x, y = self._motion.feet()
        if scene.offered:
            return 2 * props.offer_side(x), 0
        to_x, to_y, until_ms = self._pointer
        if self._clock_ms >= until_ms:
            return 0, 0
        return round(min(max((to_x - x) / 14, -2), 2)), round(min(max((to_y - y + 14) / 24, -1), 1))

    def _draw_pet(self, frame: Frame, scene: Scene, now_ms: int, ambient_ms: int) -> None:
        step, share = self._step(scene, now_ms)
        act, bank, pose = self._queue.act, actor_bank(scene), step.pose
        x, y = self._motion.feet()
        if step.prop == "egg":
            lean = 0 if scene.reduced_motion else pose.lean
            egg.draw_nest(frame, x, y, bank, egg.egg_sprite(egg.CRACK_STEPS, lean))
            return
        if scene.reduced_motion:
            pose = pose._replace(squash=min(max(pose.squash, 0), 1), lean=0, step=0)
        else:
            x, y = x + step.dx, y - round(step.hop * 4 * share * (1 - share))
        if scene.talking and not scene.asleep and not step.prop:
            pose = idle.talking(pose, ambient_ms)
        body = posed(younger(self._look) if step.prop == "former" else self._look, pose)
        self._box, ground = body.box(x, y), round(self._motion.ground)
        frame.shadow(x, ground - 1, max(10, 2 * body.radius + 2 - (ground - y) // 2))
        if step.prop == "aglow":
            frame.blit(body.sprite.mapped(into_ink(INK["white"])), *self._box[:2], bank=GLOW)
        else:
            frame.blit(body.sprite, *self._box[:2], bank=bank)
        if scene.asleep and (x, y) == BED:
            tuck_in(frame, bank)
        props.draw_prop(frame, step, act.item if act else "", body, (x, y), bank, ambient_ms)
        if has_sprite(scene.offered):
            props.draw_offer(frame, scene.offered, x, ground, body.radius, ambient_ms)
        self._draw_overhead(frame, scene, body, (x, y), ambient_ms)
        self._emit(x, y, body.scalp, body.mouth, body.radius)

    def _draw_overhead(
        self, frame: Frame, scene: Scene, body: Posed, at: tuple[int, int], ambient_ms: int
    ) -> None:
        kind, icon, until_ms = self._bubble
        showing = self._clock_ms < until_ms and not (kind == "want" and scene.asleep)
        if not (scene.asleep and (showing or scene.thinking or self._queue.playing("sleep"))):
            idle.draw_signs(frame, scene, body, *at, ambient_ms)
        if scene.thinking:
            draw_bubble(frame, "thinking", "", body, *at, ambient_ms)
        elif showing:
            draw_bubble(frame, kind, icon, body, *at, ambient_ms)

    def _draw_stand_in(self, frame: Frame, scene: Scene, ambient_ms: int) -> None:
        (x, y), bank, act = RUG, actor_bank(scene), self._queue.act
        self._box = egg.egg_box(x, y)
        if scene.subject == "egg":
            lean = act.now()[0].pose.lean if act and not scene.reduced_motion else 0
            egg.draw_nest(frame, x, y, bank, egg.resting_egg(scene, ambient_ms, lean))
            egg.draw_warmth(frame, x, y, scene.warmth, ambient_ms)
            self._emit(x, y, -30, -15, 12)
        elif scene.subject == "bad egg":
            egg.draw_bad_egg(frame, x, y, bank, ambient_ms)
        elif scene.subject == "grave":
            props.draw_grave(frame, x, y, bank)
        elif scene.subject == "note":
            props.draw_note(frame, x, y, bank)
        else:
            egg.draw_nest(frame, x, y, bank)
        self._queue.bursts.clear()

    def _emit(self, x: int, y: int, scalp: int, mouth: int, radius: int) -> None:
        sources = {
            "head": (x, y + scalp),
            "temple": (x + radius + 1, y + scalp),
            "mouth": (x, y + mouth + 2),
            "middle": (x, y + scalp // 2),
            "feet": (x, y - 1),
        }
        for name in self._queue.bursts:
            self._particles.emit(name, sources, self._clock_ms)
        self._queue.bursts.clear()
