"""The server's routes."""

import json
import logging
import time
from typing import Any

import prometheus_client
from sanic import Sanic
from sanic.exceptions import SanicException
from sanic.response import HTTPResponse, raw

from promptslot.errors import MessageError
from promptslot.server.access import guard
from promptslot.server.batching import Batcher, Metrics, QueueFull
from promptslot.server.models import Model
from promptslot.server.protocol import MAX_BODY_BYTES, Call

logger = logging.getLogger(__name__)


class Service:
    def __init__(self, model: Model, max_batch: int, max_queue: int) -> None:
        self.models = [model]  # the newest first
        self.n_in_progress = 0
        self.is_stopping = False
        self.metrics = Metrics()
        self._batcher = Batcher(max_batch, max_queue, self.metrics)

    def add(self, model: Model) -> None:
        """Keep the model before this one too, for replicas that have yet to be restarted."""
        self.models = [model, *(old for old in self.models if old.id != model.id)][:2]

    async def answer(self, body: bytes) -> HTTPResponse:
        if self.is_stopping:
            return _refusal(503, "the server is stopping")
        self.n_in_progress += 1
        try:
            call = Call.from_json(body)
            model = next((m for m in self.models if call.model in (None, m.id)), None)
            if not model:
                return _refusal(409, "it serves another model; give it this project's archive")
            parse = await self._batcher.parse(model.filler, call.request)
        except MessageError as error:
            return _refusal(400, str(error))
        except QueueFull:
            return _refusal(503, "its queue is full")
        finally:
            self.n_in_progress -= 1
        prompts = {"prompts": model.filler.filled_prompts(parse)} if call.prompts else {}
        return _json(parse.as_dict() | prompts)


def create_app(service: Service, token: str) -> Sanic:
    app = Sanic("promptslot", configure_logging=False)
    app.config.update(REQUEST_MAX_SIZE=MAX_BODY_BYTES, REQUEST_TIMEOUT=10, MOTD=False)
    guard(app, token, open_paths=["/health", "/ready"])

    @app.post("/parse")
    async def parse(request: Any) -> HTTPResponse:
        started = time.perf_counter()
        response = await service.answer(request.body)
        if response.status == 200:
            service.metrics.seconds.observe(time.perf_counter() - started)
        return response

    @app.get("/health")
    async def health(_: Any) -> HTTPResponse:
        return _json({"status": "ok"})

    @app.get("/ready")
    async def ready(_: Any) -> HTTPResponse:
        trial = await service.answer(b'{"text": "ready"}')
        ids = [model.id for model in service.models]
        return _json({"status": "ok", "models": ids}) if trial.status == 200 else trial

    @app.get("/metrics")
    async def metrics(_: Any) -> HTTPResponse:
        text = prometheus_client.generate_latest(service.metrics.registry)
        return raw(text, content_type=prometheus_client.CONTENT_TYPE_LATEST)

    @app.on_response
    async def count(request: Any, response: HTTPResponse) -> None:
        if request.path == "/parse":
            service.metrics.requests.labels(response.status).inc()

    @app.exception(Exception)
    async def failed(_: Any, error: Exception) -> HTTPResponse:
        if not isinstance(error, SanicException):
            logger.error("A request failed", exc_info=error)
            return _refusal(500, "the model failed; see the server's log")
        if error.status_code == 413:
            return _refusal(413, f"the body is longer than {MAX_BODY_BYTES:,} bytes")
        return _refusal(error.status_code or 500, str(error))

    return app


def _json(content: dict[str, Any], status: int = 200) -> HTTPResponse:
    # Sanic's own encoder would be ujson, whose versions differ on lone surrogates.
    headers = {"Retry-After": "1"} if status == 503 else None
    return HTTPResponse(json.dumps(content), status, headers, "application/json")


def _refusal(status: int, reason: str) -> HTTPResponse:
    return _json({"error": reason}, status)
