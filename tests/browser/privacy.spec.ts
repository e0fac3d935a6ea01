import { readFile } from "node:fs/promises";
import { closeSheets } from "./support/atlas.ts";
import { run } from "./support/party.ts";
import { expect, test, userId } from "./support/table.ts";

test("limited permission shows a name and the public text, on every type of sheet", async ({ table }) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  const made = await gm.evaluate(async (user) => {
    const text = '<p>Known.</p><section class="secret" id="secret-a"><p>Unknown.</p></section>';
    const sheets = [];
    for (const [name, field] of [
      ["Actor", "notes"],
      ["Item", "description"],
    ]) {
      for (const type of Object.keys(CONFIG[name].dataModels)) {
        const made = await getDocumentClass(name).create({ name: "Thing", type, system: { [field]: text } });
        await made.update({ ownership: { default: 0, [user]: 1 } });
        sheets.push({ uuid: made.uuid, label: game.i18n.localize(`TYPES.${name}.${type}`) });
      }
    }
    return sheets;
  }, userId("player1"));
  await table.settled();
  expect(made).toHaveLength(13);
  for (const { uuid, label } of made) {
    const content = (await player.openSheet(uuid)).locator(".window-content");
    const shown = `(${label}\\s+)?Known\\.`;
    await expect(content, label).toHaveText(new RegExp(`^\\s*Thing\\s+${shown}\\s*$`, "i"), {
      useInnerText: true,
    });
    await expect(content.locator(":is(input, select, button):visible"), label).toHaveCount(0);
    await player.evaluate(async (id) => void (await fromUuidSync(id).sheet.close({ animate: false })), uuid);
  }
});

test("what is rolled in private stays so", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  const player = await table.open("player1");

  await test.step("a question to the Oracle stays out of others' chronicles and their exports", async () => {
    await run(gm, "askOracle", { question: "Will it rain?" });
    await gm.setRollMode("gm");
    await run(gm, "askOracle", { question: "Is Pell a spy?" });
    await player.setRollMode("blind");
    await run(player, "askOracle", { question: "Are we followed?" });
    await table.settled();

    for (const [tab, told] of [
      [gm, ["rain", "spy", "followed"]],
      [player, ["rain"]],
    ]) {
      const party = await tab.openSheet(
        await tab.evaluate(() => game.actors.find(({ type }) => type === "party").uuid),
      );
      await party.getByRole("button", { name: "Chronicle" }).click();
      const saved = tab.waitForEvent("download");
      await tab.locator(".application.cs-chronicle").getByRole("button", { name: "Save the book" }).click();
      await tab.dialog.getByRole("button", { name: "Markdown" }).click();
      const texts = [
        await tab.locator(".cs-story").innerText(),
        await readFile(await (await saved).path(), "utf8"),
      ];
      for (const text of texts) expect(text.match(/\b(rain|spy|followed)(?=\?)/g)).toEqual(told);
      await tab.setRollMode("public");
      await tab.locator('.application.cs-chronicle [data-action="close"]').click();
      await closeSheets(tab);
    }
  });

  await test.step("an aftermath rolled blind is the GM's alone to see, choose and apply, until it is shown", async () => {
    await gm.evaluate(async () => void (await game.settings.set("curved-sword", "flightAndHunt", true)));
    await run(gm, "addGroup", { group: "guards", party: true });
    for (const name of ["startFight", "nextRound", "retreat"]) await run(gm, name);
    await player.tracker.getByRole("button", { name: "Aftermath" }).click();
    const [theirs, gms] = [player, gm].map((tab) => tab.locator("#curved-sword-aftermath"));
    await expect(theirs.getByRole("img", { name: "Lead 0" })).toBeVisible();

    await player.setRollMode("blind");
    await gm.scriptDice(...Array(20).fill(6));
    await theirs.getByRole("button", { name: "Roll once" }).click();
    await expect(theirs).toContainText("rolled in secret");
    await expect(theirs.getByRole("img", { name: /^Lead/ })).toHaveCount(0);

    await run(player, "runChase", { rollItOut: true });
    await (await gm.sidebar("combat")).getByRole("button", { name: "Aftermath" }).click();
    await expect(gms.locator(".cs-fates li").first()).toBeVisible();
    await table.settled();
    await expect(theirs).toContainText("rolled in secret");
    await expect(theirs.locator(".window-content :is(.cs-die, li, select, button)")).toHaveCount(0);
    const who = await player.evaluate(() => game.user.character.id);
    for (const [name, args] of [
      ["decideLot", { who, lot: "dies" }],
      ["applyAftermath", {}],
    ])
      expect((await run(player, name, args)).refusal).toEqual({ reason: "notAllowed" });
    await gms.getByRole("button", { name: "Show the players" }).click();
    await expect(theirs.locator(".cs-fates li").first()).toBeVisible();
    await expect(gms.getByRole("button", { name: "Show the players" })).toHaveCount(0);
    await gms.getByRole("button", { name: "Apply" }).click();
    await expect(theirs).toBeHidden();
  });
});
