import { addFoe, enter } from "./fight/arena.ts";
import { button } from "./support/button.ts";
import { debtOf, idOf, MARKUP, ORIEL, TEODAR } from "./support/party.ts";
import { expect, test, usually } from "./support/table.ts";

for (const version of usually(14)) {
  test(`v${version}: links, chat commands, roll data and tokens work as in other systems`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const player = await table.open("player2");
    const [who, debt] = [await idOf(gm, ORIEL), await debtOf(gm, ORIEL)];

    await test.step("a link does what it says, and a bad one says why not", async () => {
      const notes =
        "<p>[[/cost 1,020 Toll]]{Pay} [[/COST 5]]{&lt;i&gt;} [[/test Juggling]] [[/test read runes]]</p>";
      await gm.evaluate(
        async ([id, html]) => void (await game.actors.get(id).update({ "system.notes": html })),
        [who, notes],
      );
      const sheet = await player.openSheet(ORIEL);
      await button(sheet, "Notes").click();
      await expect(sheet.locator(".cs-link.is-broken")).toContainText(
        "[[/test Juggling]] (There is no skill",
      );
      await expect(button(sheet, "Read Runes").last()).toBeVisible();
      await button(sheet, "Pay").click();
      await button(player.dialog, ORIEL).click();
      await expect.poll(() => debtOf(gm, ORIEL)).toBe(debt + 1020);
      await table.settled();
      await expect(player.dialog).toHaveCount(0);
      await button(sheet, "<i>").press("Enter");
      await button(player.dialog, ORIEL).click();
      await expect.poll(() => debtOf(gm, ORIEL)).toBe(debt + 1025);
      expect(await player.axe(sheet)).toEqual([]);
    });

    await test.step("the same words work in the chat, where the GM can ask the players", async () => {
      await gm.say("/test hide");
      await button(gm.dialog, "Ask the players to roll").click();
      await expect(button(player.lastCard, /Roll for Oriel/)).toBeVisible();
      await player.say("/treasure 9");
      await expect(player.notifications.last()).toContainText("“9” is not a tier of treasure");
      await player.say("/group bandits");
      await expect(player.notifications.last()).toContainText("owner or the GM");
    });

    await test.step("a roll can use a character's numbers", async () => {
      await gm.evaluate(async (id) => {
        await game.actors.get(id).update({ "system.skills.read-runes.rank": 4 });
        await game.user.update({ character: id });
      }, who);
      await gm.say("/r @debt + @readRunes * @stamina.max");
      await expect(gm.lastCard.locator(".dice-total")).toHaveText(String(debt + 1025 + 4 * 3));
    });

    await test.step("tokens follow a new name and picture, unless they have their own", async () => {
      await enter(gm, ORIEL, "far");
      await enter(gm, TEODAR, "middle");
      await addFoe(gm, "Ogre", "short", []);
      await table.settled();
      const tokens = () =>
        gm.evaluate(() => game.combat.combatants.map(({ token }) => [token.name, token.texture.src]).sort());
      const img = "systems/curved-sword/assets/types/party.svg";
      await player.evaluate(
        async ([id, look]) => void (await game.actors.get(id).update(look)),
        [who, { name: MARKUP, img }],
      );
      await gm.evaluate(async (name) => {
        const named = (wanted) => game.combat.combatants.find(({ token }) => token.name === wanted).token;
        await named("Ogre").actor.update({ name: "Grask" });
        const [token, actor] = [named(name), game.actors.getName(name)];
        await token.update({ name: "The Stranger" });
        await actor.update({ name: "Teo" });
      }, TEODAR);
      await expect.poll(tokens).toEqual([
        ["Grask", expect.anything()],
        [MARKUP, img],
        ["The Stranger", expect.anything()],
      ]);
      expect(await gm.evaluate((id) => game.actors.get(id).prototypeToken.name, who)).toBe(MARKUP);
    });

    await test.step("Babele is told of fields that exist", async () => {
      const mapped = await gm.evaluate((id) => {
        let mapping;
        Hooks.callAll("babele.init", { registerMapping: (given) => (mapping = given) });
        const actor = game.actors.get(id);
        const text = (document) =>
          foundry.utils.getProperty(document, mapping[document.documentName].description);
        return [text(actor), text(actor.items.find(({ type }) => type === "weapon"))];
      }, who);
      expect(mapped).toEqual([expect.stringContaining("Juggling"), expect.stringContaining("<p>")]);
    });
  });
}
