// The style sheets use only what the manual's oldest browsers have, by MDN's data.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import postcss from "postcss";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const manual = readFileSync("docs/manual/publishing.md", "utf8");
const oldest = (row) => Number(manual.match(new RegExp(`^\\| ${row}.*? \\| ([\\d.]+) \\|`, "m"))[1]);
const BROWSERS = { chrome: oldest("Chrome"), firefox: oldest("Firefox"), safari_ios: oldest("Safari") };
/** Without these a page is only a little plainer. */
const NICETIES = [
  "accent-color",
  "cursor",
  "scrollbar-width",
  "text-wrap",
  "-webkit-tap-highlight-color",
  "-webkit-text-size-adjust",
  "break-after",
  "break-before",
];
/** Forms of a value that the data lists under a name of their own. */
const FORMS = { alt_text: /" \/ "/, safe_unsafe: /\b(un)?safe\b/ };

function lacking(feature, prefixes = [""]) {
  const has = (browser) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        ({ version_added, prefix = "", flags, alternative_name }) =>
          !flags &&
          !alternative_name &&
          prefixes.includes(prefix) &&
          Number.parseFloat(`${version_added}`.replace("≤", "")) <= BROWSERS[browser],
      );
  return feature?.__compat ? Object.keys(BROWSERS).filter((browser) => !has(browser)) : [];
}

function within(feature, name) {
  const inner = Object.values(feature ?? {}).filter((each) => each.__compat);
  return feature?.[name] ?? inner.map((each) => within(each, name)).find(Boolean);
}

function tooNew(source) {
  const found = [];
  const check = (what, feature, prefixes) =>
    found.push(...lacking(feature, prefixes).map((browser) => `${what} in ${browser}`));
  const sheet = postcss.parse(source);
  sheet.walkAtRules("supports", (rule) => rule.remove());
  sheet.walkAtRules(({ name }) => name !== "page" && check(`@${name}`, css["at-rules"][name]));
  sheet.walkRules(({ selector }) => {
    for (const [, name] of selector.matchAll(/:([a-z][\w-]*)/g)) check(`:${name}`, css.selectors[name]);
  });
  sheet.walkDecls(({ prop, value, parent }) => {
    if (NICETIES.includes(prop) || parent.type === "atrule") return;
    const [property, prefixes] = [
      css.properties[prop],
      parent.some((each) => each.prop === `-webkit-${prop}`) ? ["", "-webkit-"] : [""],
    ];
    check(prop, property, prefixes);
    // The data dates the values of a property from when it lost its prefix.
    const words = prefixes.includes("-webkit-") ? [] : (value.match(/[a-z-]+/g) ?? []);
    for (const word of words) check(`${prop}: ${word}`, property?.[word]);
    for (const [, name] of value.matchAll(/([a-z-]+)\(/g)) check(`${name}()`, css.types[name] ?? css.types.color[name]);
    for (const [name, form] of Object.entries(FORMS))
      if (form.test(value)) check(`${prop}: ${value}`, within(property, name));
  });
  return [...new Set(found)];
}

const sheetsIn = (folder) =>
  readdirSync(folder, { recursive: true }).flatMap((name) => (name.endsWith(".css") ? `${folder}/${name}` : []));

for (const name of ["docs/assets/css", "generator/fieldmanual/builtin"].flatMap(sheetsIn)) {
  test(`${name} needs no newer browser than the manual names`, () =>
    assert.deepEqual(tooNew(readFileSync(name, "utf8")), []));
}

for (const style of [
  'content: "✓" / ""',
  "align-content: safe center",
  "print-color-adjust: exact",
  "color: light-dark(red, blue)",
]) {
  test(`${style} would be caught`, () => assert.notDeepEqual(tooNew(`p { ${style} }`), []));
}
