import { addFoe, enter, must } from "./fight/arena.ts";
import { idOf, ORIEL, run, TEODAR, worldOf } from "./support/party.ts";
import { A_SMALL_START, rolling } from "./support/road.ts";
import { expect, test, userId, VERSIONS } from "./support/table.ts";

const MARKUP = `Ogre's "Big" <img src=x onerror=alert(1)> & Co`;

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
  await macro.click();
  await player.dialog.getByRole("button", { name: `Strike Foe ${MARKUP}` }).click();
  await expect(gm.lastCard).toContainText(/−\d Stamina/);

  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), weapon);
  await table.settled();
  await macro.click();
  await expect(player.notifications.last()).toContainText(/item/i);
  for (const tab of [gm, player]) await expect(tab.locator('img[src="x"]')).toHaveCount(0);
});

test("of two players who reach for the last of a resource, one is refused", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  const players = [await table.open("player1"), await table.open("player2")];
  const at = { q: 0, r: -20 };
  await rolling(gm, "beginJourney", {}, A_SMALL_START);
  await rolling(gm, "placeParty", { at }, [1, 1, 1]);
  await must(gm, "addFeature", { at, kind: "resource", variety: "fish" });
  await must(gm, "editFeature", { at, feature: 0, count: 1 });
  await table.settled();
  for (const tab of players) await tab.evaluate(() => practiceTable.setDelay(300));
  const results = await Promise.all(players.map((tab) => run(tab, "harvest", { at, feature: 0 })));
  expect(results.map(({ ok }) => ok).toSorted()).toEqual([false, true]);
  expect(
    await gm.evaluate(
      () => game.actors.contents.flatMap(({ items }) => items.filter(({ type }) => type === "good")).length,
    ),
  ).toBe(1);
});

test("a request sent past the buttons has its sender's rights, whatever it claims", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  const player = await table.open("player1");
  const before = await worldOf(gm);
  const answer = await player.evaluate(
    ([who, sender]) =>
      new Promise((resolve) => {
        const channel = "system.curved-sword";
        game.socket.on(channel, ({ kind, body }) => kind === "result" && resolve(body.result));
        const request = { id: foundry.utils.randomID(), command: "buyItem", args: { who, slug: "sling" } };
        const body = { ...request, sender, overruled: true, audience: { whisper: [], blind: false } };
        game.socket.emit(channel, { kind: "request", from: foundry.utils.randomID(), to: null, body });
      }),
    [await idOf(gm, ORIEL), userId("gm")],
  );
  expect(answer.refusal).toEqual({ reason: "notAllowed" });
  expect(await worldOf(gm)).toEqual(before);
});

test("a redraw keeps a sheet scrolled where it was", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  const sheet = await gm.openSheet(TEODAR);
  await sheet.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ height: 480 }));
  const skills = sheet.locator(".cs-skills");
  await skills.evaluate((list) => list.scrollTo(0, 60));
  await gm.evaluate(
    async (name) => void (await game.actors.getName(name).update({ "system.stamina.value": 1 })),
    TEODAR,
  );
  await expect(sheet.getByRole("img", { name: "Stamina 1 of 3" })).toBeVisible();
  await gm.settled();
  expect(await skills.evaluate(({ scrollTop }) => scrollTop)).toBe(60);
});

for (const version of VERSIONS) {
  test(`the battlefield in the compendium shows its picture on v${version}`, async ({ table }) => {
    const gm = await table.open("gm", { version });
    const picture = gm.waitForResponse(/scenes\/battlefield\.svg/);
    const src = await gm.evaluate(async () => {
      const pack = game.packs.get("curved-sword.scenes");
      const scene = await game.scenes.importFromCompendium(pack, pack.index.contents[0]._id);
      await scene.activate();
      return (game.release.generation >= 14 ? scene.levels.contents[0] : scene).background.src;
    });
    expect(src).toMatch(/battlefield\.svg$/);
    expect((await picture).ok()).toBe(true);
  });
}

test("an encounter is answered from the party's sheet", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  await rolling(gm, "rollEncounter", {}, [4]);
  const party = await gm.openSheet(
    await gm.evaluate(() => game.actors.find(({ type }) => type === "party").uuid),
  );
  await party.getByRole("button", { name: "Travel together" }).click();
  await expect(gm.lastCard).toContainText("The Herders come along");
});
