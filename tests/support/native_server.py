"""The program that native_engine.py starts. It prints its port. Each worker posts to a path of its own."""

import importlib
import json
from collections import defaultdict
from contextvars import Context
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from fieldmanual.play.requests import RequestHandler

# A context holds the language that a worker has learnt.
_WORKERS: dict[str, tuple[Context, RequestHandler]] = defaultdict(lambda: (Context(), RequestHandler()))


class _Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def do_POST(self) -> None:
        context, engine = _WORKERS[self.path]
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        try:
            for catalogue in message["catalogues"]:
                context.run(engine.learn, catalogue)
            if message["request"]["op"] == "render":
                importlib.import_module("fieldmanual.site.renderer")
            reply = context.run(engine.handle, json.dumps(message["request"])).encode()
        except Exception as error:
            reply = json.dumps({"fault": repr(error)}).encode()
        self.send_response(200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, format: str, *args: object) -> None:
        """Quiet."""


class _Server(ThreadingHTTPServer):
    def handle_error(self, request: object, client_address: object) -> None:
        """A closed page drops its connections, which is no news."""


if __name__ == "__main__":
    with _Server(("127.0.0.1", 0), _Handler) as server:
        print(server.server_port, flush=True)
        server.serve_forever()
