"""`fieldmanual build` and `fieldmanual serve`."""

import logging
import logging.handlers
import os
from collections.abc import Sequence
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.commands.serve import serve
from mkdocs.config import load_config
from mkdocs.exceptions import Abort, MkDocsException

from fieldmanual.edition.edition import Edition, parse_offset
from fieldmanual.files.paths import PACKAGE, ROOT
from fieldmanual.site.out_folder import replacing, resolved

_CONFIG = str(ROOT / "mkdocs.yml")


def _prepare(rules: Path | None, games: Sequence[Path], back_offset: str, level: int) -> None:
    """mkdocs.yml reads these variables, so plain `mkdocs` takes house rules the same way."""
    os.environ |= {"FIELDMANUAL_RULES": str(rules.resolve()) if rules else "", "FIELDMANUAL_BACK_OFFSET": back_offset}
    os.environ["FIELDMANUAL_FOLDERS"] = "\n".join(str(folder.absolute()) for folder in games)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs").setLevel(level)


def build_edition(out: Path, rules: Path | None, strict: bool, back_offset: str, games: Sequence[Path]) -> Edition:
    """`games` are designers' folders. Without `rules`, the site has those alone."""
    right, down = parse_offset(back_offset)
    if any(resolved(out).is_relative_to(source) for source in (ROOT / "docs", ROOT / "templates", PACKAGE)):
        raise ValueError(f"{out} is among the site's sources; build somewhere else.")
    _prepare(rules, games, f"{right} mm, {down} mm", logging.WARNING)
    log, heard = logging.getLogger("mkdocs"), logging.handlers.BufferingHandler(10_000)
    log.addHandler(heard)
    log.propagate = False
    try:
        with replacing(out) as staging:
            config = load_config(_CONFIG, site_dir=str(staging), strict=strict)
            config.plugins.on_startup(command="build", dirty=False)
            try:
                build(config)
            finally:
                config.plugins.on_shutdown()
    except (Abort, MkDocsException) as error:
        # MkDocs logs the cause, and raises only that it has given up.
        cause = max(heard.buffer, key=lambda record: record.levelno).getMessage() if heard.buffer else error.message
        raise ValueError(f"The build failed, and changed nothing. {cause.removeprefix('fieldmanual: ')}") from None
    except OSError as error:
        raise ValueError(f"Cannot write {error.filename or out}: {error.strerror}.") from None
    finally:
        log.removeHandler(heard)
        log.propagate = True
    for record in heard.buffer:
        log.handle(record)
    edition: Edition = config.plugins["fieldmanual"].edition  # type: ignore[attr-defined]
    return edition


def serve_site(rules: Path | None, port: int, games: Sequence[Path] = ()) -> None:
    if not 1 <= port <= 65535:
        raise ValueError(f"--port must be from 1 to 65535, not {port}.")
    _prepare(rules, games, "0,0", logging.INFO)
    try:
        # Not `watch_theme`, which would poll Material's 14,000 icons. The plugin watches our part of the theme.
        serve(_CONFIG, dev_addr=f"127.0.0.1:{port}")
    except (Abort, MkDocsException) as error:
        raise ValueError(error.message) from None
    except OSError as error:
        raise ValueError(f"Cannot serve on port {port}: {error.strerror}.") from None
