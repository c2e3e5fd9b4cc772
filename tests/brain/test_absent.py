"""A brain is kept from naming a thing that was not there."""

from pypet.app import messages as m
from pypet.cli.console import exported_brain
from pypet.content.items import FINDS
from pypet.headless.script import Script


def test_an_offer_bars_the_other_foods_and_talk_bars_nothing(sam):
    sam.offer("apple")
    unsaid = set(sam.brain.requests[-1]["unsaid"])
    assert (unsaid & {"apple", "carrot", "snail"}) == {"carrot"}
    sam.say("i ate an apple")
    assert sam.brain.requests[-1]["unsaid"] == []
    sam.do(m.WriteDiary())
    assert set(sam.brain.requests[-1]["unsaid"]) & {"apple", "carrot", "snail"} == {
        "carrot",
        "snail",
    }


def test_a_real_brain_does_not_say_a_barred_word():
    brain, asked = exported_brain("pocket"), []
    script = Script(lambda request: asked.append(request) or brain(request), 0)
    script.play({"new": {"age_days": 9}})
    script.play({"do": "pat"})
    prompt = asked[-1]["prompt"].replace("* patted", "* owner came back; found a thing")

    def names_a_find(**changes):
        requests = (asked[-1] | {"prompt": prompt, "seed": seed} | changes for seed in range(20))
        return [any(f" a {it}" in brain(each)[-1] for it in ("sock", "spoon")) for each in requests]

    assert any(names_a_find(unsaid=[]))
    assert not any(names_a_find(unsaid=list(FINDS)))
