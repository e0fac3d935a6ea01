import { setStamina } from "./fight/arena.ts";
import { idOf, run } from "./support/party.ts";
import { expect, test } from "./support/table.ts";

test.use({ odds: true });

test("a GM's own foe, made on its sheet with their own weapon, fights like a stock one", async ({
  table,
}) => {
  const gm = await table.open("gm", { world: "sample" });
  await gm.evaluate(async () => {
    await Actor.create({ name: "Bog Hag", type: "enemy", prototypeToken: { actorLink: true } });
    await Item.create({ name: "Iron Nails", type: "weapon", system: { hitsOn: 2, damage: 2 } });
  });
  const sheet = await gm.openSheet("Bog Hag");
  await expect(sheet.getByRole("checkbox")).toHaveCount(0);
  await sheet.getByRole("button", { name: "Edit" }).click();
  await sheet.locator('[name="system.stamina.max"]').fill("7");
  await gm.keyboard.press("Enter");
  await expect(sheet.locator('[name="system.stamina.value"]')).toHaveValue("7");
  await sheet.getByRole("checkbox", { name: /^Drains/ }).check();
  await sheet.getByRole("combobox").selectOption("Iron Nails");
  await expect(sheet.locator(".cs-slot")).toContainText("Iron Nails");
  await sheet.getByRole("button", { name: "Done" }).click();
  await sheet.getByRole("button", { name: "Add to the fight" }).click();
  await expect(gm.tracker).toContainText("Bog Hag");
  await sheet.locator(".window-header [data-action=close]").click();

  await run(gm, "fieldParty");
  await run(gm, "setSurprise", { surprise: true });
  await expect(gm.tracker.locator("cs-odds")).toContainText("%");
  const who = await gm.evaluate(() => game.combat.combatants.getName("Bog Hag").actor.ref);
  expect(who, "a linked enemy joins as itself").toBe(await idOf(gm, "Bog Hag"));
  const act = async () => (await run(gm, "runOne", { who }, { overruled: true })).events[0];
  expect(await act()).toMatchObject({ type: "struck", needs: 2, damage: 2 });
  await setStamina(gm, 6, "Bog Hag");
  expect(await act()).toMatchObject({ type: "drained" });
});
