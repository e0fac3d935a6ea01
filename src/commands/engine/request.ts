import * as v from "valibot";
import type { GameEvent, Refusal } from "../../rules/core/events.ts";
import { recordOf } from "../../rules/core/records.ts";
import { MOMENT_PARTS, type MomentPart } from "../../rules/day/moment.ts";
import type { NamedDie } from "../../rules/replay/own-dice.ts";
import type { Replay } from "../../rules/replay/replay.ts";
import { DocumentId } from "../definitions/args.ts";
import type { Scope } from "../definitions/command.ts";
import type { Change } from "./change.ts";
import type { Prepared, Replayable } from "./log.ts";

/** Carries all that depends on the sender's own screen, since another tab may run it. */
export const Request = v.object({
  id: DocumentId,
  command: v.string(),
  args: v.unknown(),
  overruled: v.boolean(),
  audience: v.object({ whisper: v.array(DocumentId), blind: v.boolean() }),
  /** The party and the fight that it is about. */
  focus: v.object({ party: v.string(), fight: v.string() }),
  /** The moment that the sender saw. */
  moment: v.object(recordOf(MOMENT_PARTS, () => v.string())),
});

export type Request = v.InferOutput<typeof Request>;

/** A refusal by the rules, or by the path that a command takes. */
export type CommandRefusal =
  | Refusal
  | { reason: "needsGM" | "notAllowed" | "writeFailed" | "gmLost" | "vetoed" | "newerFormat" }
  | { reason: "olderFormat" | "beforeUpgrade" }
  /** `user` changed the moment. `echo` means that it was the sender, with the same command: a double click. */
  | { reason: "movedOn"; moved: MomentPart; user: string; echo: boolean }
  | { reason: "undoIsGms" | "undoTooOld" | "undoneAlready" | "undoEdited" | "cardSpent" | "rolledEarlier" }
  /** `cardless` is the id of that later action, if there is no card to undo it from. */
  | { reason: "undoBlocked"; command: string; user: string; cardless?: string }
  | { reason: "badRequest" | "crashed"; detail: string };

/** `id` names the command's card, and is what `undo` takes. */
export type Result =
  | { ok: true; id: string; events: GameEvent[] }
  | { ok: false; refusal: CommandRefusal; overrulable: boolean };

export type Failure = Extract<Result, { ok: false }>;

export function failure(refusal: CommandRefusal, overrulable = false): Failure {
  return { ok: false, refusal, overrulable };
}

/** A request, with its sender as the server names them. */
export interface Call extends Request {
  sender: User.Implementation;
  replay?: Replay;
  /** The dice that have fallen for it while it waited for someone's own. */
  kept?: readonly NamedDie[];
  /** For a replay, the rolls that were first entered by hand. */
  byHand?: readonly string[];
}

/** Everything that a command will do, worked out in full before its first write. */
export interface Plan {
  ok: true;
  changes: Change[];
  premises: string[];
  /** The stored values that it depends on. */
  basis?: string[];
  faces: number[];
  replayable?: Replayable | undefined;
  prepared?: Prepared;
  /** The creation of its card, if it has one. */
  card: Change[];
}

export interface Command<Schema extends v.GenericSchema = v.GenericSchema> {
  args: Schema;
  depends?: readonly MomentPart[];
  inViewedFight?: true;
  scope(args: v.InferOutput<Schema>): Scope;
  plan(args: v.InferOutput<Schema>, call: Call): Promise<Plan | Failure>;
}
