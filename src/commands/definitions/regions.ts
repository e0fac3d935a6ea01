import * as v from "valibot";
import { loadRegion, startAdventure } from "../../rules/regions/starting.ts";
import { command } from "./command.ts";
import { byGM } from "./permissions.ts";

/** The rule reads the file's text, so that whatever is wrong with it is a refusal that says so. */
const fromFile = { ...byGM, args: v.object({ text: v.string() }) };

export const REGION_COMMANDS = {
  loadRegion: command({ ...fromFile, card: "gm", rule: loadRegion }),
  startAdventure: command({ ...fromFile, card: "public", rule: startAdventure }),
};
