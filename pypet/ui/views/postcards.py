"""What goes on a postcard: a diary page, or the present moment."""

from datetime import datetime

from pypet.app.session import Session
from pypet.art.renderer import Renderer
from pypet.art.scene import Scene
from pypet.sim.history.chat import chat_lines
from pypet.sim.state import Ancestor, DiaryPage, Pet, drawn_stage
from pypet.sim.world import holiday_at, season_at
from pypet.ui.commands import SavePostcard
from pypet.ui.views.description import describe


def of_page(session: Session, author: Pet | Ancestor, page: DiaryPage) -> SavePostcard:
    """The picture shows the author as it was that day, in that day's weather and today's room."""
    day = datetime.fromisoformat(page.date)
    scene = Scene(
        "pet",
        stage=drawn_stage(page.stage, author),
        form=author.form,
        colour=author.colour,
        mood="happy",
        weather=page.weather,
        season=season_at(day, southern=session.home.settings.southern),
        holiday=holiday_at(day),
        layout=session.home.room.layout,
    )
    return SavePostcard(
        f"pypet-diary-{page.date}.png",
        f"Day {page.day}",
        "; ".join(page.text.splitlines()) if page.plain else f"{page.text}\n— {author.name}",
        tuple(page.doodles),
        Renderer().draw(scene, 0),
    )


def of_moment(session: Session, pet: Pet) -> SavePostcard:
    """It quotes the pet's latest words. With none, it describes the picture and is not signed."""
    said = [line.text for line in chat_lines(session.home) if line.speaker == "pet" and line.text]
    return SavePostcard(
        f"pypet-{session.moment:%Y-%m-%d-%H%M}.png",
        f"Day {session.home.today.number}",
        f"{said[-1]}\n— {pet.name}" if said and not pet.outing else describe(session),
    )
