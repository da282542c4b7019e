"""A web site on loopback, which stands in for any outside one."""

import threading
from contextlib import suppress
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Reply(NamedTuple):
    body: str | bytes = ""
    status: int = 200
    headers: tuple = ()
    delay: float = 0
    trickle: float = 0  # seconds between headers


def rss(*items):
    """A feed of these titles and descriptions."""
    listed = "".join(
        f"<item><title>{escape(title)}</title><description>{escape(body)}</description></item>"
        for title, body in items
    )
    return f'<rss version="2.0"><channel><title>Quotations</title>{listed}</channel></rss>'


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        reply = self.server.pages.get(self.path, Reply(status=404))
        threading.Event().wait(reply.delay)
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        with suppress(OSError):
            self.send_response(reply.status)
            for name, value in (("Content-Length", len(body)), *reply.headers):
                self.send_header(name, value)
                self.flush_headers()
                threading.Event().wait(reply.trickle)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


class MockSite(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.pages = {}
        self.requests = []
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
