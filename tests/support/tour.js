// Walks through every screen of the page, in Italian or English, and stops at each.
import { until } from "./wait.js";
import { deploy, play } from "./room.js";
import { waterOf } from "./squares.js";

const WORDS = {
  "Reposition fleet": "Riposiziona la flotta",
  Cancel: "Annulla",
  Confirm: "Conferma",
  Close: "Chiudi",
  Rules: "Regole",
  Record: "Statistiche",
  Opponent: "Avversario",
  "New game": "Nuova partita",
  "See the boards": "Guarda le griglie",
  Result: "Risultato",
  Review: "Rivedi",
  "Try again": "Riprova",
  "Daily challenge": "Sfida del giorno",
  Share: "Condividi",
  "Play with friends": "Gioca con gli amici",
  Ready: "Pronto",
  "Switch to 1 v 1": "Passa a 1 contro 1",
  Send: "Invia",
  Paste: "Incolla",
  "Two players here": "In due qui",
  "I’m ready": "Sono pronto",
};

export async function tour(visit, options, stop) {
  const arrive = async (more) => {
    const player = await visit({ ...options, ...more });
    const press = player.press.bind(player);
    if (options.locale?.startsWith("it")) player.press = (name) => press(WORDS[name] ?? name);
    return player;
  };
  const me = await arrive();
  const sheet = async (name, player = me) => {
    await stop(name, player);
    await player.press("Close");
  };
  await stop("start", me);
  await me.press("Reposition fleet");
  await me.tap((await me.ownShips())[0], "own");
  await stop("placing", me);
  await me.press("Cancel");
  await me.press("Menu");
  await sheet("menu");
  for (const name of ["Rules", "Opponent"]) {
    await me.fromMenu(name);
    await sheet(name.toLowerCase());
  }

  const ships = await me.enemyShips();
  const water = waterOf(ships);
  await me.fireAll([water[0], water[30], ...ships.slice(0, 1), water[82], water[50], ...ships.slice(1, 7), water[60]]);
  await me.tap(ships[7]);
  await stop("playing", me);
  await me.fromMenu("New game");
  await sheet("question");
  await me.tap(water[0]);
  await me.fireAll(ships.slice(7));
  await stop("result", me);
  await me.press("See the boards");
  await stop("boards", me);
  await me.press("Result");
  await me.press("Review");
  await me.reviewFilledIn();
  for (let step = 0; step < 3; step++) await me.key("ArrowRight");
  await stop("review", me);
  await me.page.locator(".chart").scrollIntoViewIfNeeded();
  await stop("review-below", me);
  await me.press("Try again");
  await stop("practice", me);

  await me.chooseLevel("Two players here");
  await stop("curtain", me);
  for (const button of ["I’m ready", "Confirm", "I’m ready", "Confirm"]) await me.press(button);
  await me.fireAll((await me.enemyShips("two-here")).slice(0, 3));
  await stop("two-here", me);

  await me.press("Daily challenge");
  await stop("daily", me);
  await me.winDaily();
  await me.dailyTiles();
  await stop("daily-result", me);
  await me.press("Share");
  await sheet("share");
  await me.openPill();
  await sheet("calendar");
  await me.fromMenu("Record");
  await me.page.locator(".chart").waitFor();
  await stop("record", me);
  await me.press("Paste");
  await sheet("paste");

  await me.press("Play with friends");
  const link = await me.page.locator("textarea").inputValue();
  await sheet("invite");
  await me.press("New game");
  await me.fireAll(["E5", "F6"]);
  const friend = await arrive({ url: link });
  await friend.press("Ready");
  await stop("watching", friend);
  await until("the offer", () => me.count(".primary"));
  await stop("friend-ready", me);
  await friend.openPill();
  await friend.page.locator(".field input").first().fill("Ciao! Una partita?");
  await friend.press("Send");
  await friend.page.locator(".chat p").waitFor();
  await sheet("room", friend);
  await me.openPill();
  await me.press("Switch to 1 v 1");
  await deploy(me, friend);
  await play([me, friend], 4);
  await stop("match", me);
  await play([me, friend]);
  await me.page.locator(".seal").waitFor();
  await stop("match-result", me);
  await stop("second-tab", await me.openTab(link));
}
