"""The {{ }} and {% %} of other programs, in a folder that has none of ours. Each leaves its words, and no more."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property

import yaml

from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import Folder, Line, Mistake, Text
from fieldmanual.rulebook.markdown.dialects import NOTHING
from fieldmanual.rulebook.markdown.formulas import FORMULA, Formulas

SIGN_OF_OURS = re.compile(r"(?<!\\)\{\{[^{}]{0,500}?\b(chance|mean|count|cards) *\(")
_SETTINGS_FILES = {"retype.yml": ("data", ""), "mkdocs.yml": ("extra", ""), "_config.yml": ("", "site.")}
"""For each program: the key that holds its values, and what its pages put before their names."""
_INNERMOST = re.compile(r"(?<!\\)\{\{((?:(?!\{\{|\}\}|\n\n)[\s\S]){0,1000})\}\}")
_LIQUID = re.compile(
    r"\{%-? *(?:end)?(raw|include\w*|if|elsif|else|unless|for|assign|capture|highlight|hint|tabs?|link|content-ref)\b"
    r"([^%]{0,500})%\}"
)
_LIQUID_COMMENT = re.compile(r"(?s)\{%-? *comment *-?%\}.*?\{%-? *endcomment *-?%\}")
_FUNCTION = re.compile(r"(?s)\{\{\s*func \w.{0,2000}?\bend\s*\}\}")
_HOMEBREWERY_SPAN = re.compile(r"""(?s)(?:[\w#:,.%()=-]|"[^"]*")+(?: +(.*))?""")
_PRIVATE_ICON = re.compile("[\ue000-\uf8ff]|&#x[eE][\\da-fA-F]{3};")
"""A letter of that site's own font."""
_PICTURE = re.compile(r"(?i)[\w./-]{1,200}\.(?:png|jpe?g|gif|webp|svg)\b")
_LONGEST_VALUE, _DEEPEST = 1000, 3


def without_functions(text: str) -> str:
    """Those of Retype's templates, which show nothing where they are defined."""
    return _FUNCTION.sub(lambda found: "\n" * found[0].count("\n"), text)


class OtherBraces:
    def __init__(self, folder: Folder, formulas: Formulas, flaws: Flaws) -> None:
        self._folder, self._formulas, self._flaws = folder, formulas, flaws
        self.first_mistake: Mistake | None = None
        """What the first of them would be, if a later chapter shows that the folder has formulas of ours."""

    @cached_property
    def _values(self) -> dict[str, str]:
        found = {"site.baseurl": "", "site.url": ""}
        for name, (key, prefix) in _SETTINGS_FILES.items():
            with suppress(ValueError, yaml.YAMLError, RecursionError):
                settings = yaml.load(self._folder.text(name).text, yaml.BaseLoader)
                given = settings.get(key) if key and isinstance(settings, Mapping) else settings
                pairs = given.items() if isinstance(given, Mapping) else ()
                found = {prefix + each: value for each, value in pairs if isinstance(value, str)} | found
        return found

    def tell_of_blocks(self, body: Text) -> None:
        for found in re.finditer(r"(?m)^[ \t]*\{\{[^\s{}]*[ \t]*$", body.text):
            line = body.line_at(found.start())
            self.first_mistake = self.first_mistake or line.mistake("{{ is never closed on its line.")
            self._flaws.add(line, "{{ opens a block of another program’s. Its text is kept, without its style.", False)

    def without(self, body: Text) -> str:
        text = _LIQUID_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), body.text)
        text = _LIQUID.sub(lambda found: self._tag(found, Text(found.string, body.top)), text)
        # From the inside out; a value may also hold more of them.
        for _ in range(_DEEPEST):
            text = _INNERMOST.sub(lambda found: self._filled(found, Text(found.string, body.top)), text)
        return re.sub(r"(?<!\\)\{\{", lambda found: self._left(found, Text(found.string, body.top)), text)

    def _tag(self, found: re.Match[str], body: Text) -> str:
        if found[1] == "link":
            return f"/{found[2].strip()}"
        if picture := _as_a_picture(found[2]):
            return picture + "\n" * found[0].count("\n")
        complaint = f"{{% {found[1]} %}} is another program’s, and is left out."
        self._flaws.add(body.line_at(found.start()), complaint, noticeable=found[1].startswith("include"))
        return NOTHING + "\n" * found[0].count("\n")

    def _is_ours(self, source: str, line: Line) -> bool:
        try:
            self._formulas.worded(source, line)
        except Mistake as mistake:
            self.first_mistake = self.first_mistake or mistake
            return False
        return True

    def _filled(self, found: re.Match[str], body: Text) -> str:
        line, source = body.line_at(found.start()), found[1].strip()
        if FORMULA.fullmatch(found[0]) and self._is_ours(found[1], line):
            return found[0]
        if source in self._values:
            words = " ".join(_PRIVATE_ICON.sub("", self._values[source][:_LONGEST_VALUE]).split())
        elif address := re.fullmatch(r"""["']([^"']*)["'] *\| *(relative_url|absolute_url|url|prepend.*)""", source):
            words = address[1]
        elif picture := _as_a_picture(source):
            words = picture
        else:
            words, is_style = _words_in(found[1])
            shown = f"Only “{' '.join(words.split())[:40]}” is shown." if words.strip() else "It is left out."
            complaint = f"{{{{ {' '.join(source.split())[:40]} }}}} is no setting or formula of ours. {shown}"
            self._flaws.add(line, complaint, noticeable=not is_style)
        return words + "\n" * (found[0].count("\n") - words.count("\n"))

    def _left(self, found: re.Match[str], body: Text) -> str:
        line, formula = body.line_at(found.start()), FORMULA.match(body.text, found.start())
        if formula and self._is_ours(formula[1], line):
            return found[0]
        self._flaws.add(line, "{{ is never closed, and is shown as it was typed.")
        return r"\{\{"


def _as_a_picture(source: str) -> str:
    """With its caption, if it names one, as in Hugo's `figure`."""
    if not (file := _PICTURE.search(source)) or "](" in source or "url(" in source:
        return ""
    captions = [" ".join(each.split()) for each in re.findall('"([^"]*)"', source) if file[0] not in each]
    caption = max(captions, key=len, default="")
    return f"![]({file[0]})<br><i>{caption}</i>" if " " in caption else f"![{caption}]({file[0]})"


def _words_in(source: str) -> tuple[str, bool]:
    """What a reader was meant to see, as near as can be told; and whether the rest was only a style."""
    if re.match(r" *[\w.]+(\([\w, ]*\))? += ", source):
        return "", True
    if re.match(r"[ #<%]*include\b", source):
        return "", False
    if (span := _HOMEBREWERY_SPAN.fullmatch(source)) and (span[1] or re.search("[,:]", source)):
        return span[1] or "", True
    strings = [single or double for single, double in re.findall(r"""'([^']*)'|"([^"]*)\"""", source)]
    return " ".join(strings) if strings else source.strip(" <>%").partition("|")[0].strip(), False
