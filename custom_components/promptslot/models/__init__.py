"""The kinds of model, behind the interface `Model`.

Each kind of network is a folder. Its `model.py` lays out the inputs and turns the outputs into span
scores, in any runtime. Its `network.py` holds the PyTorch module, with its initialisation and loss;
serving on a CPU runs that module's ONNX graphs, and never imports it.
"""

from collections.abc import Callable

from promptslot.folder import FIRST_STAGE, TOKENIZER, ModelFolder
from promptslot.models.backbone import Backbone
from promptslot.models.base import Model, NetworkModel
from promptslot.models.cascade import Cascade
from promptslot.models.gpt2.model import Gpt2Model
from promptslot.models.quick.model import QuickModel
from promptslot.models.reader.model import ReaderModel
from promptslot.runtimes import Runtime
from promptslot.schema import Schema
from promptslot.tokenizer import WordTokenizer

MODELS: dict[str, type[NetworkModel]] = {  # by preset
    "quick": QuickModel,
    "distilled": QuickModel,
    "reader": ReaderModel,
    "gpt2": Gpt2Model,
}


def load_model(folder: ModelFolder, runtime_of: Callable[[ModelFolder], Runtime]) -> Model:
    def load(own: ModelFolder, tokenizer: WordTokenizer | None = None) -> NetworkModel:
        schema, style = Schema.from_dict(own.config["schema"]), own.config["settings"]["style"]
        backbone = Backbone.from_folder(own, tokenizer)
        return MODELS[own.preset](runtime_of(own), backbone, schema, style)

    model, first = load(folder), folder.part(FIRST_STAGE)
    if not first:
        return model
    is_shared = first.config["files"][TOKENIZER] == folder.config["files"][TOKENIZER]
    return Cascade(load(first, model.tokenizer if is_shared else None), model)
