"""Choosing a preset, starting from our own models, new slots, and distillation."""

import json
from dataclasses import replace

import pytest

from promptslot import SlotFiller
from promptslot.errors import DataError, ModelError
from promptslot.folder import ModelFolder
from promptslot.prompts import made_prompt, read_prompts
from promptslot.results import Slot
from promptslot_training.data.corpus import Annotation, Corpus, Example
from promptslot_training.data.reader import read_corpus
from promptslot_training.data.unlabelled import read_unlabelled
from promptslot_training.plan import make_plan
from promptslot_training.sampling.distillation import pseudo_label
from promptslot_training.settings import Settings
from promptslot_training.trainer import train


@pytest.fixture
def corpus(tiny_data):
    return read_corpus([tiny_data])


def found(model, text, **options):
    parse = SlotFiller.load(model, **options).parse(text)
    return [(span.slot.name, span.text) for span in parse.entities]


def requests(n, n_slots=5, text="{:05} is the number of the order that i want you to send back"):
    def labels(k):
        return (Annotation(Slot(f"slot{k % n_slots}"), 0, 5),)

    return Corpus([Example(text.format(k), "send_back", labels(k)) for k in range(n)])


@pytest.mark.parametrize(
    ("data", "preset", "layers"),
    [
        (requests(200), "reader", 12),
        (requests(8_000), "quick", 4),
        (requests(200, n_slots=100), "quick", 4),
        (requests(200, text="{:05} ist die Nummer, und ich möchte nicht"), "quick", 6),
    ],
    ids=["few", "many", "many slots", "German"],
)
def test_the_default_is_the_best_that_fits(data, preset, layers):
    settings = make_plan(data, Settings()).settings
    assert (settings.preset, settings.layers) == (preset, layers)


def test_the_plan_is_the_same_for_any_device():
    on_cpu, on_gpu = (make_plan(requests(2_000), Settings(device=one)) for one in ("cpu", "cuda"))
    assert (on_cpu.settings.preset, on_cpu.key) == ("reader", on_gpu.key)


def test_a_backbone_or_unlabelled_messages_imply_their_preset(
    corpus, tiny_gpt2, tiny_model, tmp_path
):
    (tmp_path / "logs.txt").write_text("hello there\n")
    for given, preset in (
        ({"backbone": str(tiny_gpt2)}, "gpt2"),
        ({"backbone": str(tiny_model)}, "quick"),
        ({"unlabelled": str(tmp_path / "logs.txt")}, "distilled"),
    ):
        assert make_plan(corpus, Settings(**given)).settings.preset == preset


def test_a_readers_first_stage_has_the_whole_of_its_backbone(corpus):
    plan = make_plan(corpus, Settings("reader"))
    first_stage = plan.first_stage.settings
    assert (first_stage.preset, first_stage.backbone, first_stage.layers) == (
        "quick",
        plan.settings.backbone,
        12,
    )


def test_a_quick_model_starts_only_the_first_stage_of_a_reader(corpus, tiny_model):
    plan = make_plan(corpus, Settings("reader", str(tiny_model)))
    assert "squad2" in plan.settings.backbone
    assert (plan.initial, plan.first_stage.initial.path) == (None, tiny_model)


@pytest.mark.parametrize("preset", ["quick", "reader", "gpt2"])
def test_training_starts_from_one_of_our_models(corpus, tiny_models, tmp_path, preset):
    corpus.examples.append(Example("bye for now", "aaa_goodbye"))
    gentle = Settings(
        backbone=str(tiny_models(preset)), learning_rate=1e-6, epochs=0.2, sentence_encoder="none"
    )
    train(corpus, tmp_path / "model", gentle)
    assert ModelFolder(tmp_path / "model").preset == preset
    assert found(tmp_path / "model", "a table for six in Lima") == [
        ("size", "six"),
        ("city", "Lima"),
    ]


@pytest.mark.parametrize("preset", ["reader", "gpt2"])
def test_a_new_prompt_is_a_new_slot(tiny_models, preset):
    """A toy model understands no new words, so the new slot borrows a prompt that it knows."""
    prompts = {("weather", "guests"): made_prompt("book", "size")}
    text = "a table for six"
    without = SlotFiller.load(tiny_models(preset)).parse(text, intent="weather")
    assert "guests" not in [span.slot.name for span in without.entities]
    parse = SlotFiller.load(tiny_models(preset), prompts=prompts).parse(text, intent="weather")
    assert ("guests", "six") in [(span.slot.name, span.text) for span in parse.entities]


@pytest.mark.parametrize("typed", ["citty", "cty", "ctiy", "sity", "City", "city_"])
def test_a_misspelt_slot_is_refused_at_its_line(corpus, tiny_models, tmp_path, typed):
    path = tmp_path / "prompts.yml"
    path.write_text(f"prompts:\n  book:\n    {typed}:\n      question: Where?\n")
    fault = f"prompts.yml:3: 'book' has no slot '{typed}'; did you mean 'city'"
    with pytest.raises(DataError, match=fault):
        make_plan(corpus, Settings("quick"), read_prompts(path))
    with pytest.raises(DataError, match=fault):
        SlotFiller.load(tiny_models("reader"), prompts=path)


@pytest.mark.parametrize("names", [["city2"], ["city:to"], ["side", "size"], ["county"]])
def test_a_new_slot_may_resemble_an_old_one(tiny_models, names):
    prompts = {("book", name): made_prompt("book", name) for name in names}
    assert names[0] in SlotFiller.load(tiny_models("reader"), prompts=prompts).schema.slots


def test_a_quick_model_without_pretraining_says_that_it_takes_no_new_slot(tiny_model):
    with pytest.raises(ModelError, match=r"'quick' model takes no new slots.*: weather\.day"):
        SlotFiller.load(tiny_model, prompts={("weather", "day"): made_prompt("weather", "day")})


def test_the_teacher_labels_unlabelled_messages(corpus, tiny_models, tiny_settings, tmp_path):
    (tmp_path / "logs.txt").write_text("will it rain in Cork ?\n")
    settings = replace(tiny_settings, preset=None, unlabelled=str(tmp_path / "logs.txt"))
    plan, teacher = make_plan(corpus, settings), ModelFolder(tiny_models("reader"))
    *_, sample = pseudo_label(teacher, plan.sampler, 1, plan.unlabelled, plan.settings)
    assert (sample.intent, sample.pieces[1]) == ("weather", ("Cork", Slot("city")))


def test_a_distilled_model_learns_and_keeps_no_text_of_the_logs(
    corpus, tiny_settings, tmp_path, monkeypatch
):
    monkeypatch.setenv("PROMPTSLOT_CACHE", str(tmp_path / "cache"))
    (tmp_path / "logs.txt").write_text("weather in Zzyzx\n")
    settings = replace(tiny_settings, preset=None, epochs=25, unlabelled=str(tmp_path / "logs.txt"))
    train(corpus, tmp_path / "model", settings)
    assert ModelFolder(tmp_path / "model").preset == "distilled"
    assert found(tmp_path / "model", "weather in Oslo") == [("city", "Oslo")]
    assert not any(b"zzyzx" in file.read_bytes().lower() for file in (tmp_path / "model").iterdir())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unlabelled_messages_are_read_as_people_save_them(tmp_path, encoding):
    lines = ["café at 8", "", "/restart", json.dumps({"text": "hi", "sender": "a"}), "café at 8 "]
    (tmp_path / "logs").write_bytes("\r\n".join(lines).encode(encoding))
    assert read_unlabelled(tmp_path / "logs") == ["café at 8", "hi"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"hi\ncaf\xe9 at 8", "logs:2: .*UTF-8"),
        (b'hi\n{"said": 1}', "logs:2: expected JSON"),
        (b"", "no message"),
    ],
)
def test_a_bad_file_of_messages_is_named(tmp_path, content, message):
    (tmp_path / "logs").write_bytes(content)
    with pytest.raises(DataError, match=message):
        read_unlabelled(tmp_path / "logs")
