import { readdirSync } from "node:fs";
import { mapValues, sumBy } from "es-toolkit";
import manifest from "../../system.json" with { type: "json" };
import { readWorldFile } from "../../table/server/world-file.ts";
import { DAY_110, hexesIn, IN_A_FIGHT, ofType, pagesIn, worldFile } from "../fixtures/old-worlds.ts";
import { alteredIn } from "./soak/altered.ts";
import { inject } from "./soak/probe.ts";
import { seedDice } from "./support/dice.ts";
import { run } from "./support/party.ts";
import { asFile, FORMAT, importWorld, storedWorld } from "./support/saved-world.ts";
import { expect, test, usually, type Tab } from "./support/table.ts";

const FIXTURES = readdirSync("tests/fixtures").filter((name) => /^format-\d+\.json$/.test(name));
const COLLECTIONS = ["actors", "items", "scenes", "combats", "journal", "messages", "macros", "folders"];

/** What Foundry itself moves elsewhere on the way to v14. */
const MOVED_BY_V14 =
  /^\w+\.\d+\.(background|backgroundColor|foreground|fog|levels|tokens\.\d+\.level)\b|\.effects\.\d+\.(changes|duration)\b/;

/** What format 2 keeps elsewhere, where `expectFacts` looks for it, and a trait that no rule needs any more. */
const MOVED_BY_FORMAT_2 =
  /^actors\.\d+\.system\.(day|questions|partyHere|accounts|traits\.(mighty|ransomed))\b|^combats\.0\.system\.(source|treasure|toTheLast)\b|\.system\.format: 1 became 2$/;

/** What the system works out anew: whose turn it is, and its own words about a hex on a map scene. */
const WORKED_OUT_ANEW =
  /^combats\.0\.turn: null became|^journal\.2\.pages\.[12]\.[\w.-]+: .*(Troll Ground|market square)/;

const loaded = (tab: Tab) =>
  tab
    .evaluate(
      (names) =>
        JSON.stringify(
          Object.fromEntries(names.map((name) => [name, game[name].map((one) => one.toObject())])),
        ),
      COLLECTIONS,
    )
    .then(JSON.parse);

/** On v14 a tile may be given another anchor, so long as its corner stays where it was. */
function anchorByCorners({ scenes }): void {
  for (const tile of scenes.flatMap(({ tiles = [] }) => tiles)) {
    const { anchorX = 0, anchorY = 0 } = tile.texture;
    Object.assign(tile, { x: tile.x - anchorX * tile.width, y: tile.y - anchorY * tile.height });
    Object.assign(tile.texture, { anchorX: 0, anchorY: 0 });
  }
}

/** Opens and closes the sheet of each character, and of one of each other kind of thing, and gives the flaws in their words. */
function flawsOfSheets(gm: Tab): Promise<string[]> {
  return gm.evaluate(async () => {
    const sentry = game.scenes.getName("The old gate")?.tokens.getName("Wounded sentry").actor ?? [];
    const flaws = [];
    // Or its cards would be read again with each sheet.
    ui.chat.popout.element.remove();
    const kindOf = ({ id, type, system }) =>
      type === "character" ? id : [type, system.size, system.slug].join();
    const kinds = new Map([...game.actors, ...game.items].map((one) => [kindOf(one), one]));
    for (const { name, sheet } of [...kinds.values(), sentry].flat()) {
      await sheet.render({ force: true });
      flaws.push(
        ...(sheet.element.closest(".curved-sword") ? player.flawsOnScreen() : [`${name} has no sheet`]),
      );
      await sheet.close();
    }
    return [...new Set(flaws)];
  });
}

/** Of cards that tell of the same kinds of event, only one is drawn. */
function flawsOfCards(gm: Tab): Promise<string[]> {
  return gm.evaluate(async () => {
    const kindOf = ({ id, system: { command, events, undone, held } }) =>
      events ? [command, undone, held, ...new Set(events.map(({ type }) => type))].join() : id;
    const kinds = new Map(game.messages.map((message) => [kindOf(message), message]));
    const cards = await Promise.all([...kinds.values()].map((message) => message.renderHTML()));
    const isBlank = (card) => !card.querySelector(".message-content").textContent.trim();
    const shelf = document.createElement("div");
    document.body.append(shelf);
    shelf.append(...cards);
    await practiceTable.settled();
    const flaws = [...player.flawsOnScreen(), ...cards.filter(isBlank).map(() => "a blank card")];
    shelf.remove();
    return [...new Set(flaws)];
  });
}

/** The campaign as the rules now read it, against a format 1 file as it was written. */
async function expectFacts(gm: Tab, old): Promise<void> {
  const now = await gm.evaluate(() => player.readCampaign());
  const [{ _id, system }] = ofType(old.actors, "party");
  const { seed, weather, ...journey } = pagesIn(old, "atlas").journey;
  const hexes = Object.entries(hexesIn(old));
  const trail = Object.fromEntries(hexes.flatMap(([key, { onward }]) => (onward ? [[key, onward]] : [])));
  expect(now).toMatchObject({ day: system.day, atlas: { seed, weather } });
  expect(now.questions).toEqual(system.questions);
  expect(now.parties[_id]).toMatchObject({ ...journey, trail });
  const kept = Object.assign({}, ...Object.values(now.atlas.chunks));
  for (const [key, { onward, name, features, ...hex }] of hexes) {
    expect(kept[key], key).toMatchObject({ ...hex, features: features.map(({ kind }) => ({ kind })) });
    expect(kept[key]).not.toHaveProperty("onward");
  }
  for (const bank of ofType(old.actors, "settlement")) {
    const { hex, accounts } = bank.system;
    expect(kept[`${hex.q},${hex.r}`].features).toContainEqual({ kind: "settlement", id: bank._id });
    for (const [who, coins] of Object.entries(accounts))
      expect(now.characters[who].accounts[bank._id]).toBe(coins);
  }
  expect(await gm.evaluate(() => game.time.worldTime)).toBe((system.day - 1) * 24 * 60 * 60);
}

/** Opens a world, and checks that all of it is there and can be shown. Gives it as it was saved. */
async function openWhole(gm: Tab, file, version: number) {
  // v13 refuses a world that v14 has saved, but what the system stores is the same on both.
  const offered = { ...file, generation: Math.min(file.generation, version) };
  const saved = await readWorldFile(new Blob([JSON.stringify(offered)]), version);
  await importWorld(gm, asFile(offered));
  // A command waits its turn behind any upgrade, and this one is refused without a write.
  expect((await run(gm, "undo", { id: "nothing000000000" })).refusal).toEqual({ reason: "undoTooOld" });
  // A map scene's notes are worded anew after the upgrade, and outside the queue.
  await gm.waitForFunction(() =>
    game.journal.contents.every(
      ({ pages }) => !pages.some(({ text }) => text?.content?.includes("grown up round")),
    ),
  );
  // So are its tiles anchored anew, on the way to v14.
  const isMoved = version > file.generation;
  if (isMoved)
    await gm.waitForFunction(
      () => !game.scenes.getName("Around home")?.tiles.some(({ texture }) => texture.anchorX === 0),
    );
  await gm.settled();
  const world = await loaded(gm);
  const isOld = saved.actors[0].system.format === 1;
  const isReshaped = ({ _id }) => isOld && ["CurvedSwordAtlas", "CurvedSwordDays0"].includes(_id);
  const unmoved = (list) => list.filter((document) => !isReshaped(document));
  const placed = structuredClone(world);
  if (isMoved) anchorByCorners(placed);
  const altered = COLLECTIONS.flatMap((name) => alteredIn(unmoved(saved[name]), unmoved(placed[name]), name))
    .filter((path) => version === file.generation || !MOVED_BY_V14.test(path))
    .filter((path) => !isOld || !(MOVED_BY_FORMAT_2.test(path) || WORKED_OUT_ANEW.test(path)));
  expect(altered).toEqual([]);

  if (isOld || isMoved) await gm.restart();
  await inject(gm, "player");
  if (isOld) await expectFacts(gm, saved);
  expect([...(await flawsOfSheets(gm)), ...(await flawsOfCards(gm))]).toEqual([]);
  await gm.settled();
  expect(await gm.evaluate(() => practiceTable.writesByUser), "writes since the load").toEqual({});
  expect(alteredIn(await loaded(gm), world, "a second load")).toEqual([]);
  return saved;
}

test("the latest fixture holds every type of document", () => {
  const { world } = worldFile(`format-${FORMAT}.json`);
  const pages = world.journal.flatMap((entry) => entry.pages);
  const held = {
    Actor: world.actors,
    Item: world.items,
    ChatMessage: world.messages,
    JournalEntryPage: pages,
  };
  const declared = mapValues(manifest.documentTypes, (types) => expect.arrayContaining(Object.keys(types)));
  expect(mapValues(held, (documents) => documents.map(({ type }) => type))).toEqual(declared);
});

for (const fixture of FIXTURES) {
  // Format 1 meets v14 in its other world, below.
  for (const version of usually(fixture === IN_A_FIGHT ? 13 : 14)) {
    test(`the world of ${fixture} opens whole on v${version}, and its fight goes on`, async ({ table }) => {
      const gm = await table.open("gm", { version });
      const saved = await openWhole(gm, worldFile(fixture), version);
      const sentry = await gm.evaluate(() => {
        const scene = game.scenes.getName("The old gate");
        const { system, items } = scene.tokens.getName("Wounded sentry").actor;
        return [scene.active, system.stamina, system.bounty, items.map(({ name }) => name).sort()];
      });
      const things = expect.arrayContaining(["Gate key", "Medium Armor"]);
      expect(sentry).toEqual([false, { value: 1, max: 3 }, 40, things]);

      const viewed = await gm.evaluate(() => game.combat.id);
      // The last thing done before the world was saved can still be taken back.
      const combat = saved.combats.find(({ _id }) => _id === viewed);
      const acted = () =>
        gm.evaluate(
          () => game.combat.combatants.filter(({ system }) => system.acted === game.combat.round).length,
        );
      expect(await acted()).toBe(
        sumBy(combat.combatants, ({ system }) => Number(system.acted === combat.round)),
      );
      expect(await run(gm, "undo", { id: saved.messages.at(-1)._id })).toMatchObject({ ok: true });
      expect(await acted()).toBe(0);
      for (const name of ["runEnemies", "rollAftermath", "applyAftermath"]) {
        expect(await run(gm, name, { party: true }), name).toMatchObject({ ok: true });
      }
      expect(await gm.evaluate(() => game.combats.size)).toBe(saved.combats.length - 1);
    });
  }
}

for (const version of usually(14)) {
  test(`110 days of play in format 1 open whole on v${version}, and go on`, async ({ table }) => {
    const file = worldFile(DAY_110);
    const { messages, journal } = file.world;
    const log = ofType(journal[0].pages, "command").map(({ system }) => JSON.parse(system.record));
    const bribe = log.findLast(({ replayable }) => replayable);
    const { args, faces, replayable } = bribe;
    const attempt = {
      args,
      faces,
      rolls: replayable.rolls,
      overruled: false,
      moment: '[110,{"q":6,"r":0},null]',
    };
    const card = messages.find(({ _id }) => _id === bribe.id);
    const system = { ...card.system, held: true, undoable: false, attempt };
    messages.push({ ...card, _id: "heldBlindCard000", blind: true, whisper: [card.author], system });

    const gm = await table.open("gm", { version });
    await openWhole(gm, file, version);

    await test.step("what would write to a moved place is refused, and a held card is applied if the GM insists", async () => {
      const before = await loaded(gm);
      const refused = [
        await run(gm, "undo", { id: log.at(-1).id }),
        await run(gm, "undo", { id: log.at(-2).id }),
        await run(gm, "turnVerdict", { id: bribe.id, nth: 0, passed: false }),
      ];
      expect(refused.map(({ refusal }) => refusal)).toEqual(Array(3).fill({ reason: "beforeUpgrade" }));
      expect(await loaded(gm)).toEqual(before);
      const held = { id: "heldBlindCard000" };
      expect(await run(gm, "applyBlind", held)).toMatchObject({
        refusal: { reason: "rolledEarlier" },
        overrulable: true,
      });
      const { events } = await run(gm, "applyBlind", held, { overruled: true });
      expect(events).toContainEqual(
        expect.objectContaining({ type: "tested", who: args.who, skill: "bribe" }),
      );
    });

    await test.step("the days go on, and so does Foundry's clock", async () => {
      await seedDice(gm, 1);
      const days = await gm.evaluate(async () => {
        for (let seed = 0; player.readCampaign().day < 112 && seed < 500; seed++) {
          const move = player.choose(seed);
          if (move) await game.system.api.run(move.name, move.args);
        }
        return player.readCampaign().day;
      });
      expect(days).toBeGreaterThanOrEqual(112);
      await expect.poll(() => gm.evaluate(() => game.time.worldTime)).toBe((days - 1) * 24 * 60 * 60);
    });

    await test.step("its export is taken back in", async () => {
      const world = await storedWorld(gm);
      expect(
        await readWorldFile(new Blob([JSON.stringify({ ...file, generation: version, world })]), version),
      ).toEqual(world);
    });
  });
}
