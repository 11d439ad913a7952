"""A made-up language, 40% longer than English and with three plural forms. A plain vowel in it is English left over."""

import re
from copy import deepcopy

from babel.messages import Catalog

from fieldmanual.translation.catalogue import TEMPLATE, current
from fieldmanual.translation.updating import as_po

# It borrows Polish for its plural rule, its numbers and its lists.
CODE = "pl"
_ACCENTED = str.maketrans("aeiouyAEIOUY", "àéîöüÿÀÉÎÖÜÝ")
_KEPT_OR_WORD = re.compile(r"\{[^}]*\}|\]\([^)]*\)|`[^`]*`|(?P<word>[A-Za-z]+)")
# Names, files, addresses, an edition's id, and what Polish gives: a list's "or", and a date's month.
_NOT_WORDS = re.compile(
    r"Field Manual|Polski|JSON|Mozilla Public License|\S+\.toml|https?://\S+|\b[\da-f]{7}\b|\blub\b|\d \w{3} \d{4},",
    re.IGNORECASE,
)
MARKS = ("", "ç", "ñ")
"""What ends the first word of each plural form."""


def _stretched(word):
    letters = list(word.translate(_ACCENTED))
    vowels = [at for at, letter in enumerate(word) if letter in "aeiouyAEIOUY"]
    # The space after it is lengthened too.
    for extra in range(round(0.42 * (len(word) + 1)) if vowels and len(word) > 1 else 0):
        letters[vowels[extra % len(vowels)]] += letters[vowels[extra % len(vowels)]][0].lower()
    return "".join(letters)


def pseudo(text, mark=""):
    marks = iter([mark])
    return _KEPT_OR_WORD.sub(lambda found: _stretched(found[0]) + next(marks, "") if found["word"] else found[0], text)


def catalogue():
    made = Catalog(CODE, fuzzy=False)
    for message in deepcopy([message for message in current(TEMPLATE) if message.id]):
        if message.pluralizable:
            one, many = message.id
            message.string = tuple(map(pseudo, (one, many, many), MARKS))
        else:
            message.string = message.id if message.context == "list: contractions" else pseudo(message.id)
        made[message.id] = message
    return as_po(made)


def english_in(text, *names):
    """The words that have a plain vowel. `names` are any that were typed in."""
    words = re.findall(r"[^\W\d_]{2,}", _NOT_WORDS.sub(" ", text))
    return {word for word in words if re.search("[aeiouy]", word, re.IGNORECASE) and word not in names}
