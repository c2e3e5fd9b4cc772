"""A pet as an actor: the owner's own, or a guest."""

from pypet.art.animation import acts, idle
from pypet.art.animation.bubbles import BUBBLE_MS, draw_bubble
from pypet.art.animation.emotes import LINGERING_FACES
from pypet.art.animation.motion import Motion, within_walls
from pypet.art.animation.particles import Particles
from pypet.art.animation.queue import Act, ActQueue
from pypet.art.animation.steps import Step, arc
from pypet.art.creature import egg
from pypet.art.creature.drawing import Posed, posed
from pypet.art.creature.pose import OUT, UP, Look, Pose, younger
from pypet.art.places import props
from pypet.art.places.furnishing import tuck_in
from pypet.art.places.room import actor_bank
from pypet.art.raster.frame import Box, Frame
from pypet.art.raster.inks import GLOW, INK, into_ink
from pypet.art.raster.sprite import has_sprite
from pypet.art.scene import Scene
from pypet.content.room import ANCHORS, Point

_GAZE_MS = 4000
_LINGER_MS = 30_000
_NO_BUBBLE = ("", "", 0)


class PetActor:
    chatter = acts.CHATTER

    def __init__(self, particles: Particles, home: Point) -> None:
        self.look = Look("baby")
        self.motion = Motion(home)
        self.queue = ActQueue(self.motion)
        self.box: Box = egg.egg_box(*home)
        """Where it was last drawn."""
        self._particles = particles
        self._clock_ms = 0
        self._pointer = (0.0, 0.0, 0)  # x, y and until when
        self._bubble = _NO_BUBBLE  # kind, icon and until when
        self._lingering = ("", 0)  # a face, and until when

    @property
    def busy(self) -> bool:
        return self.queue.act is not None or self.motion.airborne or self.motion.sliding

    def cue(self, name: str, arg: str) -> None:
        face = LINGERING_FACES.get(arg, "") if name == "emote" else ""
        self._lingering = (face, self._clock_ms + _LINGER_MS if face else 0)
        if name not in BUBBLE_MS:
            if name in ("wake", "sleep", "eat", "bath", "medicine", "set off"):
                self._bubble = _NO_BUBBLE
            self.queue.cue(name, arg)
        elif has_sprite(arg):
            self._bubble = (name, arg, self._clock_ms + BUBBLE_MS[name])
            if name == "chatter":
                self.queue.add(Act("emote", self.chatter))

    def look_at(self, x: float, y: float) -> None:
        self._pointer = (x, y, self._clock_ms + _GAZE_MS)

    def advance(self, elapsed_ms: int) -> None:
        self._clock_ms += elapsed_ms
        if self.motion.advance(elapsed_ms):
            self.queue.bursts.append("dust")
        self.queue.advance(elapsed_ms)

    def draw(self, frame: Frame, scene: Scene, now_ms: int) -> None:
        step, share = self._step(scene, now_ms)
        act, bank, pose = self.queue.act, actor_bank(scene), step.pose
        ambient_ms = scene.ambient_ms(now_ms)
        x, y = self.motion.feet()
        if step.prop == "egg":
            lean = 0 if scene.reduced_motion else pose.lean
            egg.draw_nest(frame, x, y, bank, egg.egg_sprite(egg.CRACK_STEPS, lean))
            return
        if scene.reduced_motion:
            pose = pose._replace(squash=min(max(pose.squash, 0), 1), lean=0, step=0)
        else:
            x, y = x + step.dx, y - arc(step.hop, share)
        if scene.talking and not scene.asleep and not step.prop:
            pose = idle.talking(pose, ambient_ms)
        body = posed(younger(self.look) if step.prop == "former" else self.look, pose)
        in_bed = scene.asleep and (x, y) == ANCHORS["bed"]
        if not in_bed and within_walls(self.motion.x) == self.motion.x:
            x = min(max(x, -body.left), frame.width - body.left - body.sprite.width)
        self.box, ground = body.box(x, y), round(self.motion.ground)
        frame.shadow(x, ground - 1, max(10, 2 * body.radius + 2 - (ground - y) // 2))
        if step.prop == "aglow":
            frame.blit(body.sprite.mapped(into_ink(INK["white"])), *self.box[:2], bank=GLOW)
        else:
            frame.blit(body.sprite, *self.box[:2], bank=bank)
        if in_bed:
            tuck_in(frame, scene.layout, bank)
        props.draw_prop(frame, step, act.item if act else "", body, (x, y), bank, ambient_ms)
        if step.ball:
            props.draw_ball(frame, step.ball, 1 if scene.reduced_motion else share, bank)
        if has_sprite(scene.offered):
            props.draw_offer(frame, scene.offered, x, ground, body.radius, ambient_ms)
        self._draw_overhead(frame, scene, body, (x, y), ambient_ms)
        self.emit(x, y, body.scalp, body.mouth, body.radius)

    def emit(self, x: int, y: int, scalp: int, mouth: int, radius: int) -> None:
        """Let off the bursts that are due, around a body of these measurements."""
        sources = {
            "head": (x, y + scalp),
            "temple": (x + radius + 1, y + scalp),
            "mouth": (x, y + mouth + 2),
            "middle": (x, y + scalp // 2),
            "feet": (x, y - 1),
        }
        for name in self.queue.bursts:
            self._particles.emit(name, sources)
        self.queue.bursts.clear()

    def _step(self, scene: Scene, now_ms: int) -> tuple[Step, float]:
        motion, act = self.motion, self.queue.act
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
        face, until_ms = self._lingering
        if scene.alone and self._clock_ms < until_ms and not (scene.asleep or scene.sick):
            pose = Pose(face, *pose[1:])
        return Step(0, pose._replace(lean=round(motion.tilt * 3))), 0

    def _gaze(self, scene: Scene) -> tuple[int, int]:
        x, y = self.motion.feet()
        if scene.offered:
            return 2 * props.offer_side(x), 0
        to_x, to_y, until_ms = self._pointer
        if self._clock_ms >= until_ms:
            return 0, 0
        return round(min(max((to_x - x) / 14, -2), 2)), round(min(max((to_y - y + 14) / 24, -1), 1))

    def _draw_overhead(
        self, frame: Frame, scene: Scene, body: Posed, at: Point, ambient_ms: int
    ) -> None:
        kind, icon, until_ms = self._bubble
        showing = self._clock_ms < until_ms and not (kind == "want" and scene.asleep)
        if not (scene.asleep and (showing or scene.thinking or self.queue.playing("sleep"))):
            idle.draw_signs(frame, scene, body, *at, ambient_ms)
        if scene.thinking:
            draw_bubble(frame, "thinking", "", body, *at, ambient_ms)
        elif showing:
            draw_bubble(frame, kind, icon, body, *at, ambient_ms)
