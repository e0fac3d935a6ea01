import { expect, userId, VERSIONS } from "./support/table.ts";
import { refusal, test } from "./support/tiny-system.ts";

const hero = (tab, ownership = {}) =>
  tab.evaluate(
    async (ownership) => void (await Actor.create({ name: "Ash", type: "hero", ownership })),
    ownership,
  );
const stored = (tab) => tab.evaluate(() => game.actors.contents[0].toObject().system);
const update = (tab, changes) =>
  tab.evaluate(async (data) => Boolean(await game.actors.contents[0].update(data)), changes);

for (const version of VERSIONS) {
  test(`v${version}: writes are cleaned, merged, checked and seen by every client`, async ({ table }) => {
    table.allowErrors(/must be a finite number/, /villain is not a valid choice/);
    const gm = await table.open("gm", { version });
    const player = await table.open("player1");
    await hero(gm);

    await update(gm, {
      system: { "health.value": "42", tags: [" a ", "b"], stray: 1, ledger: { x: {}, y: {} } },
    });
    await update(gm, { "system.tags": ["c"], "system.ledger.x.sum": 1 });
    await table.settled();
    expect(await stored(player)).toEqual({
      health: { value: 9, max: 3 },
      tags: ["c"],
      ledger: { x: { sum: 1 }, y: { sum: 3 } },
      notes: "",
    });
    expect(await player.evaluate(() => game.actors.contents[0].system.health.max)).toBe(103);
    expect(await gm.evaluate(() => heard)).toEqual(["preUpdate", "update", "preUpdate", "update"]);
    expect(await player.evaluate(() => heard)).toEqual(["update", "update"]);

    await gm.evaluate(() => practiceTable.takeTraffic());
    for (const idle of [{ name: "Ash" }, { name: "Vetoed" }, { "system.health.value": "abc" }])
      expect(await update(gm, idle)).toBe(false);
    expect(await gm.evaluate(() => Actor.create({ name: "X", type: "villain" }))).toBeUndefined();
    expect((await gm.evaluate(() => practiceTable.takeTraffic())).writes).toBe(0);

    await update(gm, { "system.health.value": 2 });
    const oldSyntax = await refusal(update(gm, { "system.ledger.-=x": null }));
    expect(oldSyntax).toMatch(version === 13 ? "no refusal" : /deprecated/);
    if (version === 14)
      await gm.evaluate(async () => void (await game.actors.contents[0].update({ "system.ledger.x": _del })));
    await player.restart();
    expect(await stored(player)).toEqual({
      health: { value: 2, max: 3 },
      tags: ["c"],
      ledger: { y: { sum: 3 } },
      notes: "",
    });

    expect(await refusal(update(player, { name: "Mine" }))).toMatch(/lacks permission to update Actor/);
    expect(await refusal(hero(player))).toMatch(/lacks permission to create Actor/);
    expect(await refusal(player.evaluate(() => game.time.advance(1)))).toMatch(/lacks permission/);
    expect(
      await refusal(gm.evaluate(() => Actor.create(game.actors.contents[0].toObject(), { keepId: true }))),
    ).toMatch(/already exists/);

    const shapes = await gm.evaluate(async () => {
      const scene = await Scene.create({ name: "Map", background: { src: "icons/svg/book.svg" } });
      const change = { key: "system.health.value", value: "1" };
      const actor = game.actors.contents[0];
      const effect = {
        name: "Boon",
        changes: [{ ...change, mode: 2 }],
        system: { changes: [{ ...change, type: "add" }] },
      };
      await actor.createEmbeddedDocuments("ActiveEffect", [effect]);
      await actor.toggleStatusEffect("prone");
      const health = [actor.system.health.value, actor._source.system.health.value];
      return {
        background: "background" in scene.toObject(),
        keyed: Boolean(CONFIG.statusEffects.dead),
        health,
        statuses: [...actor.statuses],
      };
    });
    expect(shapes).toEqual({
      background: version === 13,
      keyed: version === 14,
      health: [3, 2],
      statuses: ["prone"],
    });
  });
}

test("a batch is all or nothing, and racing tabs end alike", async ({ table }) => {
  const gm = await table.open("gm");
  const other = await table.open("gm2");
  await hero(gm);
  const batch = gm.evaluate(() => {
    const actor = game.actors.contents[0];
    return foundry.documents.modifyBatch([
      { action: "update", documentName: "Actor", updates: [{ _id: actor.id, name: "Half" }] },
      { action: "create", documentName: "Actor", data: [actor.toObject()], keepId: true },
    ]);
  });
  expect(await refusal(batch)).toMatch(/already exists/);
  await gm.evaluate(() => practiceTable.failWrite(1));
  expect(await refusal(update(gm, { name: "Lost" }))).toMatch(/could not save/);
  expect(await gm.evaluate(() => game.actors.map(({ name }) => name))).toEqual(["Ash"]);

  const race = async () => {
    practiceTable.setDelay(5, 20);
    practiceTable.takeTraffic();
    const write = (n) =>
      game.actors.contents[0].update({
        name: `${game.userId} ${n}`,
        ...(n % 10 === 0 && { [`system.ledger.${game.userId}${n}`]: {} }),
      });
    await Promise.all(Array.from({ length: 259 }, (_, n) => write(n)));
    await write(259);
    return practiceTable.takeTraffic();
  };
  await table.settled();
  const [traffic] = await Promise.all([gm.evaluate(race), other.evaluate(race)]);
  expect(traffic).toMatchObject({ writes: 260, roundTrips: 2 });
  await table.settled();
  const whole = (tab) => tab.evaluate(() => game.actors.contents[0].toObject());
  const ended = await whole(gm);
  expect(Object.keys(ended.system.ledger)).toHaveLength(52);
  expect(await whole(other)).toEqual(ended);
  await other.restart();
  expect(await whole(other)).toEqual(ended);
});

test("unlinked tokens differ from their base only where they have changed", async ({ table }) => {
  const gm = await table.open("gm");
  await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Foe", type: "hero", items: [{ name: "Axe", type: "thing" }] });
    const delta = { items: [{ name: "Bow", type: "thing" }] };
    const scene = await Scene.create({ name: "Map" });
    const [first, second] = await scene.createEmbeddedDocuments("Token", [
      { actorId: actor.id },
      { actorId: actor.id, delta },
    ]);
    await first.actor.update({ "system.health.value": 1 });
    await first.actor.items.getName("Axe").delete();
    await second.actor.items.getName("Axe").update({ name: "Blunt axe" });
    await actor.update({ "system.health.value": 7 });
  });
  const look = () =>
    [game.actors.contents[0], ...canvas.scene.tokens.map(({ actor }) => fromUuidSync(actor?.uuid))].map(
      (actor) => actor && `${actor.system.health.value} ${actor.items.map(({ name }) => name)}`,
    );
  expect(await gm.evaluate(look)).toEqual(["7 Axe", "1 ", "7 Blunt axe,Bow"]);
  await gm.restart();
  expect(await gm.evaluate(look)).toEqual(["7 Axe", "1 ", "7 Blunt axe,Bow"]);
  await gm.evaluate(async () => void (await game.actors.contents[0].delete()));
  expect(await gm.evaluate(look)).toEqual([undefined, null, null]);

  const uuid = "Compendium.curved-sword.tiny.Actor.packedHero000001";
  expect(await gm.evaluate((id) => fromUuidSync(id), uuid)).toEqual({
    _id: "packedHero000001",
    name: "Packed",
    type: "hero",
    uuid,
  });
  expect(await refusal(gm.evaluate(async (id) => (await fromUuid(id)).update({ name: "X" }), uuid))).toMatch(
    /locked/,
  );
});

test("turn events run on the active GM, sockets vouch for the sender, and GMs come and go", async ({
  table,
}) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  await hero(gm, { default: 3 });
  await gm.evaluate(async () => {
    const combatants = ["B", "C", "D"].map((name) => ({ name, actorId: game.actors.contents[0].id }));
    await (await Combat.create({ active: true, combatants })).update({ round: 1, turn: 0 });
    await game.combat.createEmbeddedDocuments("Combatant", [{ name: "A" }]);
  });
  await table.settled();
  const order = () =>
    `${game.combat.turns.map(({ name }) => name).join("")} ${game.combat.round} ${game.combat.combatant.name}`;
  expect(await player.evaluate(order)).toBe("ABCD 1 B");
  expect(await refusal(player.evaluate(() => game.combat.setFlag("world", "x", 1)))).toMatch(
    /lacks permission/,
  );
  await player.evaluate(async () => void (await game.combat.update({ round: 2, turn: 0 })));
  expect(await player.evaluate(order)).toBe("ABCD 2 A");
  await table.settled();
  await gm.evaluate(async () => void (await game.combat.update({ round: 1, turn: 3 })));
  expect(await gm.evaluate(() => heard)).toEqual([
    "start B",
    "start C skipped",
    "start D skipped",
    "end round 1",
    "start A",
  ]);
  expect(await player.evaluate(() => heard)).toEqual([]);

  const activeGM = () => player.evaluate(() => game.users.activeGM?.name);
  const [second, twin] = [await table.open("gm2"), await table.open("gm")];
  await gm.evaluate(() => heard.splice(0));
  await gm.evaluate(() => game.socket.emit("system.curved-sword", "hello"));
  for (const tab of [player, twin])
    await expect.poll(() => tab.evaluate(() => heard)).toEqual([`hello from ${userId("gm")}`]);
  expect(await gm.evaluate(() => heard)).toEqual([]);

  await gm.close();
  expect(await activeGM()).toBe("Gamemaster");
  await twin.close();
  await expect.poll(activeGM).toBe("Second GM");
  await second.close();
  await expect.poll(activeGM).toBeUndefined();
});
