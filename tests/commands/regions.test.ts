import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { emptyCampaign } from "../../src/rules/campaign/campaign.ts";
import { allHexes, hexAt } from "../../src/rules/campaign/map/atlas.ts";
import { coordOf, distanceBetween, keyOf } from "../../src/rules/campaign/map/geometry.ts";
import { newRegion } from "../../src/rules/campaign/region.ts";
import { settlementOf } from "../../src/rules/campaign/settlement.ts";
import { differences } from "../../src/rules/core/differences.ts";
import { newIdsFor } from "../../src/rules/regions/keys.ts";
import { readRegion } from "../../src/rules/regions/reading.ts";
import { saveRegion } from "../../src/rules/regions/saving.ts";
import { knownTo } from "../../src/rules/secrets/gate.ts";
import { onTheMap } from "../rules/world/journeying.ts";
import { must, send, USERS } from "./sending.ts";

const TEXT = readFileSync("src/apps/regions/the-cold-kiln.json", "utf8");
const NOTHING_LINKED = { tables: [], items: [], pages: new Map(), actors: [] };

const load = (campaign, text = TEXT, overruled = false) =>
  must(campaign, "gm", "loadRegion", { text }, { overruled });
const named = (things, name) => Object.values(things).find((thing) => thing.name === name);

function changed(change) {
  const file = JSON.parse(TEXT);
  change(file);
  return JSON.stringify(file);
}

/** A file with each key replaced by its place, so that two can be compared. */
function unkeyed(text) {
  const file = readRegion(text);
  const keys = [file.settlements, file.people, file.foes].flat().map(({ key }) => key);
  return JSON.parse(JSON.stringify(file), (_name, value) =>
    keys.includes(value) ? keys.indexOf(value) : value,
  );
}

describe("loading", () => {
  test("twice into a world in play only adds, each time on free land with ids of its own", () => {
    const before = onTheMap();
    before.atlas.seed = 7;
    before.regions["4,0"] = newRegion("4,0", "hex");
    const { after, audience } = load(load(before).after, TEXT, true);
    expect(differences(before, after).filter((step) => step.before !== undefined)).toEqual([]);
    expect(allHexes(after.atlas)).toHaveLength(37 + 2 * 31);
    expect(hexAt(after.atlas, { q: 4, r: 0 })).toBeUndefined();
    const counts = ["settlements", "people", "foes", "jobs", "rumors"].map(
      (part) => Object.keys(after[part]).length,
    );
    expect(counts).toEqual([4, 10, 8, 6, 8]);
    expect(audience).toEqual({ whisper: ["gm"], blind: true });
  });

  test("a second time asks first, even after a town is renamed or the map has started over", () => {
    const { after } = load(emptyCampaign());
    const asked = { refused: { reason: "regionIsHere" }, overrulable: true };
    named(after.settlements, "Tarvel").name = "Port Tarvel";
    expect(send(after, "gm", "loadRegion", { text: TEXT })).toMatchObject(asked);
    const cleared = must(after, "gm", "clearAtlas").after;
    expect(send(cleared, "gm", "startAdventure", { text: TEXT })).toMatchObject(asked);
  });

  test("moves every hex that is named along with the land", () => {
    const { after } = load(onTheMap());
    const kiln = coordOf(named(allHexes(after.atlas), "The Cold Kiln"));
    const [tarvel, sellin] = ["Tarvel", "Sellin"].map((name) =>
      settlementOf(after, named(after.settlements, name).id),
    );
    expect([distanceBetween(tarvel.hex, sellin.hex), distanceBetween(tarvel.hex, kiln)]).toEqual([2, 4]);
    expect(named(after.people, "Ilke Dunn").at).toEqual(kiln);
    expect(Object.values(after.rumors)[0]).toMatchObject({
      truth: { at: kiln },
      source: { settlement: tarvel.id },
    });
    expect(Object.values(after.jobs)[0].place).toEqual({
      settlement: sellin.id,
      at: sellin.hex,
      name: "Sellin",
    });
    expect(Object.values(after.regions)[0].hexes[keyOf(kiln)]).toBe(true);
  });

  test("tells players of no person, foe, job or rumor", () => {
    const known = knownTo(load(onTheMap()).after, { ...USERS.owner, sees: () => false });
    expect([known.people, known.foes, known.jobs, known.rumors]).toEqual([{}, {}, {}, {}]);
  });

  test("points a page's links to the new documents", () => {
    const ids = newIdsFor(readRegion(TEXT), "abcdefghijklmnop");
    expect(ids.relinked("@UUID[oda]{Oda} @UUID[Actor.other]")).toBe(
      `@UUID[Actor.${ids.idOf("oda")}]{Oda} @UUID[Actor.other]`,
    );
    expect(ids.idOf("oda")).toMatch(/^[A-Za-z0-9]{16}$/);
  });

  test.each([
    ["Windows line ends", TEXT.replaceAll("\n", "\r\n")],
    ["old Mac line ends", TEXT.replaceAll("\n", "\r")],
    ["a byte-order mark", `\uFEFF${TEXT}`],
    [
      "a terrain typed in capitals",
      changed((file) => (file.hexes[3].terrain = ` ${file.hexes[3].terrain.toUpperCase()} `)),
    ],
    ["no indentation", JSON.stringify(JSON.parse(TEXT))],
    ["more indentation than the limit holds", TEXT.replaceAll("\n", `\n${" ".repeat(5000)}`)],
  ])("is the same with %s", (_what, text) => expect(readRegion(text)).toEqual(readRegion(TEXT)));

  test.each([
    ["nothing", "", { reason: "notARegion" }],
    ["an actor's export", '{"name":"Ada","type":"character"}', { reason: "notARegion" }],
    ["half a file", TEXT.slice(0, 900), { reason: "regionIsCut" }],
    ["undecoded letters", TEXT.replace("Tarvel", "T\uFFFDrvel"), { reason: "regionNotText" }],
    ["a newer file", changed((file) => (file.version = 2)), { reason: "regionIsNewer", version: 2 }],
    ["too many words", changed((file) => (file.about = "a".repeat(1e6))), { reason: "regionFileTooLarge" }],
    [
      "too many hexes",
      changed((file) => (file.hexes = Array(2501).fill(file.hexes[3]))),
      { reason: "regionHoldsTooMany", part: "hexes", limit: 2500 },
    ],
    [
      "an unknown terrain",
      changed((file) => (file.hexes[3].terrain = "lava")),
      { where: "hexes.3.terrain", found: '"lava"' },
    ],
    [
      "an unknown item",
      changed((file) => (file.foes[0].items = ["lance"])),
      { where: "foes.0.items.0", found: '"lance"' },
    ],
    [
      "a missing name",
      changed((file) => delete file.people[1].name),
      { reason: "regionLacksValue", where: "people.1.name" },
    ],
    [
      "a range that runs down",
      changed((file) => (file.tables[0].results[0].range = [5, 2])),
      { where: "tables.0.results.0.range", found: "[5,2]" },
    ],
    ["a missing foe", changed((file) => file.foes.shift()), { reason: "regionBadKey", found: "oda" }],
    [
      "a patron who is a foe",
      changed((file) => (file.jobs[0].patron.person = "oda")),
      { where: "jobs", found: "oda" },
    ],
    [
      "one hex twice",
      changed((file) => file.hexes.push(file.hexes[3])),
      { reason: "regionBadKey", where: "hexes" },
    ],
  ])("refuses %s, and says why", (_what, text, refusal) => {
    expect(send(emptyCampaign(), "gm", "loadRegion", { text }).refused).toMatchObject(refusal);
  });
});

describe("saving", () => {
  const save = (campaign, id = undefined) => saveRegion(campaign, { id, name: "Mine" }, NOTHING_LINKED);

  test("and loading again loses nothing that the campaign holds", () => {
    const text = save(load(emptyCampaign()).after);
    const [written, saved] = [TEXT, text].map(unkeyed);
    expect(unkeyed(save(load(emptyCampaign(), text).after))).toEqual(saved);
    for (const part of ["rumors", "jobs"]) expect(saved[part], part).toEqual(written[part]);
    expect(saved.people.map(({ secret }) => secret)).toEqual(written.people.map(({ secret }) => secret));
    expect(named(saved.hexes, "The Cold Kiln").place).toEqual({
      ...named(written.hexes, "The Cold Kiln").place,
      pages: [],
    });
  });

  test("keeps the GM's words exactly, whatever is in them", () => {
    const notes = `<img src=x> "\uFFFD"\n\t@UUID[oda] __proto__`;
    const { after } = load(emptyCampaign(), save(onTheMap({ "0,0": { notes } }, undefined, 0)));
    expect(hexAt(after.atlas, { q: 0, r: 0 }).notes).toBe(notes);
  });

  test("leaves out what was played: what players have seen, met and taken", () => {
    const begun = must(emptyCampaign(), "gm", "startAdventure", { text: TEXT }).after;
    const played = must(begun, "gm", "takeJob", { job: Object.keys(begun.jobs)[0] }).after;
    const { after } = load(emptyCampaign(), save(played));
    expect(allHexes(after.atlas).filter(({ sight, entered }) => sight !== "hidden" || entered)).toEqual([]);
    expect(Object.values(after.people).filter(({ met }) => met)).toEqual([]);
    expect(Object.values(after.jobs)[0]).toMatchObject({
      state: "offered",
      heard: false,
      days: 5,
      deadline: null,
    });
  });

  test("one painted region takes only its own, and a place outside it keeps its name", () => {
    const { after } = load(emptyCampaign());
    const world = {
      ...after,
      regions: { west: { ...newRegion("west", "painted", "West"), hexes: { "0,0": true } } },
    };
    const file = readRegion(save(world, "west"));
    expect([file.hexes.length, file.foes.length, file.rumors.length]).toEqual([1, 0, 2]);
    expect(file.people.map(({ name }) => name)).toEqual(["Corvin Hale", "Bettan Roe"]);
    expect(file.jobs[0].place).toEqual({ settlement: "", at: null, name: "Sellin" });
  });
});
