"""What the pet remembers of each person: commands, trust and a nickname, and nothing they said."""

from pypet.community.content import tuning
from pypet.community.mastodon.entities import Account
from pypet.community.pet import voice
from pypet.community.state import Person, State


def meet(state: State, author: Account, command: str) -> Person:
    now, people = state.home.clock.seen_at, state.people
    if author.id not in people:
        if len(people) >= tuning.MAX_PEOPLE:
            del people[min(people, key=lambda key: (people[key].trust, people[key].last_seen_at))]
        people[author.id] = Person(author.handle, now, now)
        state.count("people")
    person = people[author.id]
    person.handle, person.last_seen_at = author.handle, now
    person.counts[command] = person.counts.get(command, 0) + 1
    state.count("command")
    return person


def level(person: Person) -> str:
    return [name for name, (least, _) in tuning.BONDS.items() if person.trust >= least][-1]


def strengthen(person: Person, command: str, *, rescue: bool) -> str:
    """Returns the level that this care has reached, if it is a new one."""
    before = level(person)
    person.trust += tuning.BOND_TRUST[command] + (tuning.RESCUE_TRUST if rescue else 0)
    return level(person) if level(person) != before else ""


def addressed(state: State, person: Person, text: str) -> str:
    """Now and then with the nickname in front, more often for a closer bond."""
    _, chance = tuning.BONDS[level(person)]
    if person.nickname and state.rules.allows("nicknames") and voice.roll(state) < chance:
        return f"{person.nickname}! {text}"
    return text
