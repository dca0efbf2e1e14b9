import { readFile } from "node:fs/promises";

export const fixture = (name) => readFile(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
