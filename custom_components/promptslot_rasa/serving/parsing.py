"""Parsing a long message in a thread, while the event loop answers other people.

Only our extractor moves there. Other components, such as Rasa's CRF, are not safe in two threads.
"""

import asyncio
import copy
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import greenback
from rasa.core.processor import MessageProcessor
from rasa.engine.graph import GraphNode

from promptslot.server.batching import LONG_CHARACTERS, politely

_thread = ThreadPoolExecutor(1, "long-messages")


def processor_for(text: str | None, processor: MessageProcessor) -> MessageProcessor:
    """The processor that should parse `text`, which must be called inside a greenback portal."""
    if len(text or "") <= LONG_CHARACTERS:
        return processor
    processor = copy.copy(processor)
    runner = processor.graph_runner = copy.copy(processor.graph_runner)
    runner._instantiated_nodes = {
        name: partial(_in_thread, node) if _is_ours(node) else node
        for name, node in runner._instantiated_nodes.items()
    }
    return processor


def _is_ours(node: GraphNode) -> bool:
    return any(kind.__name__ == "PromptedExtractor" for kind in node._component_class.__mro__)


def _in_thread(node: GraphNode, *inputs: Any) -> Any:
    loop = asyncio.get_running_loop()
    return greenback.await_(loop.run_in_executor(_thread, politely, node, *inputs))
