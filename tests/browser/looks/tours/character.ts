import { give } from "../../fight/arena.ts";
import { button } from "../../support/button.ts";
import { idOf, must, ORIEL } from "../../support/party.ts";
import { expect, type Tab } from "../../support/table.ts";
import { act, bothModes, cards, close, crowdTheWorld, LONG, once, type Look } from "../steps.ts";

export async function tour(gm: Tab, look: Look) {
  const who = await crowdTheWorld(gm);
  for (const slug of ["horse", "shield"]) await give(gm, who, slug);
  const sheet = await gm.openSheet(LONG);
  await bothModes(look, "character", sheet, "*");
  await act(sheet, "testOptions");
  await once(look, "test options", gm.locator('[id^="curved-sword-test-"].application'));
  await button(sheet, "Fall").click();
  await once(look, "choice dialog", gm.dialog);
  await close(sheet);

  const oriel = await idOf(gm, ORIEL);
  await must(gm, "addEntry", { who: oriel, amount: -900, note: "A legacy" });
  await must(gm, "checkIn");
  const solvent = await gm.openSheet(ORIEL);
  await look("character with savings", solvent);
  await button(solvent, "Ledger").click();
  await act(solvent, "advance");
  await once(look, "advance", gm.locator('[id^="curved-sword-advance-"].application'));
  await close(solvent);

  await gm.scriptDice(1, 5, 5);
  await must(gm, "useSkill", { who, skill: "etiquette" });
  await must(gm, "askOracle", { question: `Is ${LONG} followed?` });
  await must(gm, "requestTest", { among: [who, oriel], skill: "hide" });
  const party = await gm.openSheet(await gm.evaluate(() => game.actors.find((a) => a.type === "party").uuid));
  await bothModes(look, "party", party);
  await button(party, "Split up").click();
  await look("split", gm.locator("#cs-split"));
  await button(gm.locator("#cs-split"), /^Stays here/)
    .first()
    .click();
  await expect(party.locator(".cs-parties")).toBeVisible();
  await look("party beside another", party);
  await close(party);

  await button(await gm.sidebar("actors"), "New character").click();
  await gm.locator(".cs-builder").getByRole("radio").nth(7).press("Space");
  await once(look, "builder", gm.locator(".cs-builder"));
  await look("directory buttons", gm.locator(".cs-directory-buttons"));
  await cards(gm, look, "character");
}
