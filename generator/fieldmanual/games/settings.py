"""How a game declares a setting: its default, its limits and its words, all in one place."""

from collections.abc import Iterator, Mapping
from dataclasses import Field, field, fields, is_dataclass
from typing import ClassVar, NamedTuple, Protocol, TypeVar

from fieldmanual.text.language import _, filled, ngettext
from fieldmanual.text.words import listed, number, quoted

_Value = TypeVar("_Value", int, str)
OTHER = "other"
"""In a setting's sentences, any value that has none of its own."""


class _Dataclass(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Field[object]]]


class Setting(NamedTuple):
    label: str
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()
    says: Mapping[int | str, str] = {}
    """A sentence for each value, in English. `{count}` is the value; `{number}` and `{figure}` are older names."""
    needs: str = ""
    """Another setting of the same game. While that is 0, nobody could notice this one."""

    def say(self, value: int | str) -> str:
        """Empty if it has no sentence."""
        holes = {"number": number(value), "figure": value} if isinstance(value, int) else {}
        if isinstance(value, int) and {1, OTHER} <= self.says.keys() and (value == 1 or value not in self.says):
            return ngettext(self.says[1], self.says[OTHER], value, **holes)
        return _(self.says.get(value) or self.says.get(OTHER, ""), count=value, **holes)


def by_number(one: str, other: str) -> dict[int | str, str]:
    """A setting's sentences, which a catalogue lists as the forms of one message."""
    return {1: one, OTHER: other}


class SettingError(ValueError):
    """A file's writer knows a setting by its key, and a player by its label.

    The key also finds the line of the file. `subject` stands for it in the message, where that reads better.
    """

    def __init__(self, key: str, complaint: str, for_players: str = "", *, label: str = "", subject: str = "") -> None:
        super().__init__(subject or key, complaint)
        self.key, self.complaint = key, complaint
        self.for_players = for_players or f"{label or subject or key} {complaint}"

    def __str__(self) -> str:
        return " ".join(self.args)


def refusal(key: str, message: str, label: str = "", /, **holes: object) -> SettingError:
    """The message is whole and translated, and has a hole `{setting}` for the key or the label."""
    in_a_file, on_a_page = (filled(message, {"setting": name, **holes}) for name in (key, label or key))
    return whole_refusal(key, in_a_file, on_a_page)


def whole_refusal(key: str, in_a_file: str, on_a_page: str = "") -> SettingError:
    error = SettingError(key, in_a_file, on_a_page or in_a_file)
    error.args = (in_a_file,)
    return error


def count(default: int, label: str, low: int, high: int, says: Mapping[int | str, str], needs: str = "") -> int:
    """A field of a game's rules that holds a whole number."""
    return _declared(default, Setting(label, low, high, (), says, needs))


def choice(default: str, label: str, says: Mapping[int | str, str], needs: str = "") -> str:
    """A field of a game's rules that holds one of the keys of `says`."""
    return _declared(default, Setting(label, choices=tuple(map(str, says)), says=says, needs=needs))


def _declared(default: _Value, setting: Setting) -> _Value:
    return field(default=default, metadata={"setting": setting})


def settings_of(rules: _Dataclass, prefix: str = "") -> Iterator[tuple[str, Setting]]:
    """By dotted key."""
    for each in fields(rules):
        value = getattr(rules, each.name)
        if "setting" in each.metadata:
            yield prefix + each.name, each.metadata["setting"]
        elif is_dataclass(value) and not isinstance(value, type):
            yield from settings_of(value, f"{prefix}{each.name}.")


def check_limits(section: str, rules: _Dataclass, skip: tuple[str, ...] = ()) -> None:
    for each in fields(rules):
        setting, value = each.metadata.get("setting"), getattr(rules, each.name)
        if setting is None or each.name in skip:
            continue
        key, label = f"{section}.{each.name}", _(setting.label)
        if setting.choices and value not in setting.choices:
            choices = listed(map(quoted, setting.choices), "or")
            raise refusal(
                key, _("{setting} must be {choices}, not {typed}."), label, choices=choices, typed=quoted(value)
            )
        if not setting.choices and not setting.low <= value <= setting.high:
            message = _("{setting} must be from {fewest} to {most}, not {typed}.")
            raise refusal(key, message, label, fewest=setting.low, most=setting.high, typed=value)
