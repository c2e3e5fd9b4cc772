"""What is on the rug when the pet is not: a nest, an egg, a note or a grave."""

from pypet.art.actors.pet import PetActor
from pypet.art.creature import egg
from pypet.art.places import props
from pypet.art.places.room import actor_bank
from pypet.art.raster.frame import Frame
from pypet.art.scene import Scene


def draw_stand_in(frame: Frame, scene: Scene, pet: PetActor, now_ms: int) -> None:
    """An egg rocks to the cues of the pet inside it."""
    (x, y), bank, act = pet.motion.home, actor_bank(scene), pet.queue.act
    ambient_ms = scene.ambient_ms(now_ms)
    pet.box = egg.egg_box(x, y)
    if scene.subject == "egg":
        lean = act.now()[0].pose.lean if act and not scene.reduced_motion else 0
        egg.draw_nest(frame, x, y, bank, egg.resting_egg(scene, ambient_ms, lean))
        egg.draw_warmth(frame, x, y, scene.warmth, ambient_ms)
        pet.emit(x, y, -30, -15, 12)
    elif scene.subject == "bad egg":
        egg.draw_bad_egg(frame, x, y, bank, ambient_ms)
    elif scene.subject == "grave":
        props.draw_grave(frame, x, y, bank)
    elif scene.subject == "note":
        props.draw_note(frame, x, y, bank)
    elif scene.subject == "out":
        props.draw_back_soon(frame, x, y, bank)
    else:
        egg.draw_nest(frame, x, y, bank)
    pet.queue.bursts.clear()
