"""The whole creature, in any pose at any place."""

from functools import lru_cache
from typing import NamedTuple

from pypet.art.creature import anatomy, outfit
from pypet.art.creature.face import draw_face, face_centre
from pypet.art.creature.figure import GROUND, MIDDLE, measure
from pypet.art.creature.pose import Look, Pose
from pypet.art.raster.frame import Box, Frame
from pypet.art.raster.inks import INK, ROOM, into_coat, into_ink
from pypet.art.raster.sprite import Sprite, sprite

PORTRAIT_SIZE = 52


class Posed(NamedTuple):
    """A drawn body. Places are from the ground between its feet, so `y` is negative."""

    sprite: Sprite
    left: int
    top: int
    scalp: int  # the top of the head, under any crest
    mouth: int
    radius: int

    def box(self, x: int, y: int) -> Box:
        left, top = x + self.left, y + self.top
        return left, top, left + self.sprite.width, top + self.sprite.height


@lru_cache(maxsize=384)
def posed(look: Look, pose: Pose) -> Posed:
    figure, frame = measure(look, pose), anatomy.canvas()
    anatomy.draw_behind(frame, figure, pose)
    if look.stage != "baby" or pose.arms != ("down", "down"):
        anatomy.draw_reaching_arms(frame, figure, pose)
    anatomy.draw_trunk(frame, figure, pose, ears=not look.nightcap)
    if look.dirty:
        outfit.draw_grime(frame, figure)
    if look.stage == "baby":
        outfit.draw_eggshell(frame, figure)
    elif look.stage == "elder" and pose.arms[1] == "down" and not look.nightcap:
        outfit.draw_cane(frame, figure)
    if not pose.back:
        draw_face(frame, figure, look, pose)
        anatomy.draw_paws(frame, figure, pose)
    x = figure.middle(figure.top)
    if look.nightcap:
        outfit.draw_nightcap(frame, figure)
    else:
        outfit.draw_crest(frame, figure, look)
    outfit.draw_wearable(frame, figure, look, pose)
    if look.sick and not pose.back:
        mouth_x, mouth_y = face_centre(figure, pose)
        frame.blit(sprite("thermometer"), mouth_x + 1, mouth_y + 2)
    if pose.basket:
        frame.stand(sprite("basket"), x, figure.top + 2)
    whole = frame.sprite()
    left, top, right, bottom = whole.bounds()
    coat = into_coat("pallor" if look.sick else look.colour)
    return Posed(
        whole.cropped(left, top, right, bottom).mapped(coat),
        left - MIDDLE,
        top - GROUND,
        figure.top - GROUND,
        face_centre(figure, pose)[1] + 3 - GROUND,
        max(figure.halves) + 1,
    )


def draw_creature(
    frame: Frame, look: Look, pose: Pose, x: int, y: int, flip: bool = False, bank: int = ROOM
) -> Box:
    """Draw it standing at (x, y), and return the box it covers."""
    body = posed(look, pose)
    left, top, _, bottom = body.box(x, y)
    if flip:
        left = x + 1 - body.left - body.sprite.width
    frame.blit(body.sprite, left, top, flip, bank)
    return left, top, left + body.sprite.width, bottom


def portrait(
    stage: str, form: str, colour: str, wearing: str = "", silhouette: bool = False
) -> Sprite:
    """A square of `PORTRAIT_SIZE`, with the feet in the same place for every body."""
    frame = Frame(PORTRAIT_SIZE, PORTRAIT_SIZE)
    look = Look(stage, form, colour, wearing)
    draw_creature(frame, look, Pose(), PORTRAIT_SIZE // 2, PORTRAIT_SIZE - 2)
    return frame.sprite().mapped(into_ink(INK["slate"])) if silhouette else frame.sprite()
