"""Everything about a training run that can be decided before it starts, the preset among it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from promptslot.errors import DataError, ModelError
from promptslot.extension import refuse_misspelt
from promptslot.folder import FIRST_STAGE, ModelFolder, is_model
from promptslot.gazetteers import Gazetteers
from promptslot.models import MODELS
from promptslot.prompts import Prompts
from promptslot_training.cache import cache_key
from promptslot_training.data.corpus import Corpus
from promptslot_training.data.unlabelled import read_unlabelled
from promptslot_training.recipes import (
    ENGLISH_ENCODER,
    FOR_UNLABELLED,
    MULTILINGUAL_ENCODER,
    RECIPES,
    WITHOUT_SLOTS,
    default_presets,
)
from promptslot_training.sampling.gazetteers import build_gazetteers
from promptslot_training.sampling.language import guess_language
from promptslot_training.sampling.missing_labels import samples_of
from promptslot_training.sampling.sample import Sample
from promptslot_training.sampling.sampler import Sampler
from promptslot_training.settings import MAX_LAYERS, NO_ENCODER, Settings
from promptslot_training.workload import classifier_work, network_work

MAX_INTENTS = 2_000
MAX_BLANKS = 5_000
_MOST_CASCADE_BLANKS = 60  # of one intent; each may cost a sequence for every message
_MOST_CASCADE_WORK = 8_000_000  # a quarter of an hour on two cores with bf16


@dataclass(frozen=True)
class WarmStart:
    """A model to train further, and the share of the usual epochs to spend on that."""

    folder: ModelFolder
    epoch_fraction: float = 1.0


@dataclass(frozen=True)
class Dataset:
    """A project's data, which every network of a run learns from."""

    examples: list[Sample]
    listed: dict[str, list[str]]  # by entity, values that may stand in for annotated ones
    gazetteers: Gazetteers
    prompts: Prompts

    def sampler(self, settings: Settings, pseudo_labelled: Sequence[Sample] = ()) -> Sampler:
        return Sampler(self.examples, self.listed, self.prompts, settings, pseudo_labelled)


@dataclass(frozen=True)
class Plan:
    """How one network is trained, with the plans of the models that have to be trained first."""

    data: Dataset
    settings: Settings  # with nothing left open
    sampler: Sampler
    initial: ModelFolder | None  # one of our models to start from, in place of the backbone
    unlabelled: Sequence[str] = ()
    first_stage: "Plan | None" = None
    teacher: "Plan | None" = None
    student: "Plan | None" = None  # whose model takes the place of `initial`
    sentence_encoder: str | None = None  # of the intent classifier, if the model has one

    @property
    def needs_network(self) -> bool:
        """Not if the classifier names the intent, and no slot can ever be filled."""
        assert self.settings.preset
        takes_slots = MODELS[self.settings.preset].reads_prompts
        return bool(
            self.sampler.schema.blanks or takes_slots or self.teacher or not self.sentence_encoder
        )

    @property
    def sources(self) -> list[str]:
        """The pretrained models that it starts from."""
        backbone = self.settings.backbone if self.needs_network else None
        return [name for name in (backbone, self.sentence_encoder) if name]

    @property
    def prerequisites(self) -> list["Plan"]:
        """In the order of their training."""
        return [plan for plan in (self.first_stage, self.teacher, self.student) if plan]

    @cached_property
    def network_work(self) -> float:
        return network_work(self.sampler, self.settings) if self.needs_network else 0

    @property
    def classifier_work(self) -> float:
        return classifier_work(self.data.examples) if self.sentence_encoder else 0

    @property
    def work(self) -> float:
        """Of the whole run, in the units of `workload`."""
        before = sum(plan.work for plan in self.prerequisites)
        return before + self.network_work + self.classifier_work

    @cached_property
    def key(self) -> str:
        return cache_key(
            self.data.examples,
            self.data.listed,
            self.data.gazetteers.to_json(),
            self.sampler.schema.as_dict(),
            replace(self.settings, device="auto"),
            self.initial and self.initial.config["files"],
            [plan and plan.key for plan in (self.first_stage, self.teacher, self.student)],
            self.sentence_encoder,
            paths=self.settings.paths(),
        )


def make_plan(
    corpus: Corpus,
    settings: Settings,
    prompts: Prompts | None = None,
    warm_start: WarmStart | None = None,
) -> Plan:
    """The order of the examples, and repeats among them, make no difference."""
    if not (examples := samples_of(corpus)):
        raise DataError("there are no examples to train on")
    settings = replace(settings, language=settings.language or guess_language(examples))
    data = Dataset(
        examples, *build_gazetteers(corpus, examples, settings.is_english), prompts or {}
    )
    usual = ENGLISH_ENCODER if settings.is_english else MULTILINGUAL_ENCODER
    encoder = (
        None if settings.sentence_encoder == NO_ENCODER else settings.sentence_encoder or usual
    )
    has_slots = prompts or any(example.slots for example in examples)
    if encoder and not (has_slots or settings.preset or settings.backbone or settings.unlabelled):
        settings = replace(settings, preset=WITHOUT_SLOTS)
    plan = replace(_plan(data, settings, warm_start), sentence_encoder=encoder)
    schema = plan.sampler.schema
    if len(schema.intents) > MAX_INTENTS or len(schema.blanks) > MAX_BLANKS:
        raise DataError(
            f"the data has {len(schema.intents):,} intents and {len(schema.blanks):,} intent-slot"
            f" pairs; the limits are {MAX_INTENTS:,} and {MAX_BLANKS:,}"
        )
    refuse_misspelt(schema, data.prompts)
    return plan


@contextmanager
def needing_torch() -> Iterator[None]:
    """Most planning needs only the core package; training needs the `train` extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModelError(f"training needs {error.name}: install promptslot[train]") from error


def _plan(data: Dataset, given: Settings, warm_start: WarmStart | None) -> Plan:
    """The most accurate of the candidates that fits, or else the quickest."""
    settings, initial = _starting_point(given, warm_start)
    options = list(_candidates(settings, len(data.examples), initial))
    for option in options:
        assert option.epochs
        fraction = warm_start.epoch_fraction if warm_start else 1
        chosen = replace(option, epochs=option.epochs * fraction)
        plan = Plan(data, chosen, data.sampler(chosen), initial)
        plan = _with_prerequisites(plan, given, warm_start)
        if option is options[-1] or _fits(plan):
            break
    return plan


def _with_prerequisites(plan: Plan, given: Settings, warm_start: WarmStart | None) -> Plan:
    """The models that a recipe calls for take the settings that were given, but for the layers."""
    own, recipe = plan.settings, plan.sampler.recipe
    given = replace(given, layers=None, unlabelled=None, sentence_encoder=NO_ENCODER)
    part = warm_start and warm_start.folder.part(FIRST_STAGE)
    warm_part = replace(warm_start, folder=part) if warm_start and part else None
    if recipe.first_stage:
        first = replace(given, preset=recipe.first_stage)
        if not (given.backbone and is_model(given.backbone)):  # both stages have one backbone
            layers, rate = own.layers or MAX_LAYERS, own.learning_rate
            first = replace(first, backbone=own.backbone, layers=layers, learning_rate=rate)
        plan = replace(plan, first_stage=_plan(plan.data, first, warm_part))
    if recipe.teacher:
        unlabelled = read_unlabelled(Path(own.unlabelled)) if own.unlabelled else []
        teacher = _plan(plan.data, replace(given, preset=recipe.teacher), warm_part)
        plan = replace(plan, teacher=teacher, unlabelled=unlabelled)
    if recipe.student and (not plan.initial or plan.initial.part(FIRST_STAGE)):
        student = replace(given, preset=recipe.student, layers=own.layers)
        plan = replace(plan, student=_plan(plan.data, student, warm_part))
    return plan


def _starting_point(
    settings: Settings, warm_start: WarmStart | None
) -> tuple[Settings, ModelFolder | None]:
    """Which of our own models to start from, if any, and the settings that go with it."""
    if warm_start and warm_start.folder.has_network:
        stored = warm_start.folder.config["settings"]
        kept = {key: stored[key] for key in ("preset", "backbone", "layers", "style")}
        return replace(settings, **kept), warm_start.folder
    if not (settings.backbone and is_model(settings.backbone)):
        return settings, None
    folder = ModelFolder(settings.backbone)
    if not folder.has_network:
        raise ModelError(f"the model in {folder.path} fills no slots, so it cannot be a backbone")
    part = folder.part(FIRST_STAGE)
    if part and part.preset == settings.preset:
        return settings, part
    first_stage = settings.preset and RECIPES[settings.preset].first_stage
    if first_stage and MODELS[first_stage] is MODELS[folder.preset]:  # it starts that stage alone
        return replace(settings, backbone=None), None
    return settings, folder


def _candidates(
    settings: Settings, n_examples: int, initial: ModelFolder | None
) -> Iterator[Settings]:
    """Complete settings, from the most accurate to the quickest."""
    preset = settings.preset or (FOR_UNLABELLED if settings.unlabelled else None)
    if initial:
        alike = RECIPES[initial.preset].student or initial.preset
        preset = preset or alike
        if preset in (alike, initial.preset):
            stored = initial.config["settings"]
            layers, style = settings.layers or stored["layers"], settings.style or stored["style"]
            settings = replace(settings, layers=layers, style=style)
    *better, last = (
        [preset] if preset else default_presets(_architecture(settings), settings.is_english)
    )
    for name in better:
        usual = _complete(settings, name, n_examples)
        yield usual
        assert usual.epochs
        for share in () if settings.epochs else (0.8, 0.6, 0.4):
            if usual.epochs * share >= 1:
                yield replace(usual, epochs=round(usual.epochs * share, 1))
    yield _complete(settings, last, n_examples)


def _complete(settings: Settings, preset: str, n_examples: int) -> Settings:
    recipe = RECIPES[preset]
    default = recipe.english if settings.is_english else recipe.multilingual
    if not (default or settings.backbone):
        raise DataError(
            f"the preset '{preset}' has a backbone for English only; give one for the"
            " data's language, or set the language to 'en'"
        )
    name, layers = default or recipe.english
    is_usual = (settings.backbone or name) == recipe.english.name
    return replace(
        settings,
        preset=preset,
        backbone=settings.backbone or name,
        layers=settings.layers or (None if settings.backbone and recipe.all_layers else layers),
        epochs=settings.epochs or recipe.epochs_for(n_examples, is_usual),
        learning_rate=settings.learning_rate or recipe.learning_rate,
        batch_size=settings.batch_size or recipe.batch_size,
        style=settings.style or recipe.style,
    )


def _fits(plan: Plan) -> bool:
    """Whether a cascade would train within the time allowed, and answer soon enough."""
    schema = plan.sampler.schema
    n_blanks = max(len(schema.blanks_to_fill(intent)) for intent in schema.intents)
    return n_blanks <= _MOST_CASCADE_BLANKS and plan.work <= _MOST_CASCADE_WORK


def _architecture(settings: Settings) -> str | None:
    if not settings.backbone:
        return None
    with needing_torch():
        from promptslot_training.finetuning.pretrained import architecture_of
    return architecture_of(settings.backbone)
