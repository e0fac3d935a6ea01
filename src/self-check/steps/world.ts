import { htmlOf, pageOf } from "../../apps/chronicle/page.ts";
import { chronicleWindow } from "../../apps/chronicle/window.ts";
import { readCampaign } from "../../commands/stores/campaign.ts";
import { partyIn } from "../../rules/campaign/campaign.ts";
import { entriesOf } from "../../rules/campaign/chronicle.ts";
import { journeyIn } from "../../rules/campaign/journey.ts";
import { allHexes } from "../../rules/campaign/map/atlas.ts";
import { isSameHex, neighborOn, type Coord } from "../../rules/campaign/map/geometry.ts";
import { aCharacter, choose, eventually, expect, opens, run, type Step } from "../check.ts";

const where = () => journeyIn(readCampaign()).at;

/** Gives the party's hex. */
export async function onTheRoad(): Promise<Coord> {
  await choose("narrateFirst", false);
  if (!partyIn(readCampaign())?.members.length) await run("joinParty", { who: (await aCharacter()).ref });
  if (!where()) await run("beginJourney", {});
  const at = where();
  expect(at, "the party to be on the map");
  return at;
}

export const WORLD_STEPS: Step[] = [
  {
    name: "A step on the map, and undo",
    async run() {
      const start = await onTheRoad();
      const { length } = allHexes(readCampaign().atlas);
      const { id } = await run("travel", { to: neighborOn(start, "north") });
      expect(!isSameHex(start, where()), "the party to have moved");
      await run("undo", { id });
      expect(isSameHex(start, where()), "the party to be back");
      expect(allHexes(readCampaign().atlas).length === length, "the new hexes to be gone");
    },
  },
  {
    name: "End day moves world time, and undo moves it back",
    async run() {
      await onTheRoad();
      const { worldTime } = game.time;
      const { id } = await run("endDay", {});
      await eventually(() => game.time.worldTime === worldTime + 86_400, "a day to pass");
      await run("undo", { id });
      await eventually(() => game.time.worldTime === worldTime, "the clock to go back");
    },
  },
  {
    name: "The chronicle, and its page with the fonts inside",
    async run() {
      await run("addNote", { text: "A note." });
      expect(entriesOf(readCampaign().chronicle).at(-1)?.values.text === "A note.", "the note to be kept");
      await opens(chronicleWindow, "blockquote");
      const page = htmlOf(await pageOf({}));
      expect(page.includes(";base64,") && !page.includes('"data:,"'), "every file of the page to be fetched");
    },
  },
];
