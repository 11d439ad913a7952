"""Jinja, set up once for pages, rules and artwork."""

from typing import Any

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from fieldmanual import words
from fieldmanual.publish.sources import TEMPLATES
from fieldmanual.tables import intervals


def read_yaml(name: str) -> Any:
    return yaml.load((TEMPLATES / name).read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def _unbroken(figure: object) -> str:
    """Keeps an interval on one line in a narrow column."""
    return str(figure).replace(" ± ", "\u00a0±\u00a0").replace("–", "–\u2060")


def environment(escape: bool = True) -> Environment:
    """Rule text is not escaped here, because it becomes data that each output escapes in its own way."""
    made = Environment(
        loader=FileSystemLoader(TEMPLATES),
        undefined=StrictUndefined,
        autoescape=escape,
        trim_blocks=escape,
        lstrip_blocks=escape,
    )
    for function in (words.counted, words.number, words.listed, words.sentence, words.percent, words.decimal):
        made.filters[function.__name__] = function
    made.filters |= {"mean": intervals.show_mean, "share": intervals.show_share, "unbroken": _unbroken}
    made.filters["thousands"] = "{:,}".format
    made.globals["shapes"] = read_yaml("art/shapes.yml")
    return made
