// Contact sheets of every screen and state: phone and desktop, light and dark.
import { join } from "node:path";
import { tour } from "../support/tour.js";
import { DEVICES, contactSheet, photograph } from "./drawing.js";

/** Few enough to a sheet that their text can be read. */
const GRIDS = { phone: { columns: 5, rows: 2 }, desktop: { columns: 2, rows: 3 } };

export async function screens({ browser, visit, folder }) {
  for (const [device, { columns, rows }] of Object.entries(GRIDS)) {
    for (const colorScheme of ["dark", "light"]) {
      const photos = [];
      await tour(visit, { ...DEVICES[device], colorScheme, locale: "it-IT" }, async (caption, player) => {
        await player.settled();
        photos.push({ caption, image: await photograph(player) });
      });
      for (let sheet = 1; photos.length; sheet++) {
        const path = join(folder, `${device}-${colorScheme}-${sheet}.png`);
        await contactSheet(browser, path, photos.splice(0, columns * rows), { columns });
      }
      await Promise.all(browser.contexts().map((context) => context.close()));
    }
  }
}
