import * as v from "valibot";
import { FIELDS, SIDES } from "../../rules/campaign/fields.ts";
import { MAX_HEXES } from "../../rules/campaign/map/atlas.ts";
import { GOODS } from "../../rules/campaign/map/terrain.ts";
import { SKILLS } from "../../rules/campaign/skills.ts";
import { MAX_NAME_LENGTH } from "../../rules/core/actor.ts";
import { idAmong, wholeNumber } from "../../rules/core/arguments.ts";
import { keysOf, stringsIn } from "../../rules/core/records.ts";
import { STEPS } from "../../rules/core/steps.ts";
import { MAX_TYPED } from "../../rules/core/typed-number.ts";
import { MAX_QUESTION_LENGTH } from "../../rules/day/oracle.ts";
import { MAX_NOTE_LENGTH } from "../../rules/world/notes.ts";

/** The id of an actor, an item or a line, as the rules know it. */
export const id = v.pipe(
  v.string(),
  v.regex(/^[A-Za-z0-9]{16}(-[A-Za-z0-9]{16})?$/, "Expected the id of an actor or item"),
);

export const name = v.pipe(v.string(), v.trim(), v.maxLength(MAX_NAME_LENGTH));

export const coins = wholeNumber(-MAX_TYPED, MAX_TYPED);

export const question = v.pipe(v.string(), v.trim(), v.maxLength(MAX_QUESTION_LENGTH));

export const nothing = v.optional(v.object({}), {});

/** Every id that a command may name. Whoever acts comes first, since the command is about their party and fight. */
export function mentionsIn(args: unknown): string[] {
  return stringsIn([(args as { who?: string } | undefined)?.who, args]);
}

export const good = v.picklist(GOODS);

export const skill = idAmong(SKILLS);

export const step = v.picklist(keysOf(STEPS));

export const field = v.picklist(FIELDS);

export const side = v.picklist(SIDES);

/** What an action depends on. It names its fighter, who acts once in a round, so the turn does not matter. */
export const IN_ROUND = ["fight", "round"] as const;

/** What a command depends on if a second click would fall on the next fighter. */
export const ON_TURN = ["fight", "round", "turn"] as const;

const pixel = v.pipe(v.number(), v.finite(), v.transform(Math.round));

/** Where a dragged token was let go. */
export const at = v.optional(v.object({ x: pixel, y: pixel }));

/** No atlas reaches further from its start than it has hexes. */
const axis = wholeNumber(-MAX_HEXES, MAX_HEXES);

export const coord = v.object({ q: axis, r: axis });

/** A place in a list. */
export const index = wholeNumber(0, Infinity);

/** The list of features in which a place was picked. */
export const among = v.optional(v.string());

export function textUpTo(limit: number) {
  return v.pipe(v.string(), v.trim(), v.maxLength(limit, `The limit is ${limit} characters`));
}

export const prose = textUpTo(MAX_NOTE_LENGTH);

export const DocumentId = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/));
