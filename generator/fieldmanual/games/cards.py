"""Ranks, their names, and the ways people type them."""

import re
import unicodedata
from functools import cache

from fieldmanual.text.language import N_, Language, _, grouped, in_words, ngettext, pgettext, spoken
from fieldmanual.text.words import quoted

UNKNOWN = "?"
"""The rank of a card that the viewer may not see."""
JOKER = "Joker"
LONGEST_TEXT = 4000
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", JOKER)
SUITS = ("spades", "hearts", "diamonds", "clubs")

_NAMES = {"A": N_("Ace"), "J": N_("Jack"), "Q": N_("Queen"), "K": N_("King"), JOKER: N_("Joker")}
_THE = (
    *(N_("the Ace"), N_("the two"), N_("the three"), N_("the four"), N_("the five"), N_("the six"), N_("the seven")),
    *(N_("the eight"), N_("the nine"), N_("the ten"), N_("the Jack"), N_("the Queen"), N_("the King"), N_("the Joker")),
)
_A = {
    **{"A": N_("an Ace"), "8": N_("an 8"), "J": N_("a Jack")},
    **{"Q": N_("a Queen"), "K": N_("a King"), JOKER: N_("a Joker")},
}
_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
_SPELLINGS = {rank.lower(): rank for rank in RANKS} | dict(zip(_WORDS, RANKS))
_SPELLINGS |= {"1": "A", "deuce": "2", "t": "10", "jk": JOKER, "jkr": JOKER, "🃏": JOKER}
_NUMBERED = {"11": "J", "12": "Q", "13": "K", "14": "A", "15": JOKER}
_SUIT = "[shdc♠♥♦♣♤♡♢♧]"


def name(rank: str) -> str:
    return _(_NAMES[rank]) if rank in _NAMES else rank


def letter(rank: str) -> str:
    """As it is printed on the card. The notation, and whatever is stored, has the rank itself."""
    return _letters(spoken()).get(rank, rank)


@cache
def _letters(_language: Language) -> dict[str, str]:
    return {
        # Translators: The letters in the corners of the Ace, Jack, Queen and King in your players' decks.
        "A": pgettext("letter on a card", "A"),
        "J": pgettext("letter on a card", "J"),
        "Q": pgettext("letter on a card", "Q"),
        "K": pgettext("letter on a card", "K"),
        JOKER: name(JOKER),
    }


def spelled(rank: str) -> str:
    """'King', 'nine'. A sentence needs `the_card`, since the article may depend on it."""
    return in_words(int(rank)) if rank.isdigit() else name(rank)


def the_card(rank: str) -> str:
    """'the King', 'the nine': in a sentence that also has dice, only they are figures."""
    return _(_THE[RANKS.index(rank)])


def your_card(rank: str) -> str:
    if rank.isdigit():
        # Translators: {rank} is a number in words: "your nine".
        return _("your {rank}", rank=spelled(rank))
    return {"A": _("your Ace"), "J": _("your Jack"), "Q": _("your Queen"), "K": _("your King")}.get(
        rank, _("your Joker")
    )


def the_numbered(rank: str) -> str:
    """'the King', 'the 9'."""
    return _("the {value}", value=rank) if rank.isdigit() else the_card(rank)


def a_card(rank: str) -> str:
    """'a King', 'an 8'."""
    return _(_A[rank]) if rank in _A else _("a {value}", value=rank)


def several(rank: str, count: int) -> str:
    """'4 Kings'."""
    return {
        "A": ngettext("{count} Ace", "{count} Aces", count),
        "J": ngettext("{count} Jack", "{count} Jacks", count),
        "Q": ngettext("{count} Queen", "{count} Queens", count),
        "K": ngettext("{count} King", "{count} Kings", count),
        JOKER: ngettext("{count} Joker", "{count} Jokers", count),
    }.get(rank) or _several_numbered(rank, count)


def _several_numbered(rank: str, count: int) -> str:
    # Translators: So many number cards of one value, such as four nines.
    return ngettext("{count} card numbered {value}", "{count} cards numbered {value}", count, value=rank)


def not_in_the_deck(rank: str) -> str:
    return _("These rules have no Jokers.") if rank == JOKER else _("These rules have no such card.")


def parse_rank(typed: str) -> str:
    text = typed.lower()
    for spelling in (text, re.sub(f"{_SUIT}$", "", text), re.sub("^[♠♥♦♣♤♡♢♧]", "", text)):
        if spelling in _SPELLINGS:
            return _SPELLINGS[spelling]
        if spelling in _NUMBERED:
            raise ValueError(
                _("{typed} is not a card: did you mean {rank}?", typed=quoted(typed), rank=_NUMBERED[spelling])
            )
    # Translators: Cards are typed with these English letters in every language.
    raise ValueError(_("{typed} is not a card; the cards are A, 2 to 10, J, Q, K and Joker.", typed=quoted(typed)))


def tokens(typed: str) -> list[str]:
    """A list of cards as it was typed, cut into one piece for each."""
    if len(typed) > LONGEST_TEXT:
        raise ValueError(_("A list of cards may be at most {most} characters long.", most=grouped(LONGEST_TEXT)))
    text = re.sub("[\ufe0e\ufe0f\u200b\ufeff]", "", unicodedata.normalize("NFKC", typed))
    text = " ".join(text.split())
    text = re.sub(rf"\s+of\s+({'|'.join(SUITS)})\b|\s+(?=[♠♥♦♣](?!\w))", "", text, flags=re.IGNORECASE)
    text = re.sub(r"\s*([+)])", r"\1", re.sub(r"([+(])\s*", r"\1", text))
    # Face-down cards are often typed with no gap: ??? or (K)(Q).
    text = re.sub(r"(?<=[?)])(?=[?(])", " ", text)
    return [token for token in re.split(r"[\s,;]+", text) if token]
