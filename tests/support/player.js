// A person at the page.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { squaresOf, waterOf } from "./squares.js";

export async function until(what, holds, timeout = 90_000) {
  for (const end = Date.now() + timeout; !(await holds()); await sleep(25)) {
    assert.ok(Date.now() < end, `still waiting for ${what}`);
  }
}

export class Player {
  /** `openTab` opens another tab in the same profile. */
  constructor(page, openTab) {
    Object.assign(this, { page, openTab });
  }

  async loaded() {
    await this.page.locator("nav").waitFor();
    await this.drawn();
  }

  /** Yew may leave what follows a drawing, such as focus, to a later task. */
  drawn() {
    const afterTimers = () => new Promise((done) => setTimeout(() => setTimeout(done)));
    // What was just pressed may have reloaded the page.
    return this.page.evaluate(afterTimers).catch(() => {});
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  /** The topmost button of that name: in the open sheet if there is one. */
  async press(name) {
    const sheet = this.page.locator("dialog[open]");
    await ((await sheet.count()) ? sheet : this.page).getByRole("button", { name, exact: true }).last().click();
    await this.drawn();
  }

  async fromMenu(name) {
    await this.press("Menu");
    await this.press(name);
  }

  sees(text, timeout) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor({ timeout });
  }

  count(selector) {
    return this.page.evaluate((wanted) => document.querySelectorAll(wanted).length, selector);
  }

  text(selector) {
    return this.page.locator(selector).first().innerText();
  }

  square(name, board = "radar") {
    return this.page.locator(`.${board} [data-square=${name}]`);
  }

  labels(board = "radar") {
    const read = (wanted) =>
      [...document.querySelectorAll(`.${wanted} [data-square]`)].map((cell) => cell.getAttribute("aria-label"));
    return this.page.evaluate(read, board);
  }

  shotsOn(board = "radar") {
    return this.count(`.${board} .mark`);
  }

  /** Where this player's own ships lie, as the page tells a screen reader. */
  async ownShips() {
    const holdsShip = (label) => label.split(", ").some((part, at) => at > 0 && /^[A-Z]/.test(part));
    return (await this.labels("own")).filter(holdsShip).map((label) => label.split(",")[0]);
  }

  /** A 64-bit seed comes back rounded, which makes it another seed and no less valid. */
  async saved(key = "solo") {
    return JSON.parse(await this.page.evaluate((name) => localStorage.getItem(`battaglia-navale.${name}`), key))?.data;
  }

  /** Writes a save behind the page's back. */
  store(key, data) {
    const entry = [`battaglia-navale.${key}`, JSON.stringify({ version: 1, data })];
    return this.page.evaluate(([name, text]) => localStorage.setItem(name, text), entry);
  }

  /** Freezes the page, as a phone does behind another app, and returns the function that brings it back. */
  async freeze() {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Debugger.enable");
    await session.send("Debugger.pause");
    return async () => {
      await session.detach();
      await this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    };
  }

  async chooseLevel(name) {
    await this.fromMenu("Opponent");
    await this.press(name);
  }

  async centreOf(name, board = "radar") {
    const find = (selector) => document.querySelector(selector).getBoundingClientRect().toJSON();
    const { x, y, width, height } = await this.page.evaluate(find, `.${board} [data-square=${name}]`);
    return [x + width / 2, y + height / 2];
  }

  async tap(name, board) {
    const touch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    const spot = await this.centreOf(name, board);
    await (touch ? this.page.touchscreen.tap(...spot) : this.page.mouse.click(...spot));
    await this.drawn();
  }

  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...(await this.centreOf(from, "own")));
    await mouse.down();
    await mouse.move(...(await this.centreOf(to, "own")), { steps: 4 });
    await mouse.up();
    await this.drawn();
  }

  async key(name) {
    await this.page.keyboard.press(name);
    await this.drawn();
  }

  hasTurn() {
    return this.count(".status.active");
  }

  async fire(name) {
    const before = await this.shotsOn();
    await this.tap(name);
    await this.tap(name);
    await until(`the answer at ${name}`, async () => (await this.shotsOn()) === before + 1);
  }

  /** Taps the AI's shots along, until the turn is back or the card is up. */
  async hurry() {
    const done = () =>
      Boolean(document.querySelector(".status.active, .card")) || document.querySelector(".status").click();
    await until("the turn", () => this.page.evaluate(done));
    await this.drawn();
  }

  /** Fires at each square in turn, and stops early if the game does. */
  async fireAll(squares) {
    for (const square of squares) {
      if (await this.count(".card")) break;
      await this.fire(square);
      await this.hurry();
    }
  }

  async enemyShips(key) {
    return squaresOf((await this.saved(key)).fleets[1]);
  }

  async enemyWater() {
    return waterOf(await this.enemyShips());
  }

  async win(misses = 0) {
    await this.fireAll([...(await this.enemyWater()).slice(0, misses), ...(await this.enemyShips())]);
  }

  async winDaily() {
    await this.press("Daily challenge");
    // A challenge is first saved with its first shot.
    await this.fireAll(["A1"]);
    const today = await this.page.evaluate(() => new Date().toLocaleDateString("sv"));
    await this.fireAll((await this.enemyShips(`daily.${today}`)).filter((square) => square !== "A1"));
  }

  async lose() {
    await this.fireAll(await this.enemyWater());
  }

  reviewFilledIn() {
    return until("the review", async () => (await this.count(".heat")) && !(await this.count("progress")));
  }

  /** The rows of the first table of figures, by their headings. */
  figures() {
    const read = (table) => [...table.rows].map((row) => [...row.cells].map((cell) => cell.textContent));
    return this.page
      .locator(".figures")
      .last()
      .evaluate(read)
      .then((rows) => Object.fromEntries(rows.map(([name, ...figures]) => [name, figures])));
  }
}
