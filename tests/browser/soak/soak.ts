import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { serveTable } from "../support/site.ts";
import { test, type Table } from "../support/table.ts";
import { bundled } from "./probe.ts";
import { expectRestored, reckon } from "./reckoning.ts";

/** Who drops out in each round. With both GMs gone, players act on their own. */
const DROPS = [["gm"], [], ["gm", "gm2"], ["player1"], ["gm"], [], ["gm2"], []] as const;
const ADOPTION = "<script>parent.playing.frames.adopt(window)</script>";

/** An empty page for the frames, a table that joins their timeline, and scripts whose imports wait their turn. */
function ownFiles(path: string): string | undefined {
  if (path === "/crowd") return '<!doctype html><link rel="icon" href="data:,"><body>';
  if (path.startsWith("/?"))
    return readFileSync("dist/table/index.html", "utf8").replace("<title>", `${ADOPTION}$&`);
  if (!/\/scripts\/[^/]+\.js$/.test(path)) return undefined;
  return readFileSync(`dist/table${path}`, "utf8").replaceAll(/\bimport\(`[^`]+`\)/g, "inQueue($&)");
}

/**
 * Plays from an empty world until `isOver`, with a reckoning after each round. Gives the last, and a digest of
 * each: of every command with its time and answer, and of every document. Last, it plays so many more actions, and
 * undoes them all.
 */
export async function soak(table: Table, version: 13 | 14, seed: number, { turns, isOver, actionsToUndo }) {
  // A failed write may also hit what follows a command, such as showing the battlefield.
  table.allowErrors(/The server could not save the change/);
  // A new address has a new world.
  const site = await serveTable(ownFiles);
  const page = await table.blankPage(`${site.address}crowd`);
  let failedWrites = 0;
  page.on("console", (message) => (failedWrites += Number(message.text().includes("A write failed"))));
  await page.addScriptTag({ content: await bundled("crowd") });
  const setting = [seed, version, await bundled("player")];
  await page.evaluate((given) => (window.playing = new crowd.Crowd(...given)).begin(), setting);

  const digests: string[] = [];
  for (let rounds = 1; ; rounds++) {
    const found = await test.step(`SOAK_SEED=${seed}, round ${rounds}`, async () => {
      await page.evaluate((round) => playing.round(...round), [turns, DROPS[(rounds - 1) % DROPS.length]]);
      const text = await page.evaluate(() => playing.inspect());
      digests.push(createHash("sha1").update(text).digest("hex"));
      // For whoever looks into a fault.
      writeFileSync(test.info().outputPath("last-round.json"), text);
      return reckon(JSON.parse(text), table.errors);
    });
    if (!isOver({ ...found, rounds })) continue;
    expectRestored(JSON.parse(await page.evaluate((count) => playing.thereAndBack(count), actionsToUndo)));
    await page.close();
    site.close();
    return { ...found, failedWrites, digests };
  }
}
