import { openAtlas, partyMarker } from "./support/atlas.ts";
import { must, TEODAR } from "./support/party.ts";
import { A_SMALL_START, rolling, storedAtlas } from "./support/road.ts";
import { expect, test, usually, type Tab } from "./support/table.ts";

const press = (tab: Tab, name: string | RegExp) => tab.lastCard.getByRole("button", { name }).click();

const update = (gm: Tab, name: string, values: object) =>
  gm.evaluate(
    async ([name, values]) => void (await game.actors.getName(name).update(values)),
    [name, values],
  );

for (const version of usually(14)) {
  test(`v${version}: a lair stirs, and Agents are bribed and paid`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    await update(gm, TEODAR, {
      "system.skills.hide.rank": 5,
      "system.skills.bribe.rank": 2,
      "system.gems": 30,
    });
    await rolling(gm, "beginJourney", {}, A_SMALL_START);
    await rolling(gm, "placeParty", { at: { q: 0, r: -20 } }, [1, 1, 1]);
    await gm.sidebar("chat");

    await test.step("the party hides from a lair by day, and turns back when it is found at night", async () => {
      const blank = !(await storedAtlas(gm)).hexes["0,-21"];
      // A serpent's lair, whose reaction is 2.
      await rolling(gm, "travel", { to: { q: 0, r: -21 } }, [...(blank ? [1, 5] : []), 4, 5, 1, 2]);
      await expect(gm.lastCard).toContainText("The lair stirs");
      await gm.scriptDice(1);
      await press(gm, `${TEODAR} hides the party`);
      await expect(gm.lastCard).toContainText("do not find the party");
      await rolling(gm, "endDay", {}, [1]);
      const atlas = await openAtlas(gm);
      await expect(gm.lastCard).toContainText(/Serpent lair.*Hostile/s);
      await gm.scriptDice(1);
      await atlas.getByRole("button", { name: "Turn back" }).first().click();
      await expect(partyMarker(gm)).toHaveAttribute("data-hex", "0,-20");
      await atlas.locator(".window-header [data-action=close]").click();
    });

    await test.step("a bribe fails, and a companion's gems meet what a debtor cannot", async () => {
      await rolling(gm, "sendPursuers", { kind: "agents" }, [1, 1]);
      await must(gm, "catchUp", { id: (await storedAtlas(gm)).journey.pursuers[0].id });
      await gm.scriptDice(6, 4);
      await press(gm, /bribes: \din6, for 1d6 coins/);
      await expect(gm.lastCard).toContainText("Bribing the Agents");
      await press(gm, "Pay half the debt…");
      const window = gm.locator("#cs-surrender");
      const rest = window.getByRole("group", { name: /from companions/ }).first();
      await expect(rest.getByRole("checkbox", { name: `${TEODAR}'s Gem` }).first()).toBeChecked();
      await window.getByRole("button", { name: "Hand it over" }).click();
      await expect(gm.lastCard).toContainText("toward the debt of");
    });
  });
}
