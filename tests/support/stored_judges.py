"""Judges that were fitted in full, for the examples' two-player games. Each is named by its engine's fingerprint."""

from pathlib import Path

from fieldmanual.game_code import judges
from fieldmanual.games.referee import Design

FOLDER = Path(__file__).parents[1] / "judged/stored"
EXAMPLES = ("pig", "storm-coast")


def path_for(design: Design) -> Path:
    return FOLDER / f"{design.id}.{judges.fingerprint(design)}"


def put_in_the_cache() -> None:
    for path in FOLDER.iterdir():
        task = judges.task_for(Design("", "", {}), 2)
        judges.keep(judges.key_for(path.suffix[1:], task), path.read_bytes())
