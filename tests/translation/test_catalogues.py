"""The catalogues: ours are whole and current, and nothing unsound or stale in anyone's is ever shown."""

import ast
import json
import re
import shutil
import subprocess

import pytest
from babel.messages import Catalog

import pseudo
from fieldmanual.cli import main
from fieldmanual.text.language import _, ngettext, pgettext, speaking
from fieldmanual.text.words import listed, percent
from fieldmanual.translation.calls import calls_in
from fieldmanual.translation.catalogue import SHIPPED, TEMPLATE, code_for, current, load, read_catalogue
from fieldmanual.translation.extraction import template
from fieldmanual.translation.updating import as_po
from samples import ROOT, SCRIPTS

REFRESH = "Run `fieldmanual translate --out templates/languages`, and translate what is new."
DEALT = ("Deal one card each", "Deal {count:words} cards each")


def german(folder, translations, **how):
    made = Catalog("de", fuzzy=False)
    for english, text in translations.items():
        made.add(english, text, **how)
    (folder / "de.po").write_bytes(as_po(made))
    return load("de", [folder])


@pytest.mark.slow
def test_the_template_has_every_message_as_it_now_stands():
    assert as_po(template()).decode() == TEMPLATE.read_text(encoding="utf-8"), REFRESH


@pytest.mark.parametrize("code", ["es", "fr"])
def test_our_translations_are_whole_current_and_sound(code):
    loaded = load(code)
    assert (loaded.faults, loaded.untranslated) == ((), 0), REFRESH
    assert len(current(SHIPPED / f"{code}.po")) == len(current(TEMPLATE)), REFRESH


@pytest.mark.slow
@pytest.mark.parametrize("code", ["es", "fr", "de"])
def test_gettext_accepts_what_the_command_writes(code, tmp_path, require, capsys):
    """Poedit checks a file with msgfmt."""
    main(["translate", code, "--out", str(tmp_path)])
    command = [require(shutil.which("msgfmt"), "gettext"), "--check", "-o", tmp_path / "x.mo", tmp_path / f"{code}.po"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert f"{code}.po" in capsys.readouterr().out
    assert load(code, [tmp_path]).untranslated == (len(current(TEMPLATE)) if code == "de" else 0)


@pytest.mark.slow
def test_an_update_keeps_the_work_and_marks_what_the_english_has_left_behind(tmp_path):
    german(tmp_path, {"Attack dice": "Angriffswürfel", "No target is over {count}": "Kein Ziel liegt über {count}"})
    main(["translate", "--out", str(tmp_path)])
    updated = read_catalogue(tmp_path / "de.po")
    assert updated["Attack dice"].string == "Angriffswürfel"
    assert updated["No target is above {count}"].fuzzy
    with speaking(load("de", [tmp_path]).language):
        assert (_("Attack dice"), _("No target is above {count}", count=9)) == (
            "Angriffswürfel",
            "No target is above 9",
        )


@pytest.mark.parametrize(
    ("english", "text", "fault"),
    [
        ("No target is above {count}", "Kein Ziel liegt darüber", "it lacks {count}"),
        ("No target is above {count}", "Kein Ziel liegt über {count} {cap}", "the English has no {cap}"),
        ("No target is above {count}", "Kein Ziel liegt über {count} {", "a hole is not written like"),
        ("No target is above {count}", "Kein Ziel liegt über {count}, also 18", "its figures differ"),
        (
            "Each card has a page, to be cut to 63 × 88 mm. It has a 3 mm border.",
            "63 × 89 mm, 3 mm.",
            "its figures differ",
        ),
        (
            "[Odds](quick-odds.html) says when, if you follow both sides.",
            "[Hier](https://example.org) steht es.",
            "[links](…)",
        ),
        (DEALT, ("Eine Karte geben", "Fünf Karten geben"), "it lacks {count}"),
    ],
)
def test_an_unsound_translation_is_named_and_left_in_english(tmp_path, english, text, fault):
    loaded = german(tmp_path, {english: text})
    assert loaded.language.messages == {}
    (said,) = loaded.faults
    assert fault in said and re.match(r"de\.po, line \d+: ", said)


def test_a_fuzzy_message_or_one_whose_plural_has_changed_is_stale(tmp_path):
    texts = ("{count} Karte geben", "{count} Karten geben")
    for name, english, how in (("a", DEALT, {}), ("b", DEALT, {"flags": ["fuzzy"]}), ("c", (DEALT[0], "Other"), {})):
        (tmp_path / name).mkdir()
        with speaking(german(tmp_path / name, {english: texts}, **how).language):
            assert ngettext(*DEALT, 5) == ("5 Karten geben" if name == "a" else "Deal five cards each")


def test_a_clubs_corrections_lie_over_ours(tmp_path):
    made = Catalog("fr", fuzzy=False)
    made.add("Hint", "Aide")
    (tmp_path / "FR.po").write_bytes(b"\xef\xbb\xbf" + as_po(made).replace(b"\n", b"\r\n"))
    with speaking(load("fr", [tmp_path]).language):
        assert (_("Hint"), _("Attack dice")) == ("Aide", "Dés d’attaque")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'msgid "Hint"\nmsgstr "Caf\xe9"', "de.po is not in UTF-8"),
        (b'msgid "Hint"\nHinweis', "de.po, line 2"),
        (b'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n;\\n"', "Plural-Forms"),
        (b"#" * 5_000_001, "at most 5 MB"),
    ],
    ids=["encoding", "syntax", "plurals", "size"],
)
def test_a_damaged_catalogue_is_refused_by_name(tmp_path, content, cause):
    (tmp_path / "de.po").write_bytes(content)
    with pytest.raises(ValueError, match=cause):
        load("de", [tmp_path])


def test_a_language_may_be_named_in_any_usual_way():
    typed = ["fr", " FR ", "French", "français", "Espanol", "pt_br", "zh-hant", "Klingonish"]
    assert list(map(code_for, typed)) == ["fr", "fr", "fr", "fr", "es", "pt-BR", "zh-Hant", ""]


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", ["68.3%", "a, b or c", "K", "0 turns"]),
        ("es", ["68,3\u00a0%", "a, b o c", "K", "0 turnos"]),
        ("fr", ["68,3\u00a0%", "a, b ou c", "R", "0 tour"]),
    ],
)
def test_figures_lists_cards_and_plurals_follow_the_language(code, said):
    with speaking(load(code).language):
        points = ngettext("{count} turn", "{count} turns", 0)
        assert [percent(0.683), listed("abc", "or"), pgettext("letter on a card", "K"), points] == said


def test_the_page_and_the_engine_word_a_sentence_alike(tmp_path):
    """Polish has one form for 1, one for 2 to 4, 22 and so on, and one for the rest."""
    (tmp_path / "pl.po").write_bytes(pseudo.catalogue())
    script = """globalThis.catalogue = JSON.parse((await import("node:fs")).readFileSync(0));
    const { _, ngettext } = await import("./docs/assets/js/language.js");
    const [counts, dealt] = JSON.parse(process.argv[1]);
    const merged = ["le {x}", "Émile", "Bo"].map((name) => _("On the line of {name}", { name }));
    console.log(JSON.stringify([...counts.map((count) => ngettext(...dealt, count)), ...merged]));"""
    counts, said = [0, 1, 2, 5, 12, 22, 1012, 1022], {}
    for code in ("fr", "pl"):
        language = load(code, [tmp_path]).language
        data = {name: getattr(language, name) for name in ("messages", "plurals", "thousands")}
        command = ["node", "--input-type=module", "-e", script, json.dumps([counts, DEALT])]
        done = subprocess.run(command, input=json.dumps(data).encode(), capture_output=True, cwd=ROOT, check=True)
        with speaking(language):
            said[code] = [ngettext(*DEALT, count) for count in counts]
            said[code] += [_("On the line of {name}", name=name) for name in ("le {x}", "Émile", "Bo")]
        assert json.loads(done.stdout) == said[code]
    assert said["fr"][-3:] == ["Sur la ligne du {x}", "Sur la ligne d’Émile", "Sur la ligne de Bo"]
    assert [re.sub("[^çñ]", "", each.split()[0]) for each in said["pl"][:-3]] == ["ñ", "", "ç", "ñ", "ñ", "ç", "ñ", "ç"]


@pytest.mark.slow
def test_no_message_is_put_together_before_it_is_looked_up():
    """It would not be in any catalogue."""
    built = []
    for path in (ROOT / "generator").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_", "ngettext", "pgettext"):
                built += [path.name for each in node.args[:1] if isinstance(each, ast.JoinedStr | ast.BinOp)]
    for path in SCRIPTS:
        source = path.read_text(encoding="utf-8")
        # The settings' sentences, which changes.js looks up, are listed from Python.
        if path.name != "changes.js" and len(re.findall(r"(?<![\w.])(?<!function )(?:_|[np]gettext)\(", source)) != len(
            list(calls_in(source))
        ):
            built.append(path.name)
    assert built == []
