import { rollsShowing } from "../../src/platform/live-dice.ts";
import { button } from "./support/button.ts";
import { carried, debtOf, idOf, must, run, TEODAR } from "./support/party.ts";
import { A_SMALL_START, rolling, storedAtlas, storedDay } from "./support/road.ts";
import { expect, test, usually, type Tab } from "./support/table.ts";

/** Keeps back this tab's requests, as a slow line would, until the function that it gives is called. */
async function holdRequests(tab: Tab): Promise<() => Promise<void>> {
  await tab.evaluate(() => {
    const emit = game.socket.emit.bind(game.socket);
    window.held = [];
    game.socket.emit = (...sent) => (sent[1].kind === "request" ? held.push(sent) : emit(...sent));
    window.release = () => ((game.socket.emit = emit), held.forEach((sent) => emit(...sent)));
  });
  return () => tab.evaluate(() => void release());
}

/** The player sends first, and the GM's command overtakes it. */
async function overtaken(player: Tab, sending: () => Promise<unknown>, first: () => Promise<unknown>) {
  const release = await holdRequests(player);
  const sent = sending();
  await player.waitForFunction(() => held.length > 0);
  await first();
  await release();
  return sent;
}

for (const version of usually(13)) {
  test(`v${version}: a click means what its sender saw`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const player = await table.open("player1");
    const who = await idOf(gm, TEODAR);
    const party = await player.openSheet(
      await gm.evaluate(() => game.actors.find(({ type }) => type === "party").uuid),
    );

    await test.step("two people end one day, and the second is told who was first", async () => {
      await overtaken(
        player,
        () => button(party, /End day/).click(),
        () => must(gm, "endDay"),
      );
      await expect(player.notifications.last()).toContainText("Gamemaster changed the day");
      expect(await storedDay(gm)).toBe(2);
    });

    await test.step("a double click ends one day, with no complaint", async () => {
      const told = (await player.notices()).length;
      await button(party, /End day/).dblclick();
      // It queues behind both clicks.
      await run(player, "askOracle");
      await table.settled();
      expect([await storedDay(gm), (await player.notices()).length]).toEqual([3, told]);
    });

    await test.step("deliberate repeats all count, in order", async () => {
      const debt = await debtOf(gm, TEODAR);
      const results = await player.evaluate(
        (who) => Promise.all([5, 5, 5, 20].map((amount) => game.system.api.run("addEntry", { who, amount }))),
        who,
      );
      expect(results.map(({ events }) => events[0].debt - debt)).toEqual([5, 10, 15, 35]);
      await must(player, "endDay");
      await must(player, "endDay");
      expect(await storedDay(gm)).toBe(5);
    });

    await test.step("a day that was given up and landed late does not swallow a later one", async () => {
      const release = await holdRequests(player);
      await player.evaluate(() => {
        const wait = setTimeout;
        window.setTimeout = (job, ms) => wait(job, ms === 1000 ? 0 : ms);
        window.mendClock = () => (window.setTimeout = wait);
      });
      expect((await run(player, "endDay")).refusal).toEqual({ reason: "gmLost" });
      await player.evaluate(() => void mendClock());
      await release();
      await expect.poll(() => storedDay(gm)).toBe(6);
      await table.settled();
      await must(player, "endDay");
      expect(await storedDay(gm)).toBe(7);
    });

    await test.step("a player undoes a slip, but not once they have rolled or the day has ended", async () => {
      const buy = () => must(player, "buyItem", { who, slug: "sling" });
      await must(player, "undo", { id: (await buy()).id });
      const beforeRoll = await buy();
      await must(player, "useSkill", { who, skill: "law" });
      await table.settled();
      expect((await run(player, "undo", { id: beforeRoll.id })).refusal.reason).toBe("undoIsGms");
      await must(gm, "undo", { id: beforeRoll.id });
      const yesterday = await buy();
      await must(gm, "endDay");
      expect((await run(player, "undo", { id: yesterday.id })).refusal.reason).toBe("undoIsGms");
      await must(gm, "undo", { id: yesterday.id });
      expect(await carried(gm, TEODAR)).not.toContain("Sling");
    });

    await test.step("two people choose different hexes, and the party takes one step", async () => {
      await rolling(gm, "beginJourney", {}, A_SMALL_START);
      await table.settled();
      const late = await overtaken(
        player,
        () => run(player, "travel", { to: { q: 0, r: 1 } }),
        () => rolling(gm, "travel", { to: { q: 0, r: -1 } }, [1, 1, 1]),
      );
      expect(late.refusal).toMatchObject({ reason: "movedOn", moved: "place", user: "Gamemaster" });
      expect([(await storedAtlas(gm)).journey.at, await storedDay(gm)]).toEqual([{ q: 0, r: -1 }, 8]);
    });
  });
}

for (const version of usually(14)) {
  test(`v${version}: the undo log keeps to 2 MB and its last action, and a card holds 1,000 dice`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const sizes = () =>
      gm.evaluate(() => game.journal.get("CurvedSwordUndo0").pages.map(({ system }) => system.record.length));
    const who = await idOf(gm, TEODAR);
    await must(gm, "addEntry", { who, amount: 5 });
    const { id } = await must(gm, "rollRegion", { seed: 1, radius: 56 });
    await table.settled();
    const [only, ...others] = await sizes();
    expect([only > 2_000_000, others]).toEqual([true, []]);
    await must(gm, "undo", { id });
    await must(gm, "addEntry", { who, amount: 5 });
    await table.settled();
    expect((await storedAtlas(gm)).hexes).toEqual({});
    expect((await sizes()).reduce((sum, size) => sum + size)).toBeLessThan(2_000_000);

    const dice = await gm.evaluate(
      async (rolls) => (await ChatMessage.create({ rolls })).rolls.map((roll) => roll.dice[0].number),
      rollsShowing(Array(1000).fill(4)),
    );
    expect(dice).toEqual([999, 1]);
  });
}
