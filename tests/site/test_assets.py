"""The minifier may spoil a template literal within another, so a parser checks each script."""

import json
import subprocess

from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.loading.load import load_games
from fieldmanual.site.assets import scripts_and_styles
from samples import ROOT

CHANGED = """import { parse } from "acorn";
import { readFileSync } from "node:fs";
const tree = (text) => JSON.stringify(
  parse(text, { ecmaVersion: "latest", sourceType: "module" }),
  (key, value) => (key === "start" || key === "end" ? 0 : typeof value === "bigint" ? `${value}` : value),
);
const pairs = Object.entries(JSON.parse(readFileSync(0, "utf8")));
console.log(JSON.stringify(pairs.filter(([, [one, other]]) => tree(one) !== tree(other)).map(([name]) => name)));"""


def test_each_minified_script_parses_to_the_same_tree_as_its_source():
    games = load_games(HouseRules())
    whole, small = (scripts_and_styles(games, minified) for minified in (False, True))
    pairs = {name: [whole[name].decode(), small[name].decode()] for name in whole if name.endswith(".js")}
    assert sum(map(len, small.values())) < 0.75 * sum(map(len, whole.values()))
    assert not [name for name in pairs if b'"#shared/' in small[name]]
    pairs["a changed one"] = ["f(`a ${b} c`)", "f(`a${b}c`)"]
    command = ["node", "--input-type=module", "-e", CHANGED]
    assert json.loads(subprocess.check_output(command, input=json.dumps(pairs).encode(), cwd=ROOT)) == ["a changed one"]
