import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { freshWorld, readWorldFile, writeWorldFile } from "../../table/server/world-file.ts";

const world = { ...freshWorld(), actors: [{ _id: "a", name: "Zoë" }] };
const text = writeWorldFile(world, 14);
const read = (content, generation = 14) => readWorldFile(new Blob([content]), generation);

test("a world survives its file, also as an editor saves it", async () => {
  const resaved = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  expect(await read(text)).toEqual(world);
  expect(await read(resaved)).toEqual(world);
});

test.each([
  ["is empty", " \n"],
  ["is damaged, or is not JSON", text.slice(0, -9)],
  ["is not UTF-8", Buffer.from(text, "latin1")],
  ["is not a world", "[]"],
  ["newer table", text.replace('"format":1', '"format":2')],
  ["damaged at world.actors", writeWorldFile({ ...world, actors: 5 }, 14)],
  ["two documents share an id", writeWorldFile({ ...world, items: [{ _id: "a" }, { _id: "a" }] }, 14)],
  ["lacks the user Gamemaster", writeWorldFile({ ...world, users: [] }, 14)],
  ["limit of 50 MB", new Uint8Array(50 * 1024 * 1024 + 1)],
])("a file is refused with its cause: %s", async (cause, content) => {
  await expect(read(content)).rejects.toThrow(cause);
});

const SAVED = readFileSync("tests/fixtures/format-1.json", "utf8");
const setting = (saved, name) => saved.settings.find(({ key }) => key === name);
const atlas = (saved) => saved.journal.find(({ _id }) => _id === "CurvedSwordAtlas");
const page = (saved, key) => atlas(saved).pages.find(({ system }) => system.key === key).system;

test("a world that has been played in is taken whole", async () => {
  expect((await read(SAVED)).journal).toEqual(JSON.parse(SAVED).world.journal);
});

test.each([
  ["in the clock", (saved) => (setting(saved, "curved-sword.clock").value = "{oops")],
  [
    "in the clock, at day",
    (saved) => (setting(saved, "curved-sword.clock").value = '{"party":null,"day":"x"}'),
  ],
  ["in the clock", (saved) => (setting(saved, "core.time").value = '"noon"')],
  [
    "in the setting curved-sword.assistance",
    (saved) => (setting(saved, "curved-sword.assistance").value = ""),
  ],
  ["in the atlas, at 0,0.terrain", (saved) => (page(saved, "0,0").contents["0,0"].terrain = "lava")],
  ["in the atlas, at 0,0", (saved) => (page(saved, "0,0").contents["0,0"] = null)],
  ["in the atlas, at pursuers", (saved) => (page(saved, "journey").contents.pursuers = 5)],
  ["the party's hex is missing", (saved) => (page(saved, "journey").contents.at = { q: 900, r: 0 })],
  ["in the undo log", (saved) => (saved.journal[0].pages[0].system.record = "{")],
  ["is not a GM", (saved) => saved.users.forEach((user) => (user.role = 1))],
])("a world that could not be played is refused: %s", async (cause, spoil) => {
  const file = JSON.parse(SAVED);
  spoil(file.world);
  await expect(read(JSON.stringify(file))).rejects.toThrow(cause);
});

test("v14 opens a v13 world with its tiles anchored by their corners and its effects retyped, and v13 refuses a v14 one", async () => {
  const scenes = [{ _id: "s", tiles: [{ x: 10, y: 20, width: 100, height: 50 }] }];
  const actors = [{ _id: "a", items: [{ effects: [{ changes: [{ key: "k", mode: 5, value: "1" }] }] }] }];
  const opened = await read(writeWorldFile({ ...world, scenes, actors }, 13));
  expect(opened.scenes[0].tiles[0]).toMatchObject({ x: 10, y: 20, texture: { anchorX: 0, anchorY: 0 } });
  expect(opened.actors[0].items[0].effects[0].system.changes).toEqual([
    { key: "k", type: "override", value: "1" },
  ]);
  await expect(read(text, 13)).rejects.toThrow("v13 cannot open it");
});
