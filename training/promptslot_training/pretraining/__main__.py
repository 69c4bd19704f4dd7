"""python -m promptslot_training.pretraining: rebuild the weights that the package ships."""

import argparse
import shutil
import sys
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from promptslot.errors import PromptslotError
from promptslot_training.cache import cache_entry, cache_key
from promptslot_training.finetuning.delta import SHIPPED, write_delta
from promptslot_training.finetuning.pretrained import from_hub
from promptslot_training.pretraining.batches import Batches
from promptslot_training.pretraining.faked import faked_values
from promptslot_training.pretraining.trades import read_trades
from promptslot_training.pretraining.training import Pretraining, pretrain
from promptslot_training.recipes import RECIPES
from promptslot_training.sampling.pools import common_pools


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    usual = Pretraining(*RECIPES["quick"].english)
    parser.add_argument("--out", type=Path, default=SHIPPED)
    for name, default in asdict(usual).items():
        option = f"--{name.replace('_', '-')}"
        parser.add_argument(option, type=type(default), default=default, help=f"default: {default}")
    given = vars(parser.parse_args(argv))
    out = given.pop("out")
    try:
        rebuild(Pretraining(**given), out)
    except (PromptslotError, OSError) as error:
        sys.exit(f"pretraining: {error}")


def rebuild(settings: Pretraining, out: Path) -> None:
    """A run that was stopped goes on from its checkpoint."""
    pools = faked_values(settings.seed) | common_pools()
    batches = Batches(read_trades(list(pools)), pools)
    key = cache_key(replace(settings, device="auto"), paths=[Path(__file__).parent])
    with cache_entry("checkpoints", key) as checkpoint:
        backbone, weights = from_hub(settings.backbone, settings.layers)
        write_delta(out, weights, pretrain(backbone, weights, batches, settings, checkpoint))
        shutil.rmtree(checkpoint, ignore_errors=True)


if __name__ == "__main__":
    main()
