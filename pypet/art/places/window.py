"""The view from the window: sky, land, weather and whoever is passing."""

from functools import cache, lru_cache
from math import pi, sin

from pypet.art.raster.frame import Frame
from pypet.art.raster.inks import GLOW, INK, into_bank
from pypet.art.raster.sprite import Sprite, has_sprite, sprite
from pypet.art.scene import Scene
from pypet.content import scenery

LEFT, TOP, WIDE, HIGH = 12, 11, 35, 30

_STARS = ((3, 3), (9, 7), (14, 2), (21, 5), (31, 12), (5, 14), (24, 14), (13, 13), (32, 2))
_CLOUDS = ((4, 4, 1.0), (30, 11, 0.7), (18, 0, 1.3), (42, 7, 0.85))  # x, y and pace


def _land(sky: str, season: str) -> scenery.Land:
    return (scenery.NIGHT_LANDS if sky == "night" else scenery.LANDS)[season]


@lru_cache(maxsize=8)
def _sky(sky: str, hour: int, weather: str) -> Frame:
    view = Frame(WIDE, HIGH)
    overcast = weather in scenery.OVERCAST_SKIES
    bands = scenery.OVERCAST_SKIES[weather] if overcast and sky != "night" else scenery.SKIES[sky]
    for top, name in zip((0, 9, 17), bands, strict=True):
        view.rect(0, top, WIDE, HIGH, INK[name])
        for x in range(0, WIDE, 2):
            view.dot(x, top - 1, INK[name])
    if overcast:
        return view
    if sky == "night":
        view.blit(sprite("pane moon"), 23, 2)
    else:
        along = min(max((hour - 5) / 14, 0), 1)
        x, y = 19 + round(along * 6), round(16 - 14 * sin(along * pi) ** 1.5)
        view.ellipse(x, y, 9, 9, INK["cream"])
        view.ellipse(x + 1, y + 1, 7, 7, INK["yellow"])
    return view


@cache
def _hills(night: bool, season: str) -> Sprite:
    land, view = _land("night" if night else "day", season), Frame(WIDE, HIGH)
    view.ellipse(12, 21, 34, 16, INK[land.far])
    view.ellipse(-16, 23, 50, 20, INK[land.near])
    view.rect(0, 27, WIDE, 3, INK[land.near])
    view.rect(8, 17, 2, 9, INK["midnight" if night else "bark"])
    if season == "winter":
        for tier, top in enumerate((11, 15, 19)):
            for row in range(5):
                half = row + tier - row // 3
                ink = land.near if row < 2 else land.leaves
                view.rect(8 - half, top + row, 2 * half + 2, 1, INK[ink])
    else:
        view.ellipse(2, 12, 14, 10, INK[land.leaf_shade])
        view.ellipse(3, 10, 11, 9, INK[land.leaves])
        for x, y in ((5, 14), (10, 12), (12, 17), (7, 18)):
            view.dot(x, y, INK[land.dots])
    for x, y in ((3, 27), (13, 26), (21, 28), (29, 28)):
        view.dot(x, y, INK[land.dots])
    return view.sprite()


@cache
def _cloud(sky: str, weather: str) -> Sprite:
    if sky == "night":
        inks = ("twilight", "denim")
    else:
        inks = {"rainy": ("silver", "silver"), "stormy": ("grey", "twilight")}.get(
            weather, ("white", "ice")
        )
    table = bytes.maketrans(bytes((INK["white"], INK["ice"])), bytes(INK[name] for name in inks))
    return sprite("pane cloud").mapped(table)


def _weather(view: Frame, scene: Scene, sky: str, seconds: float) -> None:
    wet, windy = scene.weather in ("rainy", "stormy"), scene.weather == "windy"
    if wet:
        ink = INK["blue" if sky == "night" or scene.season == "winter" else "ice"]
        for i in range(14):
            y = int(i * 17 + seconds * (38 + i % 3 * 6)) % (HIGH + 4) - 3
            view.rect((i * 13 - y // 4) % WIDE, y, 1, 3, ink)
    elif scene.season != "summer" or windy:
        ink = INK[_land(sky, scene.season).falling]
        for i in range(8 if scene.season == "winter" else 4):
            x = i * 13 + 2 * sin(seconds * 1.3 + i) + seconds * (22 if windy else 1)
            view.dot(int(x) % WIDE, int(i * 17 + seconds * (4 + i % 3)) % HIGH, ink)
    if windy:
        for i, y in enumerate((7, 15, 21)):
            x = int(seconds * 34 + i * 23) % 60 - 12
            view.rect(x, y, 9, 1, INK["white"])
            view.rect(x + 9, y - 2, 1, 2, INK["white"])
    if scene.weather == "foggy":
        ink = INK["slate" if sky == "night" else "white"]
        for i, y in enumerate((5, 12, 17, 22, 26)):
            view.panel(int(seconds * (1 + i % 2) + i * 21) % 60 - 25, y, 26, 3, ink, ink)


def draw_view(frame: Frame, scene: Scene, now_ms: int) -> None:
    sky = scenery.sky_of(scene.hour)
    seconds = 3.0 if scene.reduced_motion else now_ms / 1000
    view = _sky(sky, int(scene.hour % 24), scene.weather).copy()
    if sky == "night" and scene.weather not in scenery.OVERCAST_SKIES:
        for i, (x, y) in enumerate(_STARS):
            view.dot(x, y, INK["denim" if (int(seconds * 1.5) + i * 3) % 7 == 0 else "cream"])
    if scene.weather == "stormy" and seconds % 5 < 0.4:
        view.blit(sprite("bolt"), 25, 11)
        view.blit(sprite("bolt"), 23, 15)
    cloud, pace = _cloud(sky, scene.weather), 6 if scene.weather == "windy" else 0.8
    for x, y, own in _CLOUDS[: scenery.CLOUD_COUNTS[scene.weather]]:
        view.blit(cloud, int(x + 14 + seconds * pace * own) % (WIDE + 16) - 14, y)
    view.blit(_hills(sky == "night", scene.season), 0, 0)
    _weather(view, scene, sky, seconds)
    if has_sprite(scene.visitor):
        flying = scene.visitor in scenery.FLYING_VISITORS
        lift = round(3 + 2 * sin(seconds * 3)) if flying else int(seconds % 3 < 0.25)
        view.stand(sprite(scene.visitor), 26, HIGH + 1 - lift, flip=seconds % 11 > 7)
    lit = view.pixels.translate(into_bank(GLOW))
    for y in range(HIGH):
        at = (TOP + y) * frame.width + LEFT
        frame.pixels[at : at + WIDE] = lit[y * WIDE : (y + 1) * WIDE]
