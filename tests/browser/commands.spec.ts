import { carried, debtOf, idOf, ORIEL, run, TEODAR, worldOf } from "./support/party.ts";
import { expect, test, userId, usually, VERSIONS } from "./support/table.ts";

const count = (names: string[], name: string) => names.filter((each) => each === name).length;

for (const version of usually(13)) {
  test(`v${version}: with two GMs, one in two tabs, a purchase happens once and only its author or a GM undoes it`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    await table.open("gm2");
    const newest = await table.open("gm");
    const [player, other] = [await table.open("player1"), await table.open("player2")];
    const [who, debt] = [await idOf(gm, TEODAR), await debtOf(gm, TEODAR)];

    await player.evaluate(() => practiceTable.setDelay(300));
    const bought = await run(player, "buyItem", { who, slug: "sling" });
    await player.evaluate(() => practiceTable.setDelay(0));
    await table.settled();
    expect([count(await carried(other, TEODAR), "Sling"), await debtOf(other, TEODAR)]).toEqual([
      1,
      debt + 75,
    ]);

    expect((await run(other, "undo", { id: bought.id })).refusal).toEqual({ reason: "notAllowed" });
    await newest.close();
    await player.lastCard.getByRole("button", { name: "Undo" }).click();
    await expect(gm.lastCard).toContainText("Undone");
    // On v13 the card and the changes are separate writes, which land in any order.
    await table.settled();
    expect([count(await carried(gm, TEODAR), "Sling"), await debtOf(gm, TEODAR)]).toEqual([0, debt]);
    expect(await gm.evaluate((id) => practiceTable.writesByUser[id] ?? 0, userId("gm2"))).toBe(0);
  });
}

for (const version of VERSIONS) {
  test(`v${version}: a command is written whole or not at all, whatever becomes of the GM`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const player = await table.open("player1");
    const who = await idOf(gm, TEODAR);

    await test.step("whichever write fails, it leaves nothing behind, and then works once", async () => {
      const debt = await debtOf(gm, TEODAR);
      await run(player, "buyItem", { who, slug: "mace" });
      await gm.evaluate(() => practiceTable.takeTraffic());
      await run(player, "buyItem", { who, slug: "pike" });
      const { writes, roundTrips } = await gm.evaluate(() => practiceTable.takeTraffic());
      expect(roundTrips).toBe(version === 14 ? 1 : 3);

      const before = await worldOf(gm);
      for (let nth = 1; nth <= writes; nth++) {
        await gm.evaluate((n) => practiceTable.failWrite(n), nth);
        expect((await run(player, "buyItem", { who, slug: "sling" })).refusal).toEqual({
          reason: "writeFailed",
        });
        expect(await worldOf(gm), `after write ${nth} failed`).toEqual(before);
      }
      await run(player, "buyItem", { who, slug: "sling" });
      expect(await debtOf(gm, TEODAR)).toBe(debt + 50 + 75 + 75);
    });

    await test.step("a GM who drops in mid-command leaves it whole or undone, and trying again counts once", async () => {
      const debt = await debtOf(gm, TEODAR);
      await gm.evaluate(() => practiceTable.setDelay(2000));
      const asked = run(player, "buyItem", { who, slug: "sling" });
      await player.waitForFunction(
        (id) => game.actors.get(id).items.filter(({ name }) => name === "Sling").length === 2,
        who,
      );
      await gm.close();
      // On v14 the one batch has landed. On v13 the changes have, but not the mark that they are done.
      expect(await asked).toMatchObject(version === 14 ? { ok: true } : { refusal: { reason: "gmLost" } });

      const back = await table.open("gm");
      if (version === 13) {
        await expect.poll(() => debtOf(back, TEODAR)).toBe(debt);
        expect((await run(player, "buyItem", { who, slug: "sling" })).ok).toBe(true);
      }
      expect([count(await carried(back, TEODAR), "Sling"), await debtOf(back, TEODAR)]).toEqual([
        2,
        debt + 75,
      ]);
      await back.leave();
    });

    await test.step("with no GM, a player's own actions work and can be undone, and the rest is refused", async () => {
      await player.waitForFunction(() => !game.users.activeGM);
      const [to, debt] = [await idOf(player, ORIEL), await debtOf(player, TEODAR)];

      expect((await run(player, "useSkill", { who, skill: "rhetoric" })).ok).toBe(true);
      const bought = await run(player, "buyItem", { who, slug: "sling" });
      expect(await debtOf(player, TEODAR)).toBe(debt + 75);

      const before = await worldOf(player);
      const item = bought.events.find(({ type }) => type === "gained").item;
      expect((await run(player, "giveItem", { who, item, to })).refusal).toEqual({ reason: "needsGM" });
      expect(await worldOf(player)).toEqual(before);

      expect((await run(player, "undo", { id: bought.id })).ok).toBe(true);
      expect([count(await carried(player, TEODAR), "Sling"), await debtOf(player, TEODAR)]).toEqual([
        2,
        debt,
      ]);
    });
  });
}

test("a GM's tab that stalls in mid-command, and wakes after another has finished it, doubles nothing", async ({
  table,
}) => {
  const gm = await table.open("gm", { version: 13, world: "sample" });
  const [second, player] = [await table.open("gm2"), await table.open("player1")];
  const [who, debt] = [await idOf(gm, TEODAR), await debtOf(gm, TEODAR)];
  await run(player, "buyItem", { who, slug: "mace" });
  await gm.evaluate(() => {
    const { createDocuments } = Item.implementation;
    const awake = new Promise((resolve) => (window.wake = resolve));
    Item.implementation.createDocuments = function (...args) {
      return awake.then(() => createDocuments.apply(this, args));
    };
  });
  const asked = run(player, "buyItem", { who, slug: "sling" });
  await expect.poll(() => debtOf(second, TEODAR)).toBe(debt + 50 + 75);
  // To the others, a tab that has gone and one whose line is down look alike.
  await gm.evaluate(() => dispatchEvent(new Event("pagehide")));
  await table.open("gm");
  if (!(await asked).ok) expect((await run(player, "buyItem", { who, slug: "sling" })).ok).toBe(true);
  await gm.evaluate(() => wake());
  await table.settled();
  expect([count(await carried(second, TEODAR), "Sling"), await debtOf(second, TEODAR)]).toEqual([
    1,
    debt + 50 + 75,
  ]);
});

test("a write that lands after its tab has said goodbye is still taken back", async ({ table }) => {
  const older = await table.open("gm", { version: 13, world: "sample" });
  const leaving = await table.open("gm");
  const [who, debt] = [await idOf(older, TEODAR), await debtOf(older, TEODAR)];
  await run(leaving, "buyItem", { who, slug: "mace" });
  await leaving.evaluate(
    (args) => {
      Hooks.once("createJournalEntryPage", () => {
        dispatchEvent(new Event("pagehide"));
        practiceTable.setDelay(800);
      });
      // It is as good as closed: whatever it would write after the changes never leaves it.
      Hooks.once("updateActor", () => practiceTable.setDelay(600_000));
      void game.system.api.run("buyItem", args);
    },
    { who, slug: "sling" },
  );
  await leaving.waitForFunction((id) => game.actors.get(id).items.getName("Sling"), who);
  await leaving.close();
  await run(older, "buyItem", { who, slug: "pike" });
  expect([count(await carried(older, TEODAR), "Sling"), await debtOf(older, TEODAR)]).toEqual([
    0,
    debt + 50 + 75,
  ]);
});

test("rights, undo, hooks, lost requests and a newer format", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  const player = await table.open("player1");

  await test.step("undo names the later action that stands in its way, and will not erase an edit by hand", async () => {
    const [who, to] = [await idOf(gm, TEODAR), await idOf(gm, ORIEL)];
    const { actors } = await worldOf(gm);
    const bought = await run(gm, "buyItem", { who, slug: "sling" });
    const given = await run(gm, "giveItem", {
      who,
      item: bought.events.find(({ type }) => type === "gained").item,
      to,
    });

    await gm.locator(`#chat [data-message-id="${bought.id}"]`).getByRole("button", { name: "Undo" }).click();
    await expect(gm.notifications.last()).toContainText("“Handed over”, by Gamemaster");
    await run(gm, "undo", { id: given.id });
    await run(gm, "undo", { id: bought.id });
    expect((await worldOf(gm)).actors).toEqual(actors);
    expect((await run(gm, "undo", { id: bought.id })).refusal).toEqual({ reason: "undoneAlready" });

    const raised = await run(gm, "setRank", { who, skill: "law", rank: 4 }, { overruled: true });
    await gm.evaluate(
      (id) =>
        game.actors
          .get(id)
          .update({ "system.skills.law.rank": 5 })
          .then(() => null),
      who,
    );
    expect((await run(gm, "undo", { id: raised.id })).refusal).toEqual({ reason: "undoEdited" });
  });

  await test.step("a player cannot act for another's character, overrule the game, or undo a roll or the GM", async () => {
    const [mine, theirs] = [await idOf(gm, TEODAR), await idOf(gm, ORIEL)];
    const byGM = await run(gm, "addEntry", { who: mine, amount: 5 });
    await gm.scriptDice(...Array(9).fill(1));
    const rolled = await run(player, "findTreasure", { tier: 1 });
    await table.settled();
    const before = await worldOf(gm);

    const refusals = [
      await run(player, "buyItem", { who: theirs, slug: "sling" }),
      await run(player, "undo", { id: byGM.id }),
      await run(player, "undo", { id: rolled.id }),
      await run(player, "setRank", { who: mine, skill: "hide", rank: 5 }, { overruled: true }),
    ];
    expect(refusals.map(({ refusal }) => refusal.reason)).toEqual([
      "notAllowed",
      "notAllowed",
      "notAllowed",
      "tooFewPoints",
    ]);
    expect(rolled.ok).toBe(true);
    await expect(run(player, "buyItem", { who: 7, slug: "sling" })).rejects.toThrow(/buyItem: bad who/);
    expect(await worldOf(gm)).toEqual(before);
  });

  await test.step("a request sent past the buttons has its sender's rights, whatever it claims", async () => {
    await table.settled();
    const before = await worldOf(gm);
    const answer = await player.evaluate(
      ([who, sender]) =>
        new Promise((resolve) => {
          const channel = "system.curved-sword";
          game.socket.on(channel, ({ kind, body }) => kind === "result" && resolve(body.result));
          const request = { id: foundry.utils.randomID(), command: "buyItem", args: { who, slug: "sling" } };
          const focus = { party: "", fight: "" };
          const moment = { day: "1", place: " ", fight: "", round: "0", turn: "" };
          const body = {
            ...request,
            focus,
            moment,
            sender,
            overruled: true,
            audience: { whisper: [], blind: false },
          };
          game.socket.emit(channel, { kind: "request", from: foundry.utils.randomID(), to: null, body });
        }),
      [await idOf(gm, ORIEL), userId("gm")],
    );
    expect(answer.refusal).toEqual({ reason: "notAllowed" });
    expect(await worldOf(gm)).toEqual(before);
  });

  await test.step("a module hears of each command, and can stop one", async () => {
    const heard = await gm.evaluate(
      async (who) => {
        const calls = [];
        Hooks.on("curvedSword.preCommand", (_name, { slug }) => slug !== "maul");
        Hooks.on("curvedSword.command", (name, { slug }, { events }) =>
          calls.push([name, slug, events.some(({ type }) => type === "gained")]),
        );
        const stopped = await game.system.api.run("buyItem", { who, slug: "maul" });
        await game.system.api.run("buyItem", { who, slug: "sling" });
        return [stopped.refusal.reason, calls];
      },
      await idOf(gm, TEODAR),
    );
    expect(heard).toEqual(["vetoed", [["buyItem", "sling", true]]]);
  });

  await test.step("a request that is lost on the way is given up, and can be sent again", async () => {
    const [who, debt] = [await idOf(gm, TEODAR), await debtOf(gm, TEODAR)];
    await player.evaluate(() => {
      const [emit, wait] = [game.socket.emit.bind(game.socket), setTimeout];
      let lost = 0;
      game.socket.emit = (name, data) => (data.kind === "request" && lost++ === 0) || emit(name, data);
      // The seconds of waiting pass at once, until the second try.
      window.setTimeout = (job, ms) => wait(job, ms === 1000 && lost < 2 ? 0 : ms);
    });
    expect((await run(player, "buyItem", { who, slug: "sling" })).refusal).toEqual({ reason: "gmLost" });
    expect((await run(player, "buyItem", { who, slug: "sling" })).ok).toBe(true);
    expect(await debtOf(gm, TEODAR)).toBe(debt + 75);
  });

  await test.step("an actor from a newer format is left untouched, with a message", async () => {
    const who = await idOf(gm, TEODAR);
    const update = (changes) =>
      gm.evaluate(async ([id, data]) => void (await game.actors.get(id).update(data)), [who, changes]);
    await player.close();
    await update({
      "system.format": (await gm.evaluate((id) => game.actors.get(id).system.format, who)) + 1,
    });
    await gm.restart();
    await expect(gm.notifications.last()).toContainText("saved by a newer Curved Sword");
    const before = await worldOf(gm);
    expect((await run(gm, "buyItem", { who, slug: "sling" })).refusal).toEqual({ reason: "newerFormat" });
    await update({ "system.slots": 3 });
    expect(await worldOf(gm)).toEqual(before);
  });
});
