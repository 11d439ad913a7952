"""Rulebooks that were written for GitHub, Obsidian and other programs."""

import pytest

from fieldmanual.rulebook.prose import all_text, blocks_in, plain, runs_in
from folders import picture, read


def spans_in(game):
    return [span for run in runs_in(game.rulebook.blocks()) for span in run]


def words_in(game):
    return " ".join(all_text(game.rulebook.blocks()).split())


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ('<div align="center">\n<p>One <span style="color:red">two</span></p>\n</div>', "One two"),
        ("One<script>alert(1)</script> two\n\n<style>p { color: red }</style>", "One two"),
        ("Roll :game_die: at 10:30:15.", "Roll 🎲 at 10:30:15."),
        ("One.\n{: .note }\n\nTwo %%for me%% three.", "One. Two three."),
        ("One.\n\n\\cleardoublepage\n\nTwo.", "One. Two."),
        ("Play <card name> now.", "Play <card name> now."),
        ("Pay $5, then $6.", "Pay $5, then $6."),
        ("Pay $ 5, or $ 2 \\times 3 $ later.", "Pay $ 5, or 2 × 3 later."),
        ("One\vtwo.", "One two."),
        ("`<b>` and \\<i> and `:game_die:`", "<b> and <i> and :game_die:"),
        ("{{\n  func big(name)\n    ret name\n  end\n}}\n\nOne.", "One."),
        ("Cost\n:   Two.\n\n    | {.compact}\n    | --- | --- |\n    | a | b |", "Cost Two. a b"),
        ("One.<!-- \U00030000 --><style>/* \U00030000 */</style>", "One."),
        ("{% raw %}One{% endraw %} {{ '/two' | relative_url }}", "One /two"),
    ],
)
def test_the_words_are_shown_and_no_markup(tmp_path, text, shown):
    assert words_in(read(tmp_path, text)) == shown


@pytest.mark.parametrize(
    ("text", "marked", "mark"),
    [
        ("これは**「手札」**です。", "「手札」", "strong"),
        ("**Cost: **two coins", "Cost:", "strong"),
        ("2<sup>3</sup>", "3", "sup"),
        ("<b>Two</b> dice", "Two", "strong"),
        ("~~Two~~ three", "Two", "s"),
    ],
)
def test_emphasis_is_kept(tmp_path, text, marked, mark):
    spans = spans_in(read(tmp_path, text))
    assert [span["text"].strip() for span in spans if mark in span.get("marks", ())] == [marked]
    assert "*" not in plain(spans)


def test_blocks_of_every_kind_become_the_rulebooks_own(tmp_path):
    text = """# Harbour
##Ships
<table><tr><th colspan=2>Ship</th></tr><tr><td rowspan=2>Cog</td><td>2</td></tr><tr><td>3</td></tr></table>

<details><summary>Why</summary>

It **floats**.

</details>

- [x] Shuffle
- [ ] Deal

Hold
: Where cargo goes.

<img src="map.png" width="100">"""
    (section,) = read(tmp_path, text, map_png=picture(400, 200)).rulebook.sections
    table, details, tasks, definition, drawing = section.body
    cells = [(plain(cell["spans"]), cell["column"]) for row in table["rows"] for cell in row]
    assert (section.title, cells) == ("Ships", [("Ship", 0), ("Cog", 0), ("2", 1), ("3", 1)])
    assert (table["rows"][0][0]["across"], table["rows"][1][0]["down"], tasks["tasks"]) == (2, 2, True)
    assert (details["kind"], all_text([details])) == ("details", "Why It floats.")
    assert (definition["kind"], all_text([definition])) == ("definition", "Hold Where cargo goes.")
    assert [drawing["spans"][0]["picture"][side] for side in ("width", "height")] == [100, 50]


def test_links_between_files_lead_to_their_own_headings(tmp_path):
    game = read(
        tmp_path,
        "# Harbour\nSee [a](sea.md#scoring), [b](land.md#scoring), [c](land.md) and [[sea#Scoring|d]].",
        sea_md="# Sea\n## Scoring\nBy ships.",
        land_md="# Land\n## Scoring\nBy forts.",
    )
    links = {span["text"]: span["number"] for span in spans_in(game) if span["kind"] == "link"}
    assert (links, game.flaws) == ({"a": "1.1", "b": "2.1", "c": "2", "d": "1.1"}, 0)


def test_each_of_many_chapters_is_one_section_unless_it_numbers_several(tmp_path):
    game = read(
        tmp_path,
        "See [[powers]], [[sea]] and [[end]].",
        powers_md="# Fire\nBurn.\n# Ice\nFreeze.",
        sea_md="# Sea\nSail.\n# Tides\nWait.",
        end_md="# 3. Scoring\nCount.\n# 4. Ties\nShare.",
    )
    plan = {section.title: [rule.title for rule in section.rules] for section in game.rulebook.sections}
    assert plan == {"Powers": ["Fire", "Ice"], "Sea": ["Tides"], "Scoring": [], "Ties": []}


def test_a_run_of_bold_labels_keeps_its_lines(tmp_path):
    spans = spans_in(read(tmp_path, "**Cost:** 2\n**Range:** 3\n**Effect**\nIt is\n**very** hot."))
    assert [span["kind"] for span in spans].count("break") == 2


def test_a_letter_that_cannot_be_printed_in_a_chapter_stops_the_build(tmp_path):
    with pytest.raises(ValueError, match=r"sea\.md, line 2: no font"):
        read(tmp_path, "See [[sea]].", sea_md="Sail.\n\U00030000")


def test_a_heading_keeps_its_anchor_and_has_githubs_too(tmp_path):
    game = read(tmp_path, "# Harbour\nSee [it](#2-ships--forts).\n## 2. Ships & forts\nSail.")
    assert (game.rulebook.sections[0].id, game.flaws) == ("ships-forts", 0)
    assert "2-ships--forts" in game.rulebook.aliases["ships-forts"]


def test_every_flaw_is_listed_with_its_file_and_line_and_the_rest_is_built(tmp_path):
    text = "# Harbour\nSee [the sea](sea.md).\n\n![The map](map.png)\n\nSail {{ site.speed }} leagues."
    game = read(tmp_path, text, sea_md="# Sea\n\nMind [the tide](#tide).")
    places = [line.partition("my-game/")[2].partition(":")[0] for line in game.report if line.startswith("Flaw: ")]
    assert (places, game.flaws) == (["rules.md, line 4", "rules.md, line 6", "sea.md, line 3"], 3)
    assert all(words in words_in(game) for words in ("The map", "leagues.", "Mind the tide."))
    assert "{{" not in words_in(game)


@pytest.mark.parametrize(
    ("text", "line", "mend"),
    [
        ("## Ties\n\nSee [](#tie).", 3, 'Did you mean "#ties"?'),
        ("## A {#x}\n## B {#x}", 2, "its own"),
        ("a\n\n![](map.png)", 3, "map.png"),
        ("![](../outside.png)", 1, "outside the game’s folder"),
        ("![](link.png)", 1, "outside the game’s folder"),
        ("![](rules.md)", 1, "not a picture"),
        ("a\n\n<!-- b\n\n## C", 3, "-->"),
    ],
)
def test_a_flaw_names_its_mend(tmp_path, text, line, mend):
    (tmp_path / "my-game").mkdir()
    (tmp_path / "outside.png").write_bytes(picture())
    (tmp_path / "my-game/link.png").symlink_to(tmp_path / "outside.png")
    game = read(tmp_path, text + "\n\nRoll.")
    (told,) = game.report
    assert (f"rules.md, line {line}: " in told, mend in told, len(game.rulebook.pictures)) == (True, True, 0)


@pytest.mark.parametrize(
    ("front", "more", "others"),
    [
        ("---\nsettings: {ships: 2}\n---\n", "", {}),
        ("---\ndeck: {1: 4}\n---\n", "", {}),
        ("", "", {"game_py": ""}),
        ("", "```odds\nmean: d6\nrows: {a: 1}\n```", {}),
        ("", "See [more](more.md).", {"more_md": '{{ chance("d6 > 3") }}'}),
    ],
)
def test_in_a_folder_of_ours_a_mistaken_formula_stops_the_build(tmp_path, front, more, others):
    with pytest.raises(ValueError, match=r"rules\.md, line \d: .*speed"):
        read(tmp_path, f"{front}Sail {{{{ speed }}}} leagues.\n\n{more}", **others)


@pytest.mark.parametrize(("quote", "kind"), [("The sea is wide.", "quote"), ("Ruling: ties are rare.", "ruling")])
def test_without_formulas_a_quote_is_folded_only_if_it_asks(tmp_path, quote, kind):
    (rule,) = read(tmp_path, f"# Harbour\n## Sea\n### Ties\nRoll again.\n\n> {quote}").rulebook.rules()
    assert [block["kind"] for block in blocks_in(rule.body)] == [kind, "paragraph"]


@pytest.mark.parametrize(
    "entries",
    [
        "- **Hold**: Where cargo goes.\n- **Tide**: A round.",
        "**Hold** – Where cargo goes.\n\n**Tide** – A round.",
        "Hold\n: Where cargo goes.\n\nTide\n: A round.",
        "| Term | Meaning |\n|-|-|\n| Hold | Where cargo goes. |\n| Tide | A round. |",
        "### Hold\nWhere cargo goes.\n### Tide\nA round.",
    ],
)
def test_a_glossary_is_read_however_it_is_written(tmp_path, entries):
    hold, tide = read(tmp_path, f"# Harbour\n## Sea\nFill the hold.\n## Glossary\n{entries}").rulebook.glossary
    assert (hold.term, tide.term, "Where cargo goes." in hold.means) == ("Hold", "Tide", True)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("CP, Cargo Points", ["Cargo Points", "CP"]),
        ("Cargo points (CP)", ["Cargo points", "CP"]),
        ("Cargo (wet)", ["Cargo"]),
        ("Cargo, wet", ["Cargo, wet"]),
    ],
)
def test_a_terms_initials_lead_to_the_same_entry(tmp_path, typed, names):
    text = f"# Harbour\n## Glossary\n- **{typed}**: Goods.\n- **Tide**: A round."
    *terms, _ = read(tmp_path, text).rulebook.glossary
    assert ([each.term for each in terms], len({each.anchor for each in terms})) == (names, 1)


def test_front_matter_may_list_its_authors(tmp_path):
    assert read(tmp_path, "---\nauthor: [Ann, Bo]\n---\nRoll.").rulebook.credit == "Ann, Bo"


def test_many_things_left_open_are_refused(tmp_path):
    with pytest.raises(ValueError, match=r"rules\.md, line \d+: "):
        read(tmp_path, "Roll <!-- now.\n\n" * 200)
