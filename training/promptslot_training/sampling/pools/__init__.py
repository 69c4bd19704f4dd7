"""Pools of common English values, such as towns, dishes and dates, and which suit an entity."""

import math
import random
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

import yaml

from promptslot.gazetteers import key_of
from promptslot.prompts import as_words
from promptslot_training.sampling.pools.generated import generated_values

_LEAST_SHARE, _LEAST_HITS = 0.1, 2  # of an entity's distinct values, that a pool must hold
# Names are too many for a project's few to be in a pool, so they go by what the entity is called.
_CALLED = {
    "city": "city town destination origin",
    "country": "country",
    "performer": "artist singer band musician performer",
    "title": "song track album movie film book",
    "venue_name": "restaurant venue bar cafe hotel",
    "shop_name": "shop store merchant vendor retailer",
    "landmark": "landmark poi attraction sight",
    "dish": "dish meal recipe",
    "music_genre": "genre",
    "story_genre": "genre",
}


@cache
def common_pools() -> dict[str, list[str]]:
    return generated_values(random.Random(0)) | _written_pools()


def telling_values(pools: Sequence[str]) -> list[str]:
    """Those that are likely to be a value wherever they stand, as a town is and a title is not."""
    telling = (pool for pool in pools if pool != "title" and not pool.endswith("_text"))
    return [value for pool in telling for value in _written_pools().get(pool, ())]


def pools_holding(values: Collection[str]) -> list[str]:
    """Those that are the likeliest source of a good share of these values."""
    distinct = {value.lower() for value in values}
    held = [_index()[shape] for shape in map(_shape, distinct) if shape in _index()]
    likelihoods: dict[str, float] = defaultdict(float)
    for chances in held:
        for pool, chance in chances.items():
            likelihoods[pool] += math.log(1e6 * chance)
    votes = Counter(max(chances, key=likelihoods.__getitem__) for chances in held)
    least = max(_LEAST_HITS, _LEAST_SHARE * len(distinct))
    pools = sorted(pool for pool, count in votes.items() if count >= least)
    if sum(votes[pool] for pool in pools) < 2 * _LEAST_SHARE * len(distinct):
        return []
    return sorted({*pools, "date_and_time"}) if {"date", "time"} <= set(pools) else pools


def pools_called(entity: str, has_long_values: bool) -> list[str]:
    """By the last word of its name, so `home_town_name` is a town and `hotel_type` no hotel."""
    called = as_words(entity)
    last = called.removesuffix(" name").rpartition(" ")[2]
    pools = [pool for pool, names in _CALLED.items() if last in names.split()]
    return pools or ["title"] * (has_long_values and called.endswith((" name", "title")))


@cache
def _written_pools() -> dict[str, list[str]]:
    paths = sorted(Path(__file__).parent.glob("*.yml"))
    files = (yaml.load(path.read_bytes(), Loader=yaml.CBaseLoader) for path in paths)
    return {name: values for pools in files for name, values in pools.items()}


@cache
def _index() -> dict[str, dict[str, float]]:
    """For each value's shape, its chance in each pool that holds it."""
    index: dict[str, dict[str, float]] = defaultdict(dict)
    for pool, values in common_pools().items():
        for shape, count in Counter(map(_shape, values)).items():
            index[shape][pool] = count / len(values)
    return dict(index)


def _shape(value: str) -> str:
    return re.sub(r"\d", "0", key_of(value))
