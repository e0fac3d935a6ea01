import { PELL } from "../../fight/arena.ts";
import { closeSheets, openAtlas, setOut } from "../../support/atlas.ts";
import { button } from "../../support/button.ts";
import { idOf, must } from "../../support/party.ts";
import type { Tab } from "../../support/table.ts";
import { marketDice, rollSettlement } from "../../trade/settlements.ts";
import { act, bothModes, cards, close, crowdTheWorld, LONG, once, type Look } from "../steps.ts";

export async function tour(gm: Tab, look: Look) {
  await crowdTheWorld(gm);
  await once(look, "blank atlas", await openAtlas(gm));
  await setOut(gm);
  const sketch = { name: LONG, size: "city", terrain: "meadow" };
  const settlement = await rollSettlement(gm, sketch, [4, ...marketDice({ fur: [16, 12] })]);
  await must(gm, "buyGoods", { settlement, who: await idOf(gm, PELL), good: "fur", count: 2 });
  const market = await gm.openSheet(`Actor.${settlement}`);
  await act(market, "showWorking");
  await bothModes(look, "settlement", market);
  await closeSheets(gm);
  await gm.evaluate(async (id) => void (await game.actors.get(id).delete()), settlement);
  await once(look, "removal dialog", gm.dialog);
  await button(await gm.sidebar("actors"), "Trade book").click();
  await once(look, "trade book", gm.locator(".cs-trade-book"));
  await button(await gm.sidebar("actors"), "Roll a settlement").click();
  await once(look, "form dialog", gm.dialog);

  await gm.scriptDice(...Array(40).fill(1));
  await must(gm, "travel", { to: { q: 0, r: -1 } });
  await must(gm, "rollRegion", { seed: 3, radius: 3 });
  await must(gm, "undo", { id: (await must(gm, "endDay")).id });
  await must(gm, "addNote", { text: LONG });
  await must(gm, "endDay");
  await must(gm, "sendPursuers", { kind: "marshals" });
  await gm.scriptDice(2, 3, 4, 5, 6);
  await must(gm, "rollEncounter");
  const atlas = await openAtlas(gm);
  await bothModes(look, "atlas", atlas);
  await act(atlas, "chronicle");
  await once(look, "chronicle", gm.locator("#cs-chronicle"));
  await close(atlas);
  await cards(gm, look, "road");
}
