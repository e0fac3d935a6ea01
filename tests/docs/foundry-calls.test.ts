import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { foundryUses, systemSources } from "./foundry-uses.ts";

/** The names in a page's tables. Within a row, `game.time` and `advance` also stand for `game.time.advance`. */
function listedIn(page) {
  const rows = page.split("\n").filter((line) => line.startsWith("|"));
  return new Set(
    rows.flatMap((row) => {
      const names =
        row
          .split("|")[1]
          .match(/(?<=`)[\w.#]+(?=`)/g)
          ?.flatMap((name) => name.split("#")) ?? [];
      return names.flatMap((name) => [name, ...names.map((member) => `${name}.${member}`)]);
    }),
  );
}

test("docs/foundry-calls.md lists all that the system uses of Foundry", { timeout: 60_000 }, () => {
  const listed = listedIn(readFileSync("docs/foundry-calls.md", "utf8"));
  const missing = foundryUses(systemSources()).filter((name) => !listed.has(name));
  expect(missing, "Find each in a public source, and give it a row").toEqual([]);
});

test("a use is found however it is written, and our own names are passed over", () => {
  const source = `
    const { fields } = foundry.data;
    const DOCUMENTS = ["Wall", "Tile"] as const;
    for (const name of DOCUMENTS) Hooks.on(\`create\${name}\`, () => new fields.ColorField());
    class Ours extends (Playlist as Base) { view() {} _onDelete() {} override get visible() {} }
    class Also extends Ours { override view(canvas: Scene) { return canvas.width + innerWidth; } }
    const { playlists } = game;
    game.cards.get(CONFIG.Wall.doorSounds);`;
  expect(foundryUses([source])).toEqual([
    "CONFIG.Wall.doorSounds",
    "Hooks.on",
    "Playlist",
    "_onDelete",
    "createTile",
    "createWall",
    "foundry.data.fields.ColorField",
    "game.cards",
    "game.playlists",
    "visible",
  ]);
});
