import { packUuid } from "../../../../src/data/compendia.ts";
import { button } from "../../support/button.ts";
import type { Tab } from "../../support/table.ts";
import { bothModes, close, LONG, once, type Look } from "../steps.ts";

export async function tour(gm: Tab, look: Look) {
  await button(await gm.sidebar("journal"), /Welcome|Getting started/).click();
  await once(look, "welcome", gm.locator("#curved-sword-welcome"));
  const sources = {
    weapon: ["equipment", "halberd"],
    vocation: ["vocations", "soldier"],
    foe: ["foes", "vampire"],
  };
  for (const [name, [pack, slug]] of Object.entries(sources)) {
    const uuid = await gm.evaluate(
      async ([source, name]) => {
        const stock = await fromUuid(source);
        return (await stock.constructor.create({ ...stock.toObject(), name })).uuid;
      },
      [packUuid(pack, slug), LONG],
    );
    const sheet = await gm.openSheet(uuid);
    await bothModes(look, name, sheet);
    await close(sheet);
  }
  for (const menu of ["rules", "selfCheck"]) {
    const id = await gm.evaluate(
      async (key) => (await new (game.settings.menus.get(`curved-sword.${key}`).type)().render(true)).id,
      menu,
    );
    await once(look, `${menu} settings`, gm.locator(`#${id}`));
  }
}
