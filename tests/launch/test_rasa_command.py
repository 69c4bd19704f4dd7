"""Rasa's own commands, with promptslot's defaults."""

import json
import time
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from promptslot_rasa.launch import environment
from promptslot_rasa.launch.action_server import is_healthy

RASA = "promptslot-rasa"


def test_both_servers_take_loopback_and_a_bad_upload_does_no_harm(tiny, terminal, post):
    port = environment.free_port()
    (tiny / "endpoints.yml").write_text(f"action_endpoint:\n  url: http://127.0.0.1:{port}/webhook")
    actions = terminal(RASA, "run", "actions", "--port", port, cwd=tiny)
    server = terminal(RASA, "run", "--enable-api", cwd=tiny)
    actions.expect("up and running")
    while not is_healthy(port):  # rasa_sdk says so before it listens
        assert actions.isalive()
        time.sleep(0.05)
    url = server.wait_for_url()
    assert "Warning" not in actions.before + server.before

    body = json.dumps({"model_file": str(tiny / "domain.yml")}).encode()
    upload = Request(url.replace("webhooks/rest/webhook", "model"), body, method="PUT")
    with pytest.raises(HTTPError):
        build_opener(ProxyHandler({})).open(upload, timeout=60)
    assert post(url, "which shop") == ["This is a shop with no name."]
    assert [address.ip for address in actions.addresses() + server.addresses()] == ["127.0.0.1"] * 2


def test_a_busy_usual_port_gives_way_to_another(busy_port, monkeypatch, capsys):
    monkeypatch.setattr(environment, "RASA_PORT", busy_port)
    port = environment.server_port(None)
    assert port != busy_port
    assert capsys.readouterr().err == f"Port {busy_port} is in use; taking {port}.\n"
