import { addFoe, enter } from "./fight/arena.ts";
import { idOf, MARKUP, must, TEODAR } from "./support/party.ts";
import { expect, test } from "./support/table.ts";

test("a weapon's hotbar macro strikes whatever the names, and says so once the weapon is gone", async ({
  table,
}) => {
  const gm = await table.open("gm", { world: "sample" });
  const player = await table.open("player1");
  const who = await idOf(gm, TEODAR);
  const weapon = await gm.evaluate(
    async ([id, name]) => {
      const actor = await game.actors.get(id).update({ name: `Sir ${name}` });
      return (await actor.items.find(({ type }) => type === "weapon").update({ name })).uuid;
    },
    [who, MARKUP],
  );
  await table.settled();
  const sheet = await player.openSheet(`Sir ${MARKUP}`);
  await player.drag(
    sheet.locator(".cs-slot", { hasText: MARKUP }).locator("img"),
    player.locator('#hotbar [data-slot="1"]'),
  );
  const macro = player.getByRole("button", { name: `${MARKUP} (Sir ${MARKUP})` });
  await macro.hover();
  await expect(player.locator("#tooltip")).toContainText(MARKUP);
  await player.scriptDice(6);
  await macro.click();
  await expect(player.lastCard).toContainText(MARKUP);
  await expect(player.lastCard.locator(".cs-card-verdict")).toContainText("Hit");

  await enter(gm, `Sir ${MARKUP}`, "middle");
  await addFoe(gm, `Foe ${MARKUP}`, "short", ["mace"]);
  await must(gm, "startFight");
  await table.settled();
  await gm.scriptDice(6, 1, 1);
  await player.evaluate((name) => canvas.scene.tokens.getName(name).object.setTarget(true), `Foe ${MARKUP}`);
  await macro.click();
  await expect(gm.lastCard).toContainText(/−\d Stamina/);

  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), weapon);
  await table.settled();
  await macro.click();
  await expect(player.notifications.last()).toContainText(/item/i);
  for (const tab of [gm, player]) await expect(tab.locator('img[src="x"]')).toHaveCount(0);
});
