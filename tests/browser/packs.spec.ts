import { expect, test, usually } from "./support/table.ts";

/** Runs in the page: opens every entry and page, follows every link, fetches every picture and rolls every table. */
async function visitEverything() {
  const faults = [];
  const pictures = new Set();
  const opened = {};
  let links = 0;
  for (const pack of game.packs) {
    const documents = await pack.getDocuments();
    opened[pack.metadata.name] = documents.length;
    for (const entry of documents) {
      const source = JSON.stringify(entry.toObject());
      for (const [path] of source.matchAll(/systems\/curved-sword\/[^"]+/g)) pictures.add(path);
      for (const [uuid] of source.matchAll(/Compendium\.[\w.-]+/g)) {
        if (!(await fromUuid(uuid))) faults.push(`${entry.name} links to ${uuid}`);
        links++;
      }
      if (entry.documentName === "Scene") continue;
      for (const pageId of entry.documentName === "JournalEntry" ? entry.pages.keys() : [undefined]) {
        const { element } = await entry.sheet.render({ force: true, pageId });
        const raw = /@UUID|\{\{|\bCS\.\w+|undefined/.exec(element.textContent);
        if (raw) faults.push(`${entry.name} shows "${raw.input.slice(raw.index, raw.index + 40)}"`);
      }
      await entry.sheet.close({ animate: false });
      if (entry.documentName !== "RollTable") continue;
      const throws = entry.formula.includes("*") ? 36 : 6;
      for (let faces = 0; faces < throws; faces++) {
        practiceTable.scriptDice(throws === 6 ? [faces + 1] : [Math.floor(faces / 6) + 1, (faces % 6) + 1]);
        const { roll, results } = await entry.draw({ displayChat: false });
        if (results.length !== 1)
          faults.push(`${entry.name} has ${results.length} results for ${roll.total}`);
      }
    }
  }
  await Promise.all(
    [...pictures].map(async (path) => (await fetch(path)).ok || faults.push(`${path} is missing`)),
  );
  return { faults, opened, links };
}

for (const version of usually(14)) {
  test(`v${version}: every pack entry opens and every table rolls, in an empty world, writing nothing`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { version });
    const writes = await gm.settled();
    const { faults, opened, links } = await gm.evaluate(visitEverything);
    expect(faults).toEqual([]);
    expect(opened).toMatchObject({ vocations: 35, wanderers: 5, rules: 2, scenes: 1 });
    expect(links).toBeGreaterThan(100);
    expect(await gm.settled()).toBe(writes);
  });
}

test("a player follows the rules to a ruling, and rolls on the game's tables", async ({ table }) => {
  const player = await table.open("player1");
  const journal = await player.openSheet("Compendium.curved-sword.rules.JournalEntry.howToPlay0000000");
  await journal.getByRole("button", { name: "Combat", exact: true }).click();
  await journal.getByText("our ruling 35").click();
  await expect(player.getByRole("heading", { name: "35. When does a side break?" })).toBeVisible();

  const draw = (id, ...faces) =>
    player.evaluate(
      async ([id, faces]) => {
        practiceTable.scriptDice(faces);
        const entry = await game.packs.get("curved-sword.tables").getDocument(id.padEnd(16, "0"));
        return (await entry.draw()).results[0].name;
      },
      [id, faces],
    );
  expect(await draw("terrain", 1, 3)).toBe("Mountain, 4 hexes");
  expect(await draw("terrain", 6, 5)).toBe("Forest, 11 hexes");
  expect(await draw("oracle", 5, 3)).toMatch(/^No, because/);
  expect(await draw("representative", 3)).toBe("Gentry");
  expect(await draw("rune", 4)).toBe("Tidal Wave");
  await expect(player.lastCard).toContainText("Tidal Wave");
});
