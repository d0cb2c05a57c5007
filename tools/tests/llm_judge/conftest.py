import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from llm_judge.judge_replies import completion


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({"path": self.path, "headers": self.headers, "body": body})
        step = self.server.script.pop(0) if self.server.script else self.server.otherwise(body)
        with suppress(OSError):
            step(self) if callable(step) else self.answer(*(step if isinstance(step, tuple) else (200, step)))

    def answer(self, status, content, headers=None):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Length": str(len(data)), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64


@pytest.fixture
def server(monkeypatch, tmp_path):
    """Plays `script`: a body, (status, body[, headers]) or a function of the handler. Then it behaves."""
    pytest.importorskip("openai")
    monkeypatch.setenv("PAB_CACHE", str(tmp_path / "cache"))
    for name in ("ENDPOINT", "MODEL", "API_KEY"):
        monkeypatch.delenv(f"PAB_JUDGE_{name}", raising=False)
    with Server(("127.0.0.1", 0), Handler) as running:
        running.script, running.requests, running.otherwise = [], [], lambda body: completion()
        running.url = f"http://127.0.0.1:{running.server_port}/v1"
        threading.Thread(target=running.serve_forever, args=(0.005,), daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def waits(monkeypatch):
    """The sleeps of OpenAI's client, which pass at once."""
    pytest.importorskip("openai")
    slept = []
    monkeypatch.setattr("openai._base_client.time", SimpleNamespace(**vars(time) | {"sleep": slept.append}))
    return slept
