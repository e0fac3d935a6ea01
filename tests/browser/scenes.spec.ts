import { must } from "./support/party.ts";
import { expect, test, VERSIONS } from "./support/table.ts";

for (const version of VERSIONS) {
  test(`on v${version}, a fight's own battlefield shows its picture, and a new character is one on every scene`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { version });
    await gm.scriptDice(...Array(20).fill(1));
    await must(gm, "addGroup", { group: "guards", size: 1 });
    await expect(gm.locator("#stage .background")).toHaveAttribute("src", /scenes\/battlefield\.svg$/);

    const stamina = await gm.evaluate(async () => {
      const actor = await Actor.create({ name: "Ada", type: "character" });
      const token = (await actor.getTokenDocument()).toObject();
      const scenes = await Scene.createDocuments(["Ford", "Inn"].map((name) => ({ name, tokens: [token] })));
      await scenes[0].tokens.getName("Ada").actor.update({ "system.stamina.value": 1 });
      return scenes.map(({ tokens }) => tokens.getName("Ada").actor.system.stamina.value);
    });
    expect(stamina).toEqual([1, 1]);
    await expect((await gm.openSheet("Ada")).getByRole("img", { name: "Stamina 1 of 3" })).toBeVisible();
  });
}
