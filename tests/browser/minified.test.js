// The scripts' minifier does not parse what it shortens, so a real parser checks that the meaning stays.
import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "acorn";
import { required } from "../support/servers.js";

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

test("every statement of the scripts is in the site, with the same syntax", async () => {
  const site = required("SITE");
  const built = [...(await readAll(join(site, "assets"), /\.js$/)), ...(await readAll(site, /^sw\.js$/))];
  const shipped = new Set(built.flatMap(statementsOf));
  for (const statement of (await readAll("web", /\.js$/)).flatMap(statementsOf)) {
    assert.ok(shipped.has(statement), `changed or left out: ${statement.slice(0, 300)}`);
  }
});
