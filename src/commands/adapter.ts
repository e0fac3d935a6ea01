import { difference } from "es-toolkit";
import { actorFor, SwordActor } from "../documents/actor.ts";
import { SwordItem } from "../documents/item.ts";
import { gmAudience } from "../platform/audience.ts";
import { liveDice } from "../platform/live-dice.ts";
import type { Skill } from "../rules/campaign/skills.ts";
import type { Id } from "../rules/core/actor.ts";
import { Refused } from "../rules/core/play.ts";
import { momentOf, USUAL_PARTS } from "../rules/day/moment.ts";
import { keptDice, markedByHand } from "../rules/replay/own-dice.ts";
import { cardWriter } from "./card-record.ts";
import { cardFor } from "./card.ts";
import { mentionsIn } from "./definitions/args.ts";
import { namesFor, type Context, type Definition } from "./definitions/command.ts";
import { playCommand, scopeOf } from "./definitions/play.ts";
import type { Definitions } from "./definitions/table.ts";
import { ChangeSet } from "./engine/change-set.ts";
import { storedPath } from "./engine/change.ts";
import { failure, type Call, type Command, type Failure, type Plan } from "./engine/request.ts";
import { EXTRA_WRITES } from "./extra-writes.ts";
import { nameInFight } from "./fight/names.ts";
import { fightSetting } from "./fight/settings.ts";
import { senderOf } from "./known.ts";
import { DiceWanted, wantedFor } from "./own-dice/wanted.ts";
import { readCampaign, writeCampaign } from "./stores/campaign.ts";
import { foeOf } from "./stores/foes.ts";
import { specOf } from "./stores/items.ts";
import { readTables } from "./stores/tables.ts";

/* Joins a command's definition to Foundry's documents. */

/** An item that somebody carries can only be handed over, so it must come from a compendium or the sidebar. */
async function documentNamedIn(
  args: unknown,
  user: User.Implementation,
): Promise<Pick<Context, "item" | "foe">> {
  const { uuid } = args as { uuid?: string };
  const named = uuid === undefined ? null : await fromUuid(uuid);
  if (named instanceof SwordActor && named.is("enemy")) return { foe: foeOf(named) };
  const isOnOffer =
    named instanceof SwordItem &&
    (named.pack !== null || (!named.parent && named.testUserPermission(user, "LIMITED")));
  return isOnOffer ? { item: specOf(named) } : {};
}

function isAnswerHeld(who: Id, skill: Skill, request: Id): boolean {
  const cards = game.messages.filter(({ type }) => type === "card") as ChatMessage.OfType<"card">[];
  const asking = cards.find(({ system }) =>
    system.events.some((told) => "request" in told && told.request === request),
  );
  return cards.some(
    ({ system: { held, events }, timestamp }) =>
      held &&
      timestamp >= (asking?.timestamp ?? Infinity) &&
      events.some((told) => told.type === "tested" && told.who === who && told.skill === skill),
  );
}

async function plan(definition: Definition, args: unknown, call: Call): Promise<Plan | Failure> {
  const { command, sender, audience, overruled, replay } = call;
  const [named, write] = await Promise.all([documentNamedIn(args, sender), cardWriter()]);
  const before = readCampaign(namesFor(definition, args, call.focus.fight), call.focus);
  if (game.user.isGM && !definition.inViewedFight) before.tables = await readTables(before);
  const dice = keptDice(call.kept ?? [], liveDice);
  const played = playCommand(definition, args, before, {
    ...{ command, audience, overruled, replay, ...named, nameInFight },
    sender: senderOf(sender),
    gms: gmAudience().whisper,
    alone: !game.user.isGM,
    autoRunEnemies: fightSetting("autoRunEnemies"),
    // A replay is that very answer.
    isAnswerHeld: replay ? () => false : isAnswerHeld,
    dice,
    newId: () => foundry.utils.randomID(),
  });
  if (played.refused) return failure(played.refused, played.overrulable);

  const wanted = wantedFor(played, dice.fresh, call);
  if (wanted) throw new DiceWanted(wanted);

  const { after, faces, rolls, recording } = played;
  const anew = [...dice.used, ...dice.fresh].map(({ roll }) => roll);
  const events = markedByHand(played.events, [
    ...difference(call.byHand ?? [], anew),
    ...dice.used.flatMap(({ roll, byHand }) => (byHand ? roll : [])),
  ]);
  const writing = { before, after, events, sender, changes: new ChangeSet() };
  await writeCampaign(writing);
  if (!played.proposed) await EXTRA_WRITES[command as keyof Definitions]?.(args as never, writing);

  const { changes, premises } = writing.changes;
  const basis = played.basis.map(([id, fact]) =>
    storedPath((actorFor(id) ?? game.combats.get(id))?.uuid ?? id, `system.${fact}`),
  );
  const { prepares } = definition;
  if (prepares && sender.isGM) {
    const prepared = prepares === true ? { events } : { events, blanks: prepares(args, after, before) };
    return { ok: true, changes, premises, basis, faces, prepared, card: [] };
  }

  const held = replay ? replay.held === true : played.blind && changes.length > 0;
  const asked = { args, overruled, focus: before.focus };
  const replaysFromCard = held || (!recording && events.some(({ type }) => type === "tested"));
  const content = {
    ...{ before, after, events, faces, held, audience: played.audience },
    subject: (args as { who?: string }).who ?? "",
    anew: replay && anew,
    undoable: !held && changes.length > 0,
    // Not the turn, which may be a hidden fighter's.
    attempt: replaysFromCard ? { ...asked, faces, rolls, moment: { ...momentOf(before), turn: "" } } : {},
  };
  const posting = played.proposed ? { ...call, command: "propose" } : call;
  const card =
    events.length > 0 || (!definition.quiet && changes.length > 0) ? [cardFor(posting, content, write)] : [];
  if (held) return { ok: true, changes: [], premises: [], faces, card };

  const replayable = recording && { ...recording, ...asked, command, user: sender.id ?? "" };
  return { ok: true, changes, premises, basis, faces, replayable, card };
}

/** A command that reads the campaign, plays one rule, writes what changed and posts one card. */
export function commandFor(definition: Definition): Command {
  return {
    args: definition.args,
    depends: definition.depends ?? USUAL_PARTS,

    scope: (args) => scopeOf(definition, args, () => readCampaign(mentionsIn(args))),
    plan: (args, call) =>
      plan(definition, args, call).catch((error: unknown) => {
        // A store may refuse too.
        if (error instanceof Refused) return failure(error.refusal);
        throw error;
      }),
  };
}
