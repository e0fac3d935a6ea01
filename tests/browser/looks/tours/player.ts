// The windows that are drawn differently for someone who is no GM.
import { BRANNOCH, PELL } from "../../fight/arena.ts";
import { closeSheets, openAtlas, setOut } from "../../support/atlas.ts";
import { button } from "../../support/button.ts";
import { seedDice } from "../../support/dice.ts";
import { idOf, must, ORIEL } from "../../support/party.ts";
import { expect, type Tab } from "../../support/table.ts";
import { cards, close, crowdTheWorld, everyTab, LONG, once, type Look } from "../steps.ts";

export async function asPlayer(player: Tab, gm: Tab, look: Look) {
  const who = await crowdTheWorld(gm);
  await gm.evaluate(
    async (name) => void (await game.actors.getName(name).update({ "ownership.default": 1 })),
    PELL,
  );
  await must(gm, "requestTest", { among: [who, await idOf(gm, BRANNOCH)], skill: "hide" });
  await expect(player.lastCard).toContainText("Hide");
  await player.sidebar("actors");
  await look("what waits", player.locator(".cs-floating .cs-waiting"));
  await once(look, "own sheet", await player.openSheet(LONG));
  await once(look, "limited sheet", await player.openSheet(PELL));
  const observed = await player.openSheet(ORIEL);
  await everyTab(look, "observed sheet", observed);
  await close(observed);
  await button(await player.sidebar("actors"), "Party").click();
  await once(look, "party", player.locator(".application.cs-party"));

  await setOut(gm);
  const market = player.locator(".application.cs-settlement");
  // Ones make a Lake, where Fish is half of the 11 that all else costs.
  await expect(market).toContainText("Fish is cheap here");
  await look("market", market);
  await closeSheets(player);
  await once(look, "atlas", await openAtlas(player));

  await seedDice(gm, 1);
  await must(gm, "addGroup", { group: "bandits", size: 3, party: true });
  await must(gm, "startFight");
  await expect(await player.sidebar("combat")).toContainText("Round 1");
  await look("tracker", player.tracker);
  await button(player.tracker, "Board").click();
  await once(look, "board", player.locator(".cs-board"));
  await must(gm, "runEnemies", { party: true });
  await button(player.tracker, "Aftermath").click();
  const aftermath = player.locator("#curved-sword-aftermath");
  await look("aftermath", aftermath);
  await close(aftermath);
  await cards(player, look, "player's");
}
