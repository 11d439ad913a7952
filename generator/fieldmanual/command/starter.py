"""`fieldmanual new`."""

import json
from pathlib import Path

from fieldmanual.edition.game_folder import RULES_FILE, title_from
from fieldmanual.files.paths import TEMPLATES
from fieldmanual.games.own_modules import CODE_FILE


def write_starter(folder: Path, playable: bool = False, cards: bool = False) -> list[Path]:
    """Nothing that is there already is touched."""
    if folder.exists() and (not folder.is_dir() or any(not each.name.startswith(".") for each in folder.iterdir())):
        raise ValueError(f"{folder} already exists and is not an empty folder. Choose another name.")
    title = json.dumps(title_from(folder.resolve().name), ensure_ascii=False)
    folder.mkdir(parents=True, exist_ok=True)
    names = [RULES_FILE, *(["cards.csv"] if cards else []), *([CODE_FILE] if playable else [])]
    starter = TEMPLATES / "starter" / ("cards" if cards else "")
    for name in names:
        text = (starter / name).read_text(encoding="utf-8")
        (folder / name).write_text(text.replace("$title", title), encoding="utf-8")
    return [folder / name for name in names]
