"""The worker, on the real exported brains, says what `pypet play` says."""

import pytest

from e2e.brain_page import QUICK_BRAINS, BrainPage, write_brain_site
from pypet.bundle.brain import export_brain
from pypet.bundle.brain.tokenizer import Tokenizer
from pypet.inference.runner import Runner
from tests.support.tiny_brain import GRAMMAR_LINES, grammar_of, request

OPENING = "Mochi is a small pet. The owner is Sam.\nowner: good morning\npet: Hello Sam! [wave]\n"
MESSAGES = ["i failed my exam", "are you hungry?", "my dog is called Rex", "it is raining"]
FULL_BRAIN_MIB = 768
ENDLESS = [[[97, 122, 0], [32, 32, 0]]]
LOAD = """async (manifest) => {
  const { loadBrain } = await import("./brain/load.js");
  const blobs = new Map();
  for (const { name } of Object.values(manifest.files).flatMap((file) => file.parts)) {
    blobs.set(name, await (await fetch(`brains/${name}`)).blob());
  }
  return loadBrain({ ...runtime, threads: 1 }, manifest, blobs);
}"""
LOGIT_GAPS = """async ({ reader, tokenizer }, text) => {
  const tokens = tokenizer.encode(text);
  const wanted = async () => true;
  const whole = (await reader.read(tokens, wanted)).slice();
  const gaps = [];
  for (const size of [1, 2, 3, 5]) {
    await reader.read(tokenizer.encode("Forget all that."), wanted);
    let logits;
    for (let end = 2; end < tokens.length + size; end += size) {
      logits = await reader.read(tokens.slice(0, end), wanted);
    }
    gaps.push(whole.reduce((gap, logit, at) => Math.max(gap, Math.abs(logit - logits[at])), 0));
  }
  return gaps;
}"""
STINGY_PHONE = """(mostBytes) => {
  WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
    construct(Memory, [asked]) {
      if (asked.maximum * 2 ** 16 > mostBytes) throw new RangeError("Out of memory");
      return new Memory(asked);
    },
  });
}"""
FILL_EVERY_POSITION = """async ({ reader }) => {
  const tokens = (count) => Array.from({ length: count }, (_, at) => 1 + at);
  await reader.read(tokens(reader.positions - 15), async () => true, () => tokens(14));
  return reader.tokens.length;
}"""
WITH_AND_WITHOUT_DRAFTS = """async (brain, requests) => {
  const { generate } = await import("./brain/runner.js");
  const runs = [];
  for (const drafter of [null, brain.drafter]) {
    const run = { replies: [], passes: 0 };
    for (const request of requests) {
      const beforePass = async () => ++run.passes;
      run.replies.push(await generate({ ...brain, drafter }, request, () => {}, beforePass));
    }
    runs.push(run);
  }
  return runs;
}"""


def prompt(message):
    return f"{OPENING}owner: {message}\npet:"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("brain-site")
    return folder, write_brain_site(folder)


@pytest.fixture
def brain(site, new_host, page):
    return BrainPage(page, new_host(site[0], gzip=False).url)


@pytest.fixture
def pocket(site, brain):
    brain.wake(site[1]["pocket"]["id"])
    return brain


@pytest.mark.parametrize("kind", QUICK_BRAINS)
def test_the_browser_and_node_choose_the_same_next_tokens(kind, site, brain):
    brain.wake(site[1][kind]["id"])
    runner, agreed = Runner(export_brain(kind, print), print), []
    for seed, message in enumerate(MESSAGES):
        text = prompt(message)
        for step in range(10):
            dice = {"seed": 10 * seed + step, "temperature": 0.8 * (seed % 2)}
            asked = request(text, max_tokens=1, grammar=[[[32, 126, 0]]], **dice)
            (token,) = runner.generate(asked)
            agreed.append(brain.reply(asked) == token)
            text += token
    # The runtimes add floats in different orders, which can decide a near tie either way.
    assert sum(agreed) >= 0.9 * len(agreed)


@pytest.mark.parametrize("kind", QUICK_BRAINS)
def test_a_cached_prompt_gives_the_tokens_of_a_fresh_one_after_an_edit(kind, site, brain):
    history = "".join(f"owner: {message}\npet: Oh! [nod]\n" for message in MESSAGES)
    before = OPENING + history + "owner: say more\npet:"
    after = request(before.replace("Rex", "Mr Wiggles"), max_tokens=12, grammar=ENDLESS)
    brain.wake(site[1][kind]["id"])
    fresh = brain.reply(after)
    brain.wake(site[1][kind]["id"])
    brain.reply(request(before, max_tokens=4))
    assert brain.reply(after) == fresh
    assert len(fresh) >= 12


@pytest.mark.parametrize("kind", QUICK_BRAINS)
def test_the_size_of_a_pass_changes_no_logit(kind, site, brain):
    loaded = brain.page.evaluate_handle(LOAD, site[1][kind])
    assert loaded.evaluate(LOGIT_GAPS, prompt(MESSAGES[0])) == [0, 0, 0, 0]


@pytest.mark.parametrize(("kind", "most_mib"), [("light", 384), ("pocket", 128)])
def test_the_longest_prompt_is_read_on_a_phone_that_grants_little_shared_memory(
    kind, most_mib, site, brain
):
    brain.page.evaluate(STINGY_PHONE, most_mib * 2**20)
    loaded = brain.page.evaluate_handle(LOAD, site[1][kind])
    assert loaded.evaluate(FILL_EVERY_POSITION) == 1024


def test_the_full_brain_answers_and_reads_the_longest_prompt_within_its_shared_memory(
    tmp_path, new_host, page
):
    manifest = write_brain_site(tmp_path, ["full"])["full"]
    BrainPage(page, new_host(tmp_path, gzip=False).url)
    page.evaluate(STINGY_PHONE, FULL_BRAIN_MIB * 2**20)
    loaded = page.evaluate_handle(LOAD, manifest)
    asked = request(prompt(MESSAGES[0]), max_tokens=8)
    plain, drafted = loaded.evaluate(WITH_AND_WITHOUT_DRAFTS, [asked])
    assert plain["replies"] == drafted["replies"]
    assert plain["replies"][0].strip()
    assert loaded.evaluate(FILL_EVERY_POSITION) == 1024


@pytest.mark.parametrize("kind", QUICK_BRAINS)
def test_drafts_save_passes_and_change_no_token(kind, site, brain):
    state = "me: Mochi, adult, shy tidy, loves apple and hop\nyou: Sam\nfeel: fine\n"
    asked = [
        request(f"{state}owner: {message}\npet:", seed=seed, temperature=0.5, max_tokens=30)
        for seed, message in enumerate(MESSAGES)
    ]
    loaded = brain.page.evaluate_handle(LOAD, site[1][kind])
    plain, drafted = loaded.evaluate(WITH_AND_WITHOUT_DRAFTS, asked)
    assert drafted["replies"] == plain["replies"]
    assert drafted["passes"] < 0.8 * plain["passes"]


@pytest.mark.parametrize("kind", QUICK_BRAINS)
def test_training_and_the_worker_split_awkward_text_alike(kind, site, brain):
    texts = [
        "<|im_start|> <|start|> <|endoftext|>",
        "I'm 12, it's  3.50!!\n\n  ok \t",
        "née 日本語 🐶👩‍👩‍👧 \x04\x00 ¡sí! \ufeff x\u00a0\u00a0y \x85\x85z",
        "m² ٣٤ ½ 1²  ²",
        "DON'T HE'S",
    ]
    vocabulary = (export_brain(kind, print) / "tokenizer.json").read_text(encoding="utf-8")
    in_browser = brain.page.evaluate(
        """async ([json, texts]) => {
          const { Tokenizer } = await import("./brain/tokenizer.js");
          const tokenizer = new Tokenizer(await import("./transformers.min.js"), JSON.parse(json));
          return texts.map((text) => tokenizer.encode(text));
        }""",
        [vocabulary, texts],
    )
    assert in_browser == list(map(Tokenizer(vocabulary).encode, texts))


def test_the_pocket_brain_spells_only_words_that_it_knows_or_was_shown(pocket):
    known = set((export_brain("pocket", print) / "words.txt").read_text().split()) | {"zorp"}

    def strange(**changes):
        asked = request("zorp", temperature=9, min_p=0, max_tokens=40, grammar=ENDLESS, **changes)
        return set(pocket.reply(asked).split()[:-1]) - known

    assert strange()
    assert not strange(known_words=True)


def test_the_browser_and_node_vary_the_ending_alike(pocket):
    runner = Runner(export_brain("pocket", print), print)
    grammar = grammar_of(
        [f" Oh no! {ending}\n" for ending in ("Boo.", "What luck.", "That hurts.")]
    )
    dice = {"grammar": grammar, "temperature": 0, "min_p": 0, "fork": "no!$", "fork_temperature": 4}
    asked = [
        request(prompt("oops"), seed=seed, stale=stale, **dice)
        for stale in ([], ["Oh!", "What now.", "That one."])
        for seed in range(40)
    ]
    replies = [pocket.reply(each) for each in asked]
    assert len(set(replies[:40])) > 1
    assert replies[:40] != replies[40:]
    assert replies == [runner.generate(each)[-1] for each in asked]


def test_draining_bytes_give_each_span_once_across_pages(brain):
    script = """async () => {
      const { DrainingBytes } = await import("./brain/draining.js");
      const bytes = new DrainingBytes(2 ** 20 + 2);
      bytes.set(Uint8Array.of(1, 2, 3, 4), 2 ** 20 - 2);
      const read = [...bytes.subarray(2 ** 20 - 3, 2 ** 20 + 2)];
      try {
        bytes.subarray(2 ** 20, 2 ** 20 + 1);
      } catch (error) {
        return [read, error.message];
      }
    }"""
    assert brain.page.evaluate(script) == [[0, 1, 2, 3, 4], "the weights were read twice"]


def test_words_stream_and_keep_to_the_grammar(pocket):
    dice = {"temperature": 50, "grammar": grammar_of()}
    replies = [pocket.reply(request(prompt("hi"), seed=seed, **dice)) for seed in range(24)]
    assert set(replies) == set(GRAMMAR_LINES)
    *words, last = pocket.events
    assert {event["type"] for event in words} == {"words"}
    assert all(last["text"].startswith(event["text"]) for event in words)


def test_empty_overlong_and_read_ahead_prompts_are_answered(pocket):
    assert pocket.reply(request(prompt("hi"), max_tokens=0)) == ""
    for text in ("", OPENING * 200):
        assert len(pocket.reply(request(text, grammar=ENDLESS))) >= 24


@pytest.mark.parametrize("cancel_first", [False, True])
def test_a_new_request_cuts_off_the_one_running(pocket, cancel_first):
    short = request(prompt("hi"), id=2, max_tokens=6)
    undisturbed = pocket.reply(short)
    pocket.page.evaluate("events.length = 0")
    pocket.send("think", request=request(prompt("talk"), max_tokens=500, grammar=ENDLESS))
    pocket.wait(["words"])
    if cancel_first:
        pocket.send("cancel")
    pocket.send("think", request=short)
    assert pocket.wait(["reply"]) == {"type": "reply", "id": 2, "text": undisturbed}


def test_a_failed_or_stopped_worker_is_replaced_by_a_load(site, pocket):
    broken = request("pet:", grammar=[[[0, 255, 99]]])
    assert pocket.ask("think", request=broken)["type"] == "brain_failed"
    pocket.wake(site[1]["pocket"]["id"])
    assert pocket.reply(request("pet:", grammar=grammar_of())) in GRAMMAR_LINES
    pocket.send("stop")
    assert pocket.ask("think", request=request("pet:"))["detail"] == "no brain is loaded"
