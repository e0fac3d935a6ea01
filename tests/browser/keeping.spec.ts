import { idOf, must } from "./support/party.ts";
import { expect, test, usually } from "./support/table.ts";

const BRANNOCH = "Brannoch Tarn";

/** What is in the sidebar, and Brannoch's debt. */
const worldIn = (tab) =>
  tab.evaluate((name) => {
    const towns = game.actors.filter(({ type }) => type === "settlement");
    const maps = game.journal.filter(({ pages }) => pages.some(({ type }) => type === "atlas"));
    const lines = Object.values(game.actors.getName(name)?.system.ledger ?? {});
    return {
      towns: towns.map(({ id, system }) => ({
        hex: system.hex,
        accounts: game.actors.contents.flatMap((actor) => actor.system.accounts?.[id] ?? []),
      })),
      maps: maps.length,
      party: game.actors.some(({ type }) => type === "party"),
      debt: lines.reduce((sum, { amount }) => sum + amount, 0),
    };
  }, BRANNOCH);

for (const version of usually(14)) {
  test(`nothing that the campaign depends on is deleted in passing, on v${version}`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    await must(gm, "beginJourney", {});
    const who = await idOf(gm, BRANNOCH);
    await gm.evaluate(async (saver) => {
      window.town = () => game.actors.find(({ type }) => type === "settlement");
      window.map = () => game.journal.get("CurvedSwordAtlas");
      await game.actors.get(saver).update({ [`system.accounts.${town().id}`]: 500 });
    }, who);
    expect(await gm.evaluate(() => town().folder.name)).toBe("Settlements");
    const start = await worldIn(gm);
    const answer = async (name) => {
      await gm.dialog.getByRole("button", { name }).click();
      await expect(gm.locator("dialog.application")).toHaveCount(0);
    };
    const undo = async () => {
      await gm.lastCard.getByRole("button", { name: "Undo" }).click();
      await expect.poll(() => worldIn(gm)).toEqual(start);
      await table.settled();
    };

    await test.step("a settlement with money is removed only on purpose, and nobody loses it", async () => {
      await gm.evaluate(async () => void (await Promise.all([town().delete(), town().delete()])));
      await expect(gm.dialog).toContainText(`${BRANNOCH} gets back the 500`);
      expect(await gm.axe(gm.dialog)).toEqual([]);
      expect(await worldIn(gm)).toEqual(start);
      await answer("Remove the settlement");
      await expect.poll(() => worldIn(gm)).toEqual({ ...start, towns: [], debt: start.debt - 500 });
      await undo();
    });

    await test.step("so are the saver and the party", async () => {
      await gm.evaluate(async (id) => void (await game.actors.get(id).delete()), who);
      await answer("Remove the character");
      await expect.poll(async () => (await worldIn(gm)).towns[0].accounts).toEqual([]);
      await undo();
      await gm.evaluate(async () => void (await game.actors.find(({ type }) => type === "party").delete()));
      await answer("Remove the party");
      await expect.poll(() => worldIn(gm)).toEqual({ ...start, party: false });
      await undo();
    });

    await test.step("a page, a folder's contents and Import Data are refused", async () => {
      await gm.evaluate(async () => void (await map().pages.contents[0].delete()));
      await answer("Keep it");
      await gm.evaluate(async () => void (await game.journal.get("CurvedSwordStory").delete()));
      await expect(gm.dialog).toContainText("Start a new chronicle?");
      await answer("Keep it");
      await gm.evaluate(async () => {
        const outer = await Folder.create({ name: "Old", type: "JournalEntry" });
        const inner = await Folder.create({ name: "Older", type: "JournalEntry", folder: outer.id });
        await map().update({ folder: inner.id });
        await outer.delete({ deleteSubfolders: true, deleteContents: true });
        await town().importFromJSON(JSON.stringify({ ...town().toObject(), system: {} }));
        await map().importFromJSON(JSON.stringify({ name: "Blank", pages: [] }));
      });
      await table.settled();
      expect((await gm.notices()).slice(-3)).toEqual([
        expect.stringContaining("Old was not deleted"),
        expect.stringContaining("Nothing was imported"),
        expect.stringContaining("Nothing was imported"),
      ]);
      expect(await worldIn(gm)).toEqual(start);
    });

    await test.step("starting afresh takes the old towns along, and can be undone", async () => {
      await gm.evaluate(async () => void (await map().delete()));
      await answer("Start over");
      await expect.poll(() => worldIn(gm)).toEqual({ ...start, towns: [], maps: 0, debt: start.debt - 500 });
      await undo();
    });

    await test.step("a copy is left alone, until it is restored under any id", async () => {
      const begin = () => gm.evaluate(async () => (await game.system.api.run("beginJourney", {})).ok);
      const pagesOf = (name) => gm.evaluate((it) => game.journal.getName(it).toObject().pages, name);
      await gm.evaluate(async () => void (await map().clone({ name: "Copy" }, { save: true })));
      const copied = await pagesOf("Copy");
      const townFacts = () => gm.evaluate(() => [town().name, town().system.size, town().system.occupations]);
      const facts = await townFacts();
      await must(gm, "clearAtlas", {});
      expect(await begin()).toBe(true);
      await must(gm, "clearAtlas", {});
      await gm.evaluate(async () => {
        const blank = await JournalEntry.create({ name: "Blank" });
        await blank.importFromJSON(
          JSON.stringify({ ...game.journal.getName("Copy").toObject(), name: "Restored" }),
        );
      });
      expect(await begin()).toBe(false);
      await must(gm, "editHex", { at: { q: 0, r: 0 }, notes: "A dry well" });
      expect(JSON.stringify(await pagesOf("Restored"))).toContain("A dry well");
      expect(await pagesOf("Copy")).toEqual(copied);
      // The party stands in the town, so that edit has founded it again.
      expect(await townFacts()).toEqual(facts);
      expect((await worldIn(gm)).maps).toBe(2);
    });
  });
}
