// The minifier does not parse what it shortens, so real parsers check that the meaning stays.
import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "acorn";
import { suite } from "../support/chromium.js";
import { required } from "../support/servers.js";

const test = suite();

async function readAll(folder, pattern) {
  const names = (await readdir(folder)).filter((name) => pattern.test(name));
  assert.ok(names.length > 0, `${folder} has no ${pattern}`);
  return Promise.all(names.map((name) => readFile(join(folder, name), "utf8")));
}

/** The syntax tree of each top-level statement, without its place in the file. */
function statementsOf(script) {
  const withoutPlace = (key, value) => (key === "start" || key === "end" || typeof value === "bigint" ? null : value);
  return parse(script, { ecmaVersion: 2022 }).body.map((statement) => JSON.stringify(statement, withoutPlace));
}

/** Runs in the page. The browser writes out each rule in one form, but leaves what a variable touches as typed. */
function rulesOf(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const evenlySpaced = (text) => text.replace(/\s+/g, " ").replace(/ ?([,/*]) ?|(\() | (\))/g, "$1$2$3");
  return [...sheet.cssRules].map((rule) => evenlySpaced(rule.cssText));
}

test("every statement of the scripts is in the site, with the same syntax", async () => {
  const site = required("SITE");
  const built = [...(await readAll(join(site, "assets"), /\.js$/)), ...(await readAll(site, /^sw\.js$/))];
  const shipped = new Set(built.flatMap(statementsOf));
  for (const statement of (await readAll("web", /\.js$/)).flatMap(statementsOf)) {
    assert.ok(shipped.has(statement), `changed or left out: ${statement.slice(0, 300)}`);
  }
});

test("the site's styles have the same rules as their sources", async ({ visit }) => {
  const { page } = await visit();
  const rulesIn = async (folder) => (await page.evaluate(rulesOf, (await readAll(folder, /\.css$/)).join(""))).sort();
  assert.deepEqual(await rulesIn(join(required("SITE"), "assets")), await rulesIn("web/styles"));
});
