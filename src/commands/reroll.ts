import * as v from "valibot";
import { wholeNumber } from "../rules/arguments.ts";
import { REROLL_WAYS } from "../rules/house-rules/reroll-offer.ts";
import { id } from "./args.ts";
import type { Command } from "./engine/command.ts";
import { entryFor, keeperOf } from "./engine/log.ts";
import { DocumentId, failure } from "./engine/request.ts";
import { owns } from "./permissions.ts";
import { mayWrite } from "./engine/rights.ts";
import { retiring, undoing } from "./undo.ts";

const Args = v.object({
  id: DocumentId,
  who: id,
  nth: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  way: v.picklist(REROLL_WAYS),
});

/** Takes a command back and plays it again with one die changed, all in one write. */
export function rerollAmong(commands: Readonly<Record<string, Command>>): Command<typeof Args> {
  const originalOf = (name = ""): Command | undefined =>
    Object.hasOwn(commands, name) ? commands[name] : undefined;
  return {
    args: Args,
    scope({ id }) {
      const played = entryFor(id)?.replayable;
      return played && originalOf(played.command)?.scope(played.args) === "shared" ? "shared" : "own";
    },
    async plan({ id, ...reroll }, call) {
      const { who, nth, way } = reroll;
      const card = game.messages.get(id);
      if (!call.sender.isGM && (!owns(call.sender, who) || card?.blind))
        return failure({ reason: "notAllowed" });
      const entry = entryFor(id);
      const played = entry?.replayable;
      const original = originalOf(played?.command);
      const offered = played?.offers.find(
        (offer) => offer.who === who && offer.nth === nth && offer.ways.includes(way),
      );
      if (!entry || !played || !original || !offered) return failure({ reason: "noReroll" });
      if (!Array.isArray(undoing(entry))) return failure({ reason: "rerollTooLate" });

      // A player can write their own log, so it is played as them, and may do no more than they could.
      const keeper = keeperOf(entry);
      const sender = keeper ?? game.users.get(played.user) ?? call.sender;
      const plan = await original.plan(v.parse(original.args, played.args), {
        ...call,
        sender,
        command: played.command,
        overruled: played.overruled && sender.isGM,
        audience: card ? { whisper: [...card.whisper].map(String), blind: card.blind } : call.audience,
        replay: {
          steps: played.steps,
          retake: { faces: entry.faces, from: offered.from, through: offered.through },
          made: [...played.made, reroll],
        },
      });
      if (!plan.ok) return failure(plan.refusal);
      if (keeper && !plan.changes.every((change) => mayWrite(keeper, change)))
        return failure({ reason: "notAllowed" });
      return { ...plan, changes: [...plan.changes, ...retiring(entry)] };
    },
  };
}
