// The steps of playing with friends.
import { until } from "./wait.js";
import { waterOf } from "./squares.js";

/** Opens a room, and goes back to the solo game that its guests may watch. */
export async function invite(host) {
  await host.press("Play with friends");
  const link = await host.page.getByRole("textbox", { name: "Link" }).inputValue();
  await host.press("Game");
  return link;
}

/** Both confirm their fleets. Each is then told where the other's ships are, to keep matches short. */
export async function deploy(...players) {
  for (const player of players) await player.press("Confirm");
  for (const player of players) await until("the fleet", async () => !(await player.count(".placing")));
  for (const [at, player] of players.entries()) {
    const ships = await players[1 - at].ownShips();
    const water = waterOf(ships);
    player.plan = [water[0], ...ships.slice(0, 6), water[1], water[2], ...ships.slice(6)];
  }
}

export async function startMatch(host, guest) {
  await guest.press("Ready");
  await host.press("Switch to 1 v 1");
  await deploy(host, guest);
}

/** Writes a line, with the drawer open or the column in sight. */
export async function say(player, text) {
  await player.page.locator(".writing input").fill(text);
  await player.key("Enter");
}

export async function rename(player, name) {
  await player.click(player.page.locator(".profile"));
  await player.giveName(name);
  await player.press("Close");
}

/** Plays so many shots, or to the end. */
export async function play(players, shots = Infinity) {
  const over = async () => (await Promise.all(players.map((player) => player.count(".card")))).every(Boolean);
  for (let fired = 0; fired < shots; fired++) {
    let next;
    const someoneIsDue = async () => {
      for (const player of players) if (await player.hasTurn()) return (next = player);
      return over();
    };
    await until("someone's turn", someoneIsDue);
    if (!next) return;
    await next.fire(next.plan.shift());
  }
}

export async function finish(players) {
  await play(players);
  for (const player of players) await player.sees("Verified game");
}
