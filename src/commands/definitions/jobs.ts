import * as v from "valibot";
import { GOAL_KINDS, MAX_JOB_DAYS, MAX_JOB_PARTS } from "../../rules/campaign/job.ts";
import { GOODS } from "../../rules/campaign/map/terrain.ts";
import { flag, idAmong, idFor, wholeNumber } from "../../rules/core/arguments.ts";
import { MAX_TYPED } from "../../rules/core/typed-number.ts";
import {
  abandonJob,
  failJob,
  handInJob,
  markGoalMet,
  removeJob,
  tickStep,
} from "../../rules/jobs/finishing.ts";
import { orderJob, orderRumor, reviseJob, reviseRumor } from "../../rules/jobs/orders.ts";
import { hideJob, offerJob } from "../../rules/jobs/preparing.ts";
import { hideRumor, removeRumor, settleRumor, tellRumor } from "../../rules/jobs/rumors.ts";
import { takeJob, writeBond } from "../../rules/jobs/taking.ts";
import { coord, id, index, name, prose } from "./args.ts";
import { command } from "./command.ts";
import { byGM, ownerOfWho, partyMember, preparing } from "./permissions.ts";

const someName = v.pipe(name, v.nonEmpty("It cannot be empty"));
const someProse = v.pipe(prose, v.nonEmpty("It cannot be empty"));
const few = <Schema extends v.GenericSchema>(each: Schema, least: number) =>
  v.pipe(v.array(each), v.minLength(least), v.maxLength(MAX_JOB_PARTS, `The limit is ${MAX_JOB_PARTS}`));

const place = v.strictObject({ settlement: v.optional(id), at: v.optional(coord), name: v.optional(name) });

const patron = v.strictObject({
  person: v.optional(id),
  name: v.optional(name),
  img: v.optional(prose),
  home: v.nullish(place),
});

const goal = v.pipe(
  v.looseObject({ kind: v.string() }),
  v.transform((given) => ({ ...given, kind: idFor(given.kind, GOAL_KINDS) })),
  v.variant("kind", [
    v.strictObject({ kind: v.literal("deliver"), good: idAmong(GOODS), count: wholeNumber(1, MAX_TYPED) }),
    v.strictObject({ kind: v.literal("bring"), item: someName, parcel: flag }),
    v.strictObject({ kind: v.literal("escort"), person: v.optional(id), name: v.optional(name, "") }),
    v.strictObject({ kind: v.literal("clear") }),
    v.strictObject({ kind: v.literal("capture"), name: v.optional(name, "") }),
    v.strictObject({ kind: v.literal("reach") }),
    v.strictObject({ kind: v.literal("steps"), steps: few(someName, 1) }),
  ]),
);

const essentials = { title: someName, patron, goal };

const jobTerms = {
  text: v.optional(prose),
  anywhere: v.optional(v.boolean()),
  paidThere: v.optional(v.boolean()),
  place: v.nullish(place),
  days: v.nullish(wholeNumber(0, MAX_JOB_DAYS)),
  coins: v.optional(wholeNumber(0, MAX_TYPED)),
  gems: v.optional(wholeNumber(0, MAX_TYPED)),
  items: v.optional(few(someName, 0)),
};

const rumorTerms = {
  at: v.nullish(coord),
  pin: v.nullish(coord),
  isTrue: v.optional(v.boolean()),
  source: v.nullish(place),
  person: v.nullish(id),
};

const job = v.object({ job: id });
const rumor = v.object({ rumor: id });
/** `party` settles which party it is about, if not the sender's. */
const held = { job: id, party: v.optional(id) };

const announcing = { ...byGM, card: "public" } as const;
const dealing = { may: partyMember, depends: ["day", "place"], card: "public" } as const;

export const JOB_COMMANDS = {
  addJob: command({
    ...preparing,
    args: v.strictObject({ ...essentials, ...jobTerms, offered: flag }),
    rule: orderJob,
  }),
  editJob: command({
    ...preparing,
    args: v.strictObject({ job: id, ...v.partial(v.object(essentials)).entries, ...jobTerms }),
    rule: reviseJob,
  }),
  removeJob: command({ ...preparing, args: job, rule: removeJob }),
  hideJob: command({ ...preparing, args: job, rule: hideJob }),
  offerJob: command({ ...announcing, quiet: true, args: job, rule: offerJob }),
  markGoalMet: command({ ...announcing, args: job, rule: markGoalMet }),
  failJob: command({ ...announcing, args: job, rule: failJob }),

  takeJob: command({ ...dealing, args: v.object({ ...held, terms: v.optional(v.string()) }), rule: takeJob }),
  handInJob: command({ ...dealing, args: v.object(held), rule: handInJob }),
  abandonJob: command({ ...dealing, depends: [], args: v.object(held), rule: abandonJob }),
  tickStep: command({
    ...dealing,
    depends: [],
    quiet: true,
    args: v.object({ ...held, step: index, done: v.boolean() }),
    rule: tickStep,
  }),
  writeBond: command({
    may: ownerOfWho,
    depends: ["day", "place"],
    args: v.object({ job: id, who: id }),
    rule: writeBond,
  }),

  addRumor: command({
    ...preparing,
    args: v.strictObject({ text: someProse, ...rumorTerms, heard: flag }),
    rule: orderRumor,
  }),
  editRumor: command({
    ...preparing,
    args: v.strictObject({ rumor: id, text: v.optional(someProse), ...rumorTerms }),
    rule: reviseRumor,
  }),
  removeRumor: command({ ...preparing, args: rumor, rule: removeRumor }),
  hideRumor: command({ ...preparing, args: rumor, rule: hideRumor }),
  tellRumor: command({ ...announcing, args: rumor, rule: tellRumor }),
  settleRumor: command({ ...announcing, args: rumor, rule: settleRumor }),
};
