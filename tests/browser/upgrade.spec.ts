import { sortBy } from "es-toolkit";
import { IN_A_FIGHT, named, ofType, pagesIn, worldFile } from "../fixtures/old-worlds.ts";
import { debtOf, must, run } from "./support/party.ts";
import { asFile, FORMAT, importWorld, offerWorld, storedWorld, UPGRADED } from "./support/saved-world.ts";
import { expect, test, usually, VERSIONS, type Tab } from "./support/table.ts";

const [PARTY, BRANNOCH, ISKARY] = ["party00000000000", "brannoch00000000", "h6m36fAemv7xUbGg"];
const OLDER = "This world was saved by an older Curved Sword";
const STOPPED = /^This world's upgrade stopped\. This could not be saved: .+\. Nothing is lost/;

/** The fight's world without its chat and undo log, so that it opens quickly. */
function oldFile() {
  const file = worldFile(IN_A_FIGHT);
  file.world.messages = [];
  named(file.world.journal, "Curved Sword: undo log").pages = [];
  return file;
}

/** What the campaign stores, whenever and in whatever order it was written. */
async function campaignOf(gm: Tab) {
  const { actors, combats, journal, settings } = await storedWorld(gm);
  const systems = (list) => Object.fromEntries(list.map(({ _id, system }) => [_id, system]));
  return {
    actors: systems(actors),
    combats: combats.map(({ system, combatants }) => [system, systems(combatants)]),
    pages: sortBy(journal, ["_id"]).map(({ pages }) => systems(pages)),
    time: settings.find(({ key }) => key === "core.time").value,
  };
}

/** Calls one of `practiceTable`'s functions as the tab next loads, before the system has started. */
function onNextLoad(tab: Tab, ...call: unknown[]): Promise<void> {
  return tab.evaluate((text) => sessionStorage.setItem("onLoad", text), JSON.stringify(call));
}

test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    const set = (value) => {
      Object.defineProperty(window, "practiceTable", { value });
      const [name, ...args] = JSON.parse(sessionStorage.getItem("onLoad") ?? "[]");
      sessionStorage.removeItem("onLoad");
      value[name]?.(...args);
    };
    Object.defineProperty(window, "practiceTable", { configurable: true, set });
  }),
);

const sentryIn = (world) => named(world.scenes, "The old gate").tokens[0].delta;

const endOf = async (gm: Tab): Promise<string> =>
  (await gm.waitForFunction(() => practiceTable.notices[0]?.text)).jsonValue();

const dayIn = async (gm: Tab) => pagesIn(await storedWorld(gm), "calendar").today.day;

// v14 makes each of the three steps in one write, and v13 in one for each action on each collection. Every write
// is tried in `tests/commands/upgrade.test.ts`.
const FAILING_WRITE = { 13: 3, 14: 2 };

for (const version of VERSIONS) {
  test(`an upgrade on v${version} ends the same if a write fails`, async ({ table }) => {
    const gm = await table.open("gm", { version });
    await importWorld(gm, asFile(oldFile()));
    expect(await endOf(gm)).toBe(UPGRADED);
    const whole = await campaignOf(gm);
    expect(whole.actors[BRANNOCH].accounts).toEqual({ [ISKARY]: 60 });

    await onNextLoad(gm, "failWrite", FAILING_WRITE[version]);
    await importWorld(gm, asFile(oldFile()));
    expect(await endOf(gm)).toMatch(STOPPED);
    await gm.restart();
    // A command waits its turn behind the upgrade, and this one is refused without a write.
    await run(gm, "undo", { id: "nothing000000000" });
    expect(await campaignOf(gm)).toEqual(whole);

    if (version === 14) return;
    await test.step("two tabs open at once, on slow lines", async () => {
      const other = await table.open("gm");
      for (const tab of [gm, other]) await onNextLoad(tab, "setDelay", 300);
      await Promise.all([other.waitForEvent("load"), importWorld(gm, asFile(oldFile()))]);
      await other.ready();
      const notices = async () => [...(await gm.notices()), ...(await other.notices())];
      await expect.poll(notices).toContain(UPGRADED);
      await table.settled();
      expect(await campaignOf(gm)).toEqual(whole);
      expect(new Set(await notices())).toEqual(new Set([UPGRADED]));
    });
  });
}

for (const version of usually(14)) {
  test(`on v${version} a player waits for the upgrade, and what was left open is settled`, async ({
    table,
  }) => {
    const file = oldFile();
    const { world } = file;
    const logged = (id, order, changes, status, user = "gamemaster000001") => ({
      status,
      record: JSON.stringify({
        id,
        order,
        command: "endDay",
        user,
        tab: "closed",
        faces: [],
        premises: [],
        changes,
      }),
    });
    const edit = (actor, path, before, after) => [
      { action: "update", uuid: `Actor.${actor}`, edits: [{ path, before, after }] },
    ];
    // A tab closed halfway through ending the 15th day.
    ofType(world.actors, "party")[0].system.day = 16;
    const ending = logged("halfEndedDay0000", 3, edit(PARTY, "system.day", 15, 16), "pending");
    named(world.journal, "Curved Sword: undo log").pages = [
      { _id: "0000000000000003", name: "End day", type: "command", system: { ...ending, format: 1 } },
    ];
    const { _id: playerId } = named(world.users, "Player 1");
    const asked = { a8EXYI1cUl0ik6wF: ofType(world.actors, "party")[0].system.questions.a8EXYI1cUl0ik6wF };
    const question = edit(PARTY, "system.questions.a8EXYI1cUl0ik6wF", undefined, asked.a8EXYI1cUl0ik6wF);
    const log = {
      askedAlone000000: logged("askedAlone000000", 1, question, "done", playerId),
      gemsAlone0000000: logged("gemsAlone0000000", 2, edit(BRANNOCH, "system.gems", 0, 3), "done", playerId),
    };
    named(world.users, "Player 1").flags = { "curved-sword": { log } };

    const player = await table.open("gm", { version });
    await test.step("a player who is first is told why, and can change nothing", async () => {
      await player.evaluate(() => history.replaceState(null, "", location.href.replace("=gm", "=player1")));
      await importWorld(player, asFile(file));
      await expect(player.notifications).toContainText([OLDER]);
      const results = [
        await run(player, "addEntry", { who: BRANNOCH, amount: 5 }),
        await run(player, "askOracle"),
        await run(player, "endDay"),
      ];
      expect(results.map(({ refusal }) => refusal.reason)).toEqual(["olderFormat", "olderFormat", "needsGM"]);
      const sheet = await player.openSheet("Brannoch Tarn");
      await sheet.getByRole("button", { name: "Edit", exact: true }).click();
      await sheet.locator("input[name=name]").fill("Changed");
      await player.keyboard.press("Enter");
      await player.evaluate(async (id) => {
        await game.actors.get(id).items.contents[0].delete();
        await game.actors.find(({ type }) => type === "party").update({ "system.notes": "Changed" });
      }, BRANNOCH);
      await player.settled();
      expect(await player.evaluate(() => practiceTable.writesByUser)).toEqual({});
    });

    const gm = await table.open("gm");
    await test.step("the half-ended day is taken back first, and the player plays on without reloading", async () => {
      expect(await endOf(gm)).toBe(UPGRADED);
      await table.settled();
      expect(pagesIn(await storedWorld(gm), "calendar")).toEqual({ today: { day: 15 }, questions: asked });
      const debt = await debtOf(gm, "Brannoch Tarn");
      await must(player, "addEntry", { who: BRANNOCH, amount: 5 });
      expect(await debtOf(gm, "Brannoch Tarn")).toBe(debt + 5);
    });

    await test.step("a player's own log is undone only where nothing has moved", async () => {
      expect((await run(gm, "undo", { id: "askedAlone000000" })).refusal).toEqual({
        reason: "beforeUpgrade",
      });
      await must(gm, "undo", { id: "gemsAlone0000000" });
      expect(await gm.evaluate((id) => game.actors.get(id).system.gems, BRANNOCH)).toBe(0);
    });

    await test.step("what is imported later is upgraded, and does not change the day", async () => {
      const old = oldFile().world;
      const town = named(old.actors, "Iskary");
      const party = ofType(old.actors, "party")[0];
      Object.assign(party.system, { day: 3, members: [] });
      // A second party comes only from splitting the first.
      expect(await gm.evaluate(async (data) => (await Actor.create(data))?.id, party)).toBeUndefined();
      const atlas = named(old.journal, "Curved Sword: atlas data");
      for (const [name, data] of [
        ["Actor", town],
        ["JournalEntry", atlas],
      ]) {
        const id = await gm.evaluate(
          async (given) => (await getDocumentClass(given[0]).create(given[1])).id,
          [name, data],
        );
        const formats = () =>
          gm.evaluate((uuid) => {
            const made = fromUuidSync(uuid);
            return [
              ...new Set([...("pages" in made ? made.pages : [made])].map(({ system }) => system.format)),
            ];
          }, `${name}.${id}`);
        await expect.poll(formats, data.name).toEqual([2]);
      }
      expect(await dayIn(gm)).toBe(15);
      expect(await gm.evaluate(() => game.time.worldTime)).toBe(14 * 24 * 60 * 60);
      const accounts = await gm.evaluate((id) => game.actors.get(id).system.accounts, BRANNOCH);
      expect(Object.values(accounts)).toEqual([60, 60]);
    });
  });
}

test("data from a newer format is left untouched, with a message, wherever it lies", async ({ table }) => {
  const gm = await table.open("gm", { version: 13 });
  const places = {
    "a token's item": (world) => [sentryIn(world).items[0]],
    "an actor's item, a token's delta and a combatant": (world) => [
      world.actors.find(({ items }) => items.length > 0).items[0],
      sentryIn(world),
      world.combats[0].combatants[0],
    ],
  };
  const newer = { format: FORMAT + 1, unheardOf: true };
  for (const [place, documentsIn] of Object.entries(places)) {
    const file = oldFile();
    for (const { system } of documentsIn(file.world)) Object.assign(system, newer);
    await importWorld(gm, asFile(file));
    expect(await gm.notices(), place).toContainEqual(
      expect.stringContaining("saved by a newer Curved Sword"),
    );
    expect((await run(gm, "runEnemies", { party: true })).refusal, place).toEqual({ reason: "newerFormat" });
    await gm.evaluate(async (system) => {
      const tokens = game.scenes.contents.flatMap(({ tokens }) => tokens.contents);
      const actors = [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])];
      for (const document of [
        ...actors,
        ...actors.flatMap(({ items }) => items.contents),
        ...game.combat.combatants,
      ])
        if (document.system.format === system.format) await document.update({ name: "Changed" });
      await Item.create({ name: "Imported", type: "gear", system });
    }, newer);
    expect(await storedWorld(gm), place).toEqual(file.world);
  }

  const unreadable = oldFile();
  Object.assign(unreadable.world.combats[0].combatants[0].system, newer, { field: "sky" });
  await offerWorld(gm, asFile(unreadable));
  await expect(gm.notifications.last()).toContainText("not imported. It was saved by a newer Curved Sword");
});
