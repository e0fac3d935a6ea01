import { readFileSync } from "node:fs";
import { closeSheets, openAtlas, setOut } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { seedDice } from "./support/dice.ts";
import { idOf, MARKUP, must, ORIEL, run, worldOf } from "./support/party.ts";
import { storedDay } from "./support/road.ts";
import { expect, test, type Tab } from "./support/table.ts";

const setting = (gm: Tab, key: string, value: unknown) =>
  gm.evaluate((given) => game.settings.set("curved-sword", ...given).then(() => true), [key, value]);

test("a leader decides, and the GM narrates first", async ({ table }) => {
  const gm = await table.open("gm", { version: 13, world: "sample" });
  const [leader, other] = [await table.open("player1"), await table.open("player2")];
  const bar = (tab: Tab) => tab.locator("#cs-atlas .cs-decision");
  const north = { q: 0, r: -1 };
  await setOut(gm);
  await setting(gm, "decider", "leader");
  await setting(gm, "narrateFirst", true);
  await must(gm, "editHex", { at: north, name: "Crow Hill" });
  await table.settled();
  for (const tab of [leader, other]) await closeSheets(tab);

  await test.step("the GM brings everyone's atlas to a hex", async () => {
    await button(await openAtlas(gm), "Bring everyone here").click();
    for (const tab of [leader, other]) await expect(tab.locator("#cs-atlas")).toBeVisible();
  });

  await test.step("another player's macro becomes a proposal, which only the leader can answer", async () => {
    await must(other, "endDay");
    await button(bar(leader), "Not now").click();
    await expect(bar(other)).toHaveCount(0);
    await must(other, "travel", { to: north });
    await expect(bar(other)).toContainText("Oriel Fenmarrow wants to go north.");
    await expect(bar(other).getByRole("button")).toHaveText(["Take it back"]);
    await button(bar(leader), "Go there").dblclick();
  });

  await test.step("the new hex is the GM's alone until it is shown", async () => {
    await expect(bar(gm)).toContainText("Crow Hill");
    await expect(bar(other)).toContainText("The GM is preparing");
    await expect(other.locator("body")).not.toContainText("Crow Hill");
    // Its dice have been rolled, though no player has seen them.
    const id = await leader.lastCard.getAttribute("data-message-id");
    expect((await run(leader, "undo", { id })).refusal).toEqual({ reason: "notAllowed" });
    await button(bar(gm), "Show to players").click();
    await expect(other.lastCard).toContainText("Crow Hill");
    await expect(bar(other)).toHaveCount(0);
    expect(await leader.notices()).toEqual([]);
  });

  await test.step("the GM answers for one party while looking at another, in another hex", async () => {
    await setting(gm, "decider", "gm");
    await must(gm, "placeParty", { at: { q: 0, r: 0 } });
    await table.settled();
    await must(other, "splitParty", { members: [await idOf(gm, ORIEL)] });
    await must(gm, "placeParty", { at: north });
    await table.settled();
    const { events } = await must(other, "endDay");
    await table.settled();
    await gm
      .locator(`.cs-waiting [data-key="agree,${events[0].proposal.id}"]`)
      .first()
      .dispatchEvent("click");
    await expect.poll(() => storedDay(gm)).toBe(2);
  });
});

test("the adventure starts in one click, and goes through a file and back", async ({ table }) => {
  const gm = await table.open("gm", { version: 14, world: "empty", welcome: true });
  const welcome = gm.locator("#chat .cs-welcome");
  const regionFiles = async () => button(await gm.sidebar("journal"), "Region files").click();
  const tables = () => gm.evaluate(() => game.tables.size);

  await test.step("the welcome sets the world, and starts the adventure", async () => {
    await button(welcome, /^Living world/).click();
    await expect(button(welcome, /^Living world/)).toHaveAttribute("aria-pressed", "true");
    await button(welcome, /^As written/).click();
    await expect(button(welcome, /^As written/)).toHaveAttribute("aria-pressed", "true");
    await seedDice(gm, 1);
    await button(welcome, /Play The Cold Kiln/).click();
    await expect(gm.lastCard).toContainText("Grain for Sellin");
    await expect(gm.locator(".cs-settlement")).toBeVisible();
    await closeSheets(gm);
    await gm.locator('#cs-atlas [data-action="close"]').click();
  });

  await gm.evaluate(async () => {
    await game.actors.getName("Oda Marrash").createEmbeddedDocuments("ActiveEffect", [{ name: "Rage" }]);
  });
  await regionFiles();
  const [download] = await Promise.all([
    gm.waitForEvent("download"),
    button(gm.dialog, "Save Tarvel country").click(),
  ]);
  const text = readFileSync(await download.path(), "utf8");
  await expect(gm.notifications.last()).toContainText("export these too: Oda Marrash.");
  async function load(contents: Buffer) {
    await regionFiles();
    const [chooser] = await Promise.all([
      gm.waitForEvent("filechooser"),
      button(gm.dialog, "Load a file…").click(),
    ]);
    await chooser.setFiles({ name: "region.json", mimeType: "application/json", buffer: contents });
  }

  await test.step("half a file is refused", async () => {
    await load(Buffer.from(text.slice(0, 500)));
    await expect(gm.notifications.filter({ hasText: "cut short" })).toBeVisible();
  });

  await test.step("a file saved by Notepad loads with its table and page, and one Undo takes it all back", async () => {
    const { messages: _cards, journal: _log, ...before } = await worldOf(gm);
    const edited = JSON.stringify({ ...JSON.parse(text), name: MARKUP }, null, "\t").replaceAll("\n", "\r\n");
    await load(Buffer.from(`\uFEFF${edited}`, "utf16le"));
    await expect(gm.dialog).toContainText("it has Tarvel");
    await button(gm.dialog, "Do it anyway").click();
    await expect(gm.lastCard).toContainText(MARKUP);
    await expect(gm.lastCard).toContainText(
      "31 hexes, 2 settlements, 5 people, 4 foes, 3 jobs, 4 rumors, 1 table, and 2 pages",
    );
    await table.settled();
    const foes = await gm.evaluate(() =>
      game.tables.map(
        ({ results }) => fromUuidSync(results.find((result) => result.documentUuid).documentUuid).id,
      ),
    );
    expect(new Set(foes).size).toBe(2);
    await button(gm.lastCard, "Undo").click();
    await expect.poll(tables).toBe(1);
    expect(await worldOf(gm)).toMatchObject(before);
  });
});
