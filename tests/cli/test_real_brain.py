"""`pypet play` with the committed weights, exported as the site ships them."""

import json
import subprocess
import sys

import pytest

from pypet.cli.console import exported_brain
from pypet.headless.script import Script
from pypet.train.evaluate.cases import PET_NAMES

SEEDS = range(50)
QUESTIONS = ("what's your name?", "who are you", "What are you called?", "tell me your name")


@pytest.fixture(scope="module", params=["light", "pocket"])
def brain(request):
    return exported_brain(request.param)


def pet(brain, seed):
    script = Script(brain, seed)
    name = PET_NAMES[seed % len(PET_NAMES)]
    script.play({"new": {"name": name, "owner": "Ingeborg", "age_days": seed % 20}})
    return script


def share(outcomes):
    return sum(outcomes) / len(outcomes)


def test_a_starving_pet_accepts_food_and_a_healthy_one_declines_medicine(brain):
    ate, declined = [], []
    for seed in SEEDS:
        script = pet(brain, seed)
        declined.append(script.play({"offer": "medicine"})["answer"] == "no")
        script.play({"set": {"needs": {"tummy": 5}}})
        state = script.play({"offer": "strawberry"})
        ate.append(state["answer"] == "yes" and state["needs"]["tummy"] == 33)
    assert share(ate) >= 0.97
    assert share(declined) >= 0.9


def test_it_says_a_name_that_it_was_never_trained_on(brain):
    states = [pet(brain, seed).play({"say": QUESTIONS[seed % len(QUESTIONS)]}) for seed in SEEDS]
    assert share([state["name"] in state["said"] for state in states]) >= 0.8


def test_the_command_prints_one_line_a_step_and_goes_on_after_a_refusal():
    steps = '\ufeff{"new": {"name": "小豆"}}\r\n\n{"offer": "gravel"}\n{"say": "hello there"}\n'
    command = [sys.executable, "-m", "pypet.cli", "play", "--brain", "pocket", "--seed", "3"]
    done = subprocess.run(command, input=steps.encode(), capture_output=True, check=True)
    new, refused, spoken = map(json.loads, done.stdout.splitlines())
    assert new["name"] == "小豆"
    assert "gravel" in refused["error"]
    assert spoken["said"]
