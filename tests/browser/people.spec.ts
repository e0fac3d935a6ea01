import { withinClicks } from "./budget.ts";
import { closeSheets, setOut } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { debtOf, idOf, MARKUP, must, TEODAR } from "./support/party.ts";
import { afterCommands } from "./support/tab.ts";
import { expect, test, userId } from "./support/table.ts";

const stored = (tab, id) =>
  tab.evaluate((key) => {
    const actor = game.actors.get(key);
    return actor && { ...actor.toObject(), folder: actor.folder?.name };
  }, id);

test("a person is prepared and hired, and a death offers an heir", { tag: "@budget" }, async ({ table }) => {
  const gm = await table.open("gm", { version: 13, world: "sample" });
  await setOut(gm);
  const player = await table.open("player1");
  const cards = await gm.evaluate(() => game.messages.size);
  const roll = button(await gm.sidebar("actors"), "Roll a person");
  await withinClicks(gm, "roll a person", 1, () => roll.click());
  const sheet = gm.locator(".cs-person");
  await expect(sheet).toBeVisible();
  const person = await gm.evaluate(() => game.actors.find(({ type }) => type === "person").id);
  const listed = (await player.sidebar("actors")).locator(`[data-entry-id="${person}"]`);

  await test.step("the GM prepares them, and nothing reaches a player", async () => {
    const { system, folder } = await stored(gm, person);
    expect(folder).toBe("People");
    expect(system.secret).toMatch(/^[A-Z].* .*\.$/);
    await expect(sheet).toContainText(system.secret);
    await button(sheet, "Friendly").click();
    await expect(button(sheet, "Friendly")).toHaveAttribute("aria-pressed", "true");
    await button(sheet, "Edit").click();
    for (const [label, text] of [
      ["Name", MARKUP],
      ["Secret", "She took the ledger."],
      ["Wage a day", "8"],
    ]) {
      await sheet.getByLabel(label).fill(text);
      await sheet.getByLabel(label).blur();
    }
    await sheet.getByLabel("Players may take them along").check();
    await sheet.getByLabel("Fights as").selectOption("footman");
    await expect.poll(async () => (await stored(gm, person)).system.fightsAs).not.toBe("");
    await button(sheet, "Done").click();
    expect(await stored(gm, (await stored(gm, person)).system.fightsAs)).toMatchObject({
      name: MARKUP,
      folder: "Foes",
    });
    expect(await gm.evaluate(() => game.messages.size)).toBe(cards);
    await expect(listed).toHaveCount(0);
  });

  await test.step("once shown, a player takes them along and pays, and never sees the secret", async () => {
    await button(sheet, "Show to players").click();
    await expect(listed).toHaveCount(1);
    await closeSheets(gm);
    const theirs = await player.openSheet(`Actor.${person}`);
    await button(theirs, "Take along").click();
    await expect(theirs).toContainText("Travels with The Long Arrears");
    await expect(theirs.getByRole("heading", { name: MARKUP })).toHaveCount(2);
    expect(await player.content()).not.toContain("took the ledger");
    const before = await debtOf(gm, TEODAR);
    await must(gm, "endDay");
    expect(await debtOf(gm, TEODAR)).toBe(before + 2);
  });

  const who = await idOf(gm, TEODAR);
  const { ownership } = await stored(gm, who);

  await test.step("they fight beside the party, deleting them breaks nothing, and a character dies", async () => {
    await closeSheets(player);
    await must(gm, "addGroup", { group: "bandits", size: 1, party: true });
    await expect(
      (await player.sidebar("combat")).locator(".cs-fighter-name", { hasText: MARKUP }),
    ).toHaveCount(1);
    await gm.evaluate(
      async ([id, user, character]) => {
        await game.actors.get(id).delete();
        await game.users.get(user).update({ character });
        await game.actors.get(character).update({ "system.stamina.value": 0 });
      },
      [person, userId("player1"), who],
    );
    await must(gm, "endFight", { winner: "players" });
    await must(gm, "rollAftermath");
    await must(gm, "applyAftermath");
    await expect(listed).toHaveCount(0);
  });

  const debt = await debtOf(gm, TEODAR);
  expect((await stored(gm, who)).folder).toBe("The dead");
  const offer = player.chat.getByText("Name an heir");
  const played = async () => (await afterCommands(player)).evaluate(() => game.user.character.id);

  await test.step("the player's heir has the debt, the name and the party", async () => {
    await withinClicks(player, "name an heir", 2, async () => {
      await offer.click();
      await player.locator('.cs-builder [data-action="create"]').click();
    });
    await expect(player.locator(".cs-builder")).toHaveCount(0);
    const heir = await stored(gm, await played());
    expect(heir).toMatchObject({ name: expect.stringMatching(/ Vask$/), ownership, system: { heirOf: who } });
    expect(Object.values(heir.system.ledger)).toContainEqual(
      expect.objectContaining({ reason: "inherited", amount: debt }),
    );
    expect(await debtOf(gm, TEODAR)).toBe(0);
    await expect(offer).toHaveCount(0);
    await closeSheets(player);
  });

  await test.step("undone, it is offered again, and the GM's clean start is still the player's", async () => {
    await button(gm.lastCard, "Undo").click();
    await expect(offer).toHaveCount(1);
    await table.settled();
    expect([await played(), await debtOf(gm, TEODAR)]).toEqual([who, debt]);
    await gm.chat.getByText("Start clean").click();
    await gm.locator('.cs-builder [data-action="pickImage"]').click();
    await button(gm.locator(".cs-faces"), "Sea captain").click();
    await gm.locator('.cs-builder [data-action="create"]').click();
    await expect(gm.locator(".cs-builder")).toHaveCount(0);
    await table.settled();
    expect(await stored(gm, await played())).toMatchObject({
      img: expect.stringContaining("pirate-captain"),
      ownership,
    });
    expect(await debtOf(gm, TEODAR)).toBe(debt);
  });
});
