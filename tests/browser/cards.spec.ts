import { idOf, run, TEODAR } from "./support/party.ts";
import { expect, test, VERSIONS } from "./support/table.ts";

for (const version of VERSIONS) {
  test(`cards obey each roll mode, and 3D dice show the die that was used, on v${version}`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const [roller, bystander] = [await table.open("player1"), await table.open("player2")];
    const who = await idOf(gm, TEODAR);
    await gm.evaluate(
      (id) =>
        game.actors
          .get(id)
          .update({ "system.skills.rhetoric.rank": 3 })
          .then(() => null),
      who,
    );
    await roller.evaluate(() => practiceTable.installDiceSoNice());
    // The tab that runs a command must not lend it its own mode.
    await gm.setRollMode("self");

    const readers = { public: [gm, roller, bystander], gm: [gm, roller], blind: [gm], self: [roller] };
    for (const [mode, tabs] of Object.entries(readers)) {
      await roller.setRollMode(mode);
      const tested = await run(roller, "useSkill", { who, skill: "rhetoric" });
      // A purchase rolls nothing, goes through the GM and has a button.
      const bought = await run(roller, "buyItem", { who, slug: "sling" });
      await table.settled();
      for (const tab of [gm, roller, bystander]) {
        const cards = tab.locator(
          `#chat :is([data-message-id="${tested.id}"], [data-message-id="${bought.id}"])`,
        );
        const text = (await cards.allInnerTexts()).join();
        expect([/Success|Failure/.test(text), /Sling/.test(text)], mode).toEqual([
          tabs.includes(tab),
          tabs.includes(tab),
        ]);
        if (!tabs.includes(tab)) await expect(cards.locator(".cs-die, .cs-card button")).toHaveCount(0);
      }
      const shown = await roller.evaluate(() => practiceTable.shownDice.splice(0));
      expect(shown, mode).toEqual(mode === "blind" ? [] : [[tested.events[0].die]]);
      await run(gm, "undo", { id: bought.id });
    }
  });
}
