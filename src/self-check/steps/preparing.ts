// What a GM brings, much of which lives in Foundry's own kinds of document.
import { isEqual, sortBy } from "es-toolkit";
import { fetchLinked } from "../../commands/regions/linked.ts";
import { readCampaign } from "../../commands/stores/campaign.ts";
import { readTables } from "../../commands/stores/tables.ts";
import { BATTLEFIELD_BACKGROUND } from "../../data/battlefield.ts";
import { packUuid } from "../../data/compendia.ts";
import { journeyIn } from "../../rules/campaign/journey.ts";
import { REGION_KIND, REGION_VERSION } from "../../rules/regions/format.ts";
import { expect, run, type Step } from "../check.ts";
import { aScene } from "./canvas.ts";
import { onTheRoad } from "./world.ts";

const FOOTMAN = packUuid("foes", "footman");

const NAME = "Self-check";

const TABLE = { name: NAME, description: "<p>By night.</p>", formula: "1d2", replacement: false };

const REGION = {
  kind: REGION_KIND,
  version: REGION_VERSION,
  name: NAME,
  people: [{ key: "ann", name: NAME }],
  items: [{ key: "axe", item: "handaxe" }],
  tables: [
    {
      ...TABLE,
      key: "table",
      results: [
        { range: [1, 1], name: "Rain" },
        { range: [2, 2], document: "axe" },
      ],
    },
  ],
  pages: [
    { key: "words", name: "Words", html: "<p>Here.</p>" },
    { key: "picture", name: "Picture", img: BATTLEFIELD_BACKGROUND.src },
  ],
};

export const PREPARING_STEPS: Step[] = [
  {
    name: "A place with a foe and a scene of its own is fought for",
    async run() {
      const at = await onTheRoad();
      const scene = await aScene();
      await run("stockFoe", { at, uuid: FOOTMAN });
      await run("stockScene", { at, link: { uuid: scene.uuid, name: NAME } });
      await run("approachPlace", {});
      const { id = "" } = journeyIn(readCampaign()).encounters.find(({ kind }) => kind === "place") ?? {};
      await run("answerEncounter", { id, answer: "fight" });
      expect(game.combats.contents[0]?.scene === scene, "a Combat that is linked to that scene");
      expect(
        scene.tokens.some(({ actor }) => actor?.type === "enemy"),
        "the foe to stand there",
      );
    },
  },
  {
    name: "A GM's table with no formula is read by its weights, and rolled",
    async run() {
      await onTheRoad();
      const table = await RollTable.create({
        name: NAME,
        results: [
          { type: "text", description: "<p>Rain</p>", range: [1, 1], weight: 2 },
          { type: "document", documentUuid: FOOTMAN, range: [2, 2], weight: 1 },
        ],
      });
      expect(table?.results.size === 2, "a table with both results");
      await run("setTable", { region: "meadow", use: "encounters", link: { uuid: table.uuid, name: NAME } });
      const read = (await readTables(readCampaign()))[table.uuid];
      const rows = read?.rows.map(({ prize, text, low, high }) => `${prize.kind} ${text} ${high - low + 1}`);
      expect(read?.formula === "1d3", "three chances");
      expect(isEqual(rows?.sort(), ["foe  1", "text Rain 2"]), "one of the foe, and two of rain");
      await run("rollTableEncounter", { region: "meadow" });
      return `Foundry gives its formula as "${table.formula}"`;
    },
  },
  {
    name: "A region file's table, item and pages are made and read back, and undo",
    async run() {
      const documents = () => [...game.tables, ...game.items, ...game.journal];
      const before = new Set(documents());
      const made = () => documents().filter((one) => !before.has(one));
      const { id } = await run("loadRegion", { text: JSON.stringify(REGION) });
      const links = (documentName: string) =>
        made().filter((one) => one.documentName === documentName && one.name === NAME);
      const linked = await fetchLinked({ tables: links("RollTable"), pages: links("JournalEntry") });
      const [table] = linked.tables;
      expect(table && isEqual({ ...table, ...TABLE }, table), "the table's own fields");
      const [rain, axe] = sortBy(table.results, [({ range }) => range[0]]);
      expect(rain?.name === "Rain" && axe?.document === linked.items[0]?.key, "its results, and the item");
      const pages = [...linked.pages.values()].flat().map(({ html, img }) => img || html);
      expect(isEqual(pages, ["<p>Here.</p>", BATTLEFIELD_BACKGROUND.src]), "both pages, in their order");
      await run("undo", { id });
      expect(["RollTable", "JournalEntry"].flatMap(links).length === 0, "them to be gone");
    },
  },
];
