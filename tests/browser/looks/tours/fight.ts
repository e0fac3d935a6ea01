import { addFoe, BRANNOCH } from "../../fight/arena.ts";
import { button } from "../../support/button.ts";
import { seedDice } from "../../support/dice.ts";
import { idOf, must, run } from "../../support/party.ts";
import { expect, type Tab } from "../../support/table.ts";
import { cards, crowdTheWorld, LONG, once, type Look } from "../steps.ts";

export async function tour(gm: Tab, look: Look) {
  await crowdTheWorld(gm);
  await must(gm, "sendPursuers", { kind: "agents" });
  await gm.sidebar("chat");
  await button(gm.lastCard, "They catch up").click();
  await button(gm.lastCard, /^Pay half/).click();
  await once(look, "surrender", gm.locator("#cs-surrender"));

  await look("empty tracker", await gm.sidebar("combat"));
  await seedDice(gm, 1);
  await must(gm, "addGroup", { group: "agents", size: 4, party: true });
  const ogre = await addFoe(gm, LONG, "short", ["mace", "shield"]);
  await look("tracker before the fight", await gm.sidebar("combat"));
  await must(gm, "startFight");
  await gm.scriptDice(6, 1);
  const blow = { who: await idOf(gm, BRANNOCH), target: ogre };
  expect(await run(gm, "strike", blow, { overruled: true })).toMatchObject({ ok: true });
  await gm.tracker.locator(".cs-fighter-name").first().click();
  await look("tracker", gm.tracker);
  await button(gm.tracker, "Board").click();
  await once(look, "board", gm.locator(".cs-board"));
  await seedDice(gm, 1);
  await must(gm, "runEnemies", { party: true });

  await button(await gm.sidebar("combat"), "Aftermath").click();
  const aftermath = gm.locator("#curved-sword-aftermath");
  await look("chase", aftermath);
  await button(aftermath, "Roll to the end").click();
  await expect(button(aftermath, "Apply")).toBeVisible();
  await look("aftermath", aftermath);
  await button(aftermath, "Apply").click();
  await cards(gm, look, "fight");
}
