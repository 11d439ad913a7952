"""Under `serve`, what went wrong is shown in the browser, until an edit mends it."""

import traceback
from collections.abc import Iterable
from wsgiref.types import StartResponse

from fieldmanual.rulebook.templating import environment


def explained(error: BaseException) -> str:
    """Bad input is a ValueError, and says all. Anything else is a fault, and needs its trace."""
    return str(error) if isinstance(error, ValueError) else "".join(traceback.format_exception(error))


def problem_page(problem: str, respond: StartResponse) -> Iterable[bytes]:
    page = environment().get_template("parts/problem.html").render(problem=problem).encode()
    respond("500 Internal Server Error", [("Content-Type", "text/html; charset=utf-8"), ("Cache-Control", "no-store")])
    return [page]
