import { ringAround } from "../../../../src/rules/campaign/map/geometry.ts";
import { button } from "../../support/button.ts";
import { idOf, must, TEODAR } from "../../support/party.ts";
import { expect, type Tab } from "../../support/table.ts";
import { HOME, inALivingWorld, PORT } from "../../trade/living-land.ts";
import { act, cards, close, once, type Look } from "../steps.ts";

export async function tour(gm: Tab, look: Look) {
  const { home, port } = await inALivingWorld(gm);
  await must(gm, "addNews", { settlement: home, kind: "raid" });
  await must(gm, "addNews", { settlement: port, kind: "shortage", good: "fur", heard: true });
  await must(gm, "addNews", { settlement: port, kind: "road" });
  await must(gm, "setStanding", { settlement: home, standing: -2, reason: "Burned the mill" });
  await must(gm, "buyGoods", { settlement: home, who: await idOf(gm, TEODAR), good: "fur", count: 2 });

  const sheet = await gm.openSheet("Tolmen");
  await sheet.locator("[data-key=working-fur]").click();
  await look("living market", sheet);
  await button(sheet, "Town").click();
  await act(sheet, "toggleMode");
  await expect(sheet.locator(".is-unheard")).toBeVisible();
  await look("town", sheet);
  for (const name of ["Add news…", "Set…"]) {
    await button(sheet, name).click();
    await once(look, name, gm.dialog);
  }
  await close(sheet);
  await work(gm, look);
}

async function work(gm: Tab, look: Look) {
  // Enough for every job and rumor below, whatever else the dice put there.
  for (const at of ringAround(HOME, 3).slice(0, 9))
    await must(gm, "addFeature", { at, kind: "weird", variety: "megalith" });
  for (const at of [PORT, HOME]) await must(gm, "placeParty", { at });
  await must(gm, "rollJob", {});
  await must(gm, "rollRumor", {});
  await cards(gm, look, "living world");

  const sheet = await gm.openSheet("Tolmen");
  await button(sheet, "Town").click();
  await look("rumors", sheet);
  await button(sheet.locator(".cs-town"), "Ask for news").click();
  await expect(sheet.getByText("has asked for news on this visit")).toBeVisible();
}
