import os
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from webtools._locate import SCRIPT

NETWORK = {"allowPrivate": True, "allowHosts": ["127.0.0.1"], "proxy": False}


def soon(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.01)


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


class Handler(BaseHTTPRequestHandler):
    """`/silent` never answers. Any other path that is not in `pages` is a page that names itself."""

    def do_GET(self):
        if self.path == "/silent":
            self.server.waiting.set()
            self.rfile.read(1)
            self.server.hung_up.set()
            return
        self.server.paths.append(self.path)
        if page := self.server.pages.get(self.path.split("?")[0]):
            return self.send_page(*page)
        crossings = "".join(f"<p>Crossing {n} leaves the north quay at {n} past noon.</p>" for n in range(60))
        button = "<button onclick=\"document.title = 'Rung'\">Ring</button>"
        self.send_page(200, f"<title>Page {self.path}</title><main>{button}{crossings}</main>")

    def send_page(self, status, body, content_type="text/html; charset=utf-8"):
        self.send_response(status)
        self.send_header("content-type", content_type)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else body.encode())

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.pages, self.paths = {}, []
        self.waiting, self.hung_up = threading.Event(), threading.Event()


@pytest.fixture
def site():
    with Site() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(autouse=True)
def bridge_pid(tmp_path, monkeypatch):
    """Points the client at its own bridge, through a script that tells the id of the latest one."""
    script = tmp_path / "bridge.sh"
    script.write_text(f'#!/bin/sh\necho $$ > "$0.pid"\necho "A wrapper\'s banner"\nexec node "{SCRIPT}"\n')
    script.chmod(0o755)
    monkeypatch.setenv("WEBTOOLS_STRANDS_BIN", str(script))
    return lambda: int(Path(f"{script}.pid").read_text())
