"""The words of templates/search.yml, as messages."""

from fieldmanual.files.paths import TEMPLATES
from fieldmanual.rulebook.templating import read_yaml


def word_lists() -> list[tuple[str, str]]:
    """The messages of search.yml, each after its context: the words to ignore, then each group that means the same."""
    words = read_yaml(TEMPLATES / "search.yml")
    groups = (("list: words alike", "; ".join(group)) for group in words["alike"])
    return [("list: words to ignore", "; ".join(words["ignored"].split())), *groups]


def page_questions() -> dict[str, tuple[str, str]]:
    """Likewise, by page: what a player might ask to find it."""
    pages = read_yaml(TEMPLATES / "search.yml")["pages"]
    return {page: ("list: questions", "; ".join(asked)) for page, asked in pages.items()}
