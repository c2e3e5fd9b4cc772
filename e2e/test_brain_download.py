"""Downloads that go wrong name their cause and resume, and stored brains are checked."""

import json

import pytest

from e2e.brain_page import CACHE_NAME, BrainPage, write_brain_site
from pypet.brain.prompt import PROMPT_VERSION


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("brain-site")
    return folder, write_brain_site(folder)


@pytest.fixture
def host(site, new_host):
    return new_host(site[0], gzip=False)


@pytest.fixture
def brain(host, page):
    return BrainPage(page, host.url)


@pytest.fixture
def pocket_id(site):
    return site[1]["pocket"]["id"]


@pytest.fixture
def weights_part(site):
    return site[1]["pocket"]["files"]["model.onnx_data"]["parts"][0]["name"]


def in_cache(brain, action):
    return brain.page.evaluate(f"caches.open('{CACHE_NAME}').then((cache) => {action})")


def test_progress_is_true_on_a_host_that_compresses(site, host, brain, pocket_id):
    host.gzip = True
    total = site[1]["pocket"]["bytes"]
    listed = {"kind": "pocket", "id": pocket_id, "bytes": total, "prompt_version": PROMPT_VERSION}
    assert listed in brain.ask("survey")["offered"]
    brain.ask("download", id=pocket_id)
    done = [event["done"] for event in brain.events[:-1]]
    assert (done[0], done[-1], sorted(done)) == (0, total, done)
    assert len(done) > 2


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("cut", "cut"),
        ("short", "cut"),
        ("corrupt", "corrupt"),
        ("html", "not_a_model"),
        (b"version https://git-lfs.github.com/spec/v1", "not_a_model"),
        ("missing", "http"),
    ],
)
def test_a_spoiled_download_names_its_cause_and_resumes(
    host, brain, pocket_id, weights_part, fault, cause
):
    host.spoil(f"*/{weights_part}", fault, times=1)
    assert brain.ask("download", id=pocket_id)["cause"] == cause
    assert brain.stored() == []
    brain.page.reload()
    assert brain.ask("download", id=pocket_id)["type"] == "brain_stored"
    assert brain.events[0]["done"] > 0
    fetched = [hit.path for hit in host.hits("*.part")]
    assert [path for path in set(fetched) if fetched.count(path) > 1] == [
        f"{host.path}brains/{weights_part}"
    ]
    assert brain.stored() == ["pocket"]


def test_an_unreachable_host_offers_nothing(host, brain, pocket_id):
    host.stop()
    survey = brain.ask("survey")
    assert survey.pop("quota") > 0
    assert survey == {"type": "brains", "offered": [], "stored": []}
    assert brain.ask("download", id=pocket_id)["cause"] == "offline"


def test_a_stalled_download_gives_up(brain, pocket_id, weights_part):
    brain.page.clock.install()
    brain.page.route(f"**/{weights_part}", lambda route: None)
    with brain.page.expect_request(f"**/{weights_part}"):
        brain.send("download", id=pocket_id)
    brain.page.clock.fast_forward(31_000)
    assert brain.wait(["download_failed"])["cause"] == "offline"


def test_an_older_releases_brain_still_loads(host, brain, pocket_id):
    brain.ask("download", id=pocket_id)
    host.spoil("*/brains.json", b"{}")
    brain.page.reload()
    assert brain.stored() == ["pocket"]
    assert brain.ask("load", id=pocket_id)["type"] == "brain_ready"


@pytest.mark.parametrize(("recorded", "version"), [({}, 1), ({"prompt_version": 7}, 7)])
def test_a_stored_brain_keeps_its_prompt_version_and_one_with_none_is_version_one(
    site, host, brain, pocket_id, recorded, version
):
    earlier = {key: site[1]["pocket"][key] for key in ("id", "bytes", "files")} | recorded
    host.spoil("*/brains.json", json.dumps({"pocket": earlier}).encode(), times=1)
    brain.ask("download", id=pocket_id)
    brain.page.reload()
    assert [held["prompt_version"] for held in brain.ask("survey")["stored"]] == [version]


@pytest.mark.parametrize("damage", ["delete('brains/{}')", "put('brains/{}', new Response('x'))"])
def test_a_damaged_stored_part_fails_the_load_and_alone_is_fetched_again(
    host, brain, pocket_id, weights_part, damage
):
    brain.ask("download", id=pocket_id)
    in_cache(brain, "cache." + damage.format(weights_part))
    assert weights_part in brain.ask("load", id=pocket_id)["detail"]
    assert brain.stored() == []
    host.log.clear()
    brain.wake(pocket_id)
    assert len(host.hits("*.part")) == 1


def test_deleting_a_brain_keeps_the_parts_that_another_shares(brain, pocket_id):
    brain.ask("download", id=pocket_id)
    in_cache(
        brain,
        f"""cache.match('brains/{pocket_id}.complete.json').then((marker) => marker.json()).then(
          (m) => cache.put('brains/twin.complete.json', Response.json({{...m, id: 'twin'}})))""",
    )
    assert [kept["id"] for kept in brain.ask("delete", id=pocket_id)["stored"]] == ["twin"]
    assert brain.ask("load", id="twin")["type"] == "brain_ready"
    assert brain.ask("delete", id="twin")["stored"] == []
    assert brain.ask("delete", id=pocket_id)["stored"] == []
    assert in_cache(brain, "cache.keys().then((keys) => keys.length)") == 0
