"""Pools of values that Faker draws: names, addresses and codes."""

import random
from collections.abc import Callable

from faker import Faker

from promptslot_training.sampling.pools.generated import POOL_SIZE

_ENGLISH = ["en_US", "en_GB"]
_ELSEWHERE = ["en_IN", "en_IE", "en_NG", "de_DE", "es_MX", "fr_FR", "it_IT", "pl_PL"]


def faked_values(seed: int) -> dict[str, list[str]]:
    rng = random.Random(seed)
    anywhere, english = (
        Faker(own, use_weighting=False) for own in (_ENGLISH + _ELSEWHERE, _ENGLISH)
    )
    for faker in (anywhere, english):
        faker.seed_instance(rng.getrandbits(32))

    def fake(kind: str, locales: Faker = english) -> Callable[[], str]:
        return lambda: " ".join(getattr(rng.choice(locales.factories), kind)().split())

    def shaped(*shapes: str) -> Callable[[], str]:
        return lambda: english.factories[0].bothify(rng.choice(shapes)).upper()

    first, last = fake("first_name", anywhere), fake("last_name", anywhere)

    def person() -> str:
        starts = (first(), first(), first(), f"{first()} {first()}", "Mr", "Mrs", "Dr")
        return f"{rng.choice(starts)} {last()}"

    generators = {
        "first_name": first,
        "last_name": last,
        "person": person,
        **{kind: fake(kind) for kind in ("company", "street_address", "postcode", "file_name")},
        "username": fake("user_name"),
        "street": fake("street_name"),
        "email": fake("free_email"),
        "phone": fake("phone_number"),
        "url": fake("url"),
        "code": shaped("??-####", "???###", "?#####", "??#?#?", "???-##-###", "??####??", "?##"),
        "digits": shaped("####", "#####", "######", "########", "##########", "#### ####"),
    }
    return {name: [draw() for _ in range(POOL_SIZE)] for name, draw in generators.items()}
