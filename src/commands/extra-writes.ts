import type * as v from "valibot";
import type { Point } from "../data/map-layout.ts";
import { findBattlefield, groundUnder } from "../documents/battlefield.ts";
import { combatantOf } from "../rules/campaign/fight.ts";
import { columnOf, groundOf } from "../rules/combat/view/grounds.ts";
import type { Id } from "../rules/core/actor.ts";
import type { Definitions } from "./definitions/table.ts";
import { deleteActor, deleteScene, deleteTokens } from "./fight/stage/deleting.ts";
import { newBattlefield, stagePreparedFight } from "./fight/stage/scene.ts";
import { writeRegionDocuments } from "./regions/writing.ts";
import { atlasJournal } from "./stores/atlas.ts";
import { calendarJournal } from "./stores/calendar.ts";
import { chronicleJournal } from "./stores/chronicle.ts";
import { recordsJournal } from "./stores/records.ts";
import type { Writing } from "./stores/store.ts";

/** The token lands where it was let go, if that is in the field where its fighter ends up. */
function landToken({ who, at }: { who: Id; at?: Point | undefined }, { after, changes }: Writing): void {
  const token = game.combats
    .get(after.focus.fight)
    ?.combatants.find(({ creature }) => creature?.ref === who)?.token;
  const [fighter, under] = [combatantOf(after, who), at && token && groundUnder(token, at.x)];
  if (fighter && token && under && columnOf(under) === columnOf(groundOf(fighter))) {
    changes.set(token, { ...at }, { loose: true });
  }
}

/** A new foe's token goes where it was dropped, unless the rules put it in another field. */
function dropFoe({ at }: { at?: Point | undefined }, { before, after, events, changes }: Writing): void {
  const who = Object.keys(after.foes).find((one) => !(one in before.foes));
  const token = changes.dataOfNew(who);
  const moved = events.some((event) => event.type === "startsElsewhere" && event.who === who);
  if (token && !moved) Object.assign(token, at);
}

type ExtraWrites = {
  [Name in keyof Definitions]?: (
    args: v.InferOutput<Definitions[Name]["args"]>,
    writing: Writing,
  ) => void | Promise<void>;
};

/** What a command also writes, to documents that the campaign does not describe. */
export const EXTRA_WRITES: ExtraWrites = {
  addFoe: dropFoe,
  deploy: landToken,
  changeField: landToken,
  placeFighter: landToken,
  removeTokens: ({ combatants }, writing) => deleteTokens(writing, writing.after.focus.fight, combatants),
  removeScene: deleteScene,
  removeFighterActor: deleteActor,
  prepareFight: stagePreparedFight,
  clearAtlas: (_args, { changes }) => atlasJournal.clear(changes),
  clearCalendar: (_args, { changes }) => calendarJournal.clear(changes),
  clearRecords: (_args, { changes }) => recordsJournal.clear(changes),
  clearChronicle: (_args, { changes }) => chronicleJournal.clear(changes),
  loadRegion: writeRegionDocuments,
  startAdventure: writeRegionDocuments,
  makeScene: async (map, { changes, after }) =>
    (await import("./atlas/scene.ts")).writeMapScene(changes, map, after),
  openBattlefield(_args, { after, changes }) {
    const scene = game.combats.get(after.focus.fight)?.stage ?? findBattlefield();
    if (scene) changes.set(scene, { active: true }, { loose: true });
    else newBattlefield(changes, true);
  },
};
