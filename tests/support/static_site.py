"""A plain static host, and the static site in one browser, standing in for a `Site`."""

import base64
import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import httpx

# A folder that scripts/build-site has written.
BUILT = os.environ.get("STATIC_SITE")
# Between them, these need every model and index.
EVERY_TOOL = (
    "/api/cryptic?clue=Sailor+to+obtain+goal+(6)",
    "/api/cryptic?clue=Reportedly+a+boat+race+(4)&hint=2",
    "/api/clue?text=Cut+off+by+awkward+downside+(8)",
    "/api/anagram?letters=conversation&next=true&clue=talk",
    "/api/match?pattern=p%3Fzzle&clue=riddle",
    "/api/match?pattern=p.z%2Ble&regex=true&limit=1",
    "/api/match?pattern=8:A;~A&variables=true",
    "/api/related?word=thyme",
    "/api/check?word=recieve",
    "/api/unjumble?scrambles=RFOLO:1,2,3,4&lengths=4",
    "/api/wheel?letters=triangles&no_plurals=true",
    "/api/rack?letters=quiz%3Fed",
    "/api/boggle?rows=team+sirn",
    "/api/ladder?start=dirt&end=gold",
    "/api/pie?groups=suoh+lbat+nrago+zulpz",
    "/api/jumble?seed=1",
    "/api/codeword?grid=3,1,20/1,0,5/18,21,14&known=3%3DC",
    "/api/codeword/generate?seed=1",
    "/api/decrypt?text=Gtp+phfql+epffl+shagu+exf+rxjxml,+pzdpig+gtp+dhighar.&limit=1",
    "/api/decrypt?text=GTPPHFQLEPFFLSHAGUEXFRXJXMLPZDPIGGTPDHIGHAR&limit=1",
    "/api/decode?pattern=H*11***22",
    "/api/logic/generate?seed=1",
    "/api/permute?letters=dad",
    "/api/evolve?letters=zuqi&seed=1",
    "/api/anagram?letters=william+shakespeare&count=true",
)
_FETCH = """async ([address, method, headers, body]) => {
    const bytes = body ? Uint8Array.fromBase64(body) : undefined;
    const reply = await fetch(address, {method, headers, body: bytes});
    return [reply.status, [...reply.headers], (await reply.bytes()).toBase64()];
}"""


class _Files(SimpleHTTPRequestHandler):
    def send_head(self):
        if not self.server.is_up or not self.path.startswith(self.server.root):
            self.close_connection = True
            return None
        return super().send_head()

    def translate_path(self, path):
        self.directory = self.server.folder
        return super().translate_path(path.removeprefix(self.server.root))

    def copyfile(self, source, outputfile):
        self.server.sent.append((self.path, os.fstat(source.fileno()).st_size))
        super().copyfile(source, outputfile)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """It sends no special header, compresses nothing, and has no page for what is missing."""

    def __init__(self, folder, root=""):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder, self.root, self.sent, self.is_up = str(folder), root, [], True
        self.address = f"http://127.0.0.1:{self.server_port}{root}"
        threading.Thread(target=partial(self.serve_forever, 0.05), daemon=True).start()

    def handle_error(self, *_):
        """A browser may hang up at any time."""

    def __exit__(self, *exception):
        self.shutdown()
        super().__exit__(*exception)


def client_in(page, address):
    """Its requests are made by a page, so they go to that page's worker."""

    def send(request):
        headers = {k: v for k, v in request.headers.items() if k.startswith(("content-t", "x-"))}
        given = [
            str(request.url),
            request.method,
            headers,
            base64.b64encode(request.read()).decode(),
        ]
        status, headers, body = page.evaluate(_FETCH, given)
        return httpx.Response(
            status, headers=[*map(tuple, headers)], content=base64.b64decode(body)
        )

    return httpx.Client(base_url=address, transport=httpx.MockTransport(send))
