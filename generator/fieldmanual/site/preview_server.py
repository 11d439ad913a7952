"""What `fieldmanual serve` adds to MkDocs' server: problems in the browser, and PDFs and languages on demand."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from threading import Lock
from wsgiref.types import StartResponse, WSGIEnvironment

from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer

from fieldmanual.files.paths import BUILTIN, EXAMPLES, TEMPLATES
from fieldmanual.site.background_fitting import BackgroundFitting
from fieldmanual.site.background_pdfs import BackgroundPdfs
from fieldmanual.site.problem_page import explained, problem_page
from fieldmanual.text.language import Language


class PreviewServer:
    def __init__(self, report: Callable[[str], object]) -> None:
        self._report, self._building, self._problem = report, Lock(), ""
        self.pdfs = BackgroundPdfs(report)
        self.fitting = BackgroundFitting()
        self.watched: list[str] = []
        """An edit may name another folder or logo."""
        self.refusal = ""
        """Why the latest build failed. MkDocs logs the cause, and raises only that it has given up."""
        self._visited: set[str] = set()
        self._skipped: set[str] = set()

    def languages_to_skip(self, languages: Sequence[Language]) -> set[str]:
        """A language other than the first is built once it has been asked for, so that edits show sooner."""
        self._skipped = {language.code for language in languages[1:]} - self._visited
        return self._skipped

    def take_over(self, server: LiveReloadServer, build: Callable[[], object]) -> None:
        self._server, self._build = server, build
        server.builder = self._rebuild
        server.set_app(self._answer)
        self._watch()

    def _watch(self) -> None:
        for path in map(str, (TEMPLATES, EXAMPLES, BUILTIN, self.fitting.signal, *self.watched)):
            if path and Path(path).exists():
                self._server.watch(path)

    def _rebuild(self) -> None:
        """If this raised, MkDocs would hold every request until a build succeeded."""
        self.refusal = ""
        try:
            with self._building:
                self._build()
            self._problem = ""
        except (Exception, Abort) as error:
            self._problem = self.refusal or explained(error)
            if not self.refusal:
                self._report(self._problem)
        self._watch()

    def _answer(self, request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        path = request["PATH_INFO"]
        if (code := path.split("/")[1]) in self._skipped:
            self._visited.add(code)
            self._rebuild()
        if self._problem and not path.startswith("/livereload/"):
            return problem_page(self._problem, respond)
        if "/print/" in path:
            self.pdfs.wait()
            if self.pdfs.problem:
                return problem_page(self.pdfs.problem, respond)
        return self._server.serve_request(request, respond)
