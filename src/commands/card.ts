import { uniq } from "es-toolkit";
import type { Attempt, Likeness } from "../data/card.ts";
import { actorFor } from "../documents/actor.ts";
import { gmAudience, type Audience } from "../platform/audience.ts";
import { rollShowing } from "../platform/live-dice.ts";
import { t } from "../platform/words.ts";
import type { Id } from "../rules/actor.ts";
import type { Campaign } from "../rules/campaign.ts";
import { hiddenIn } from "../rules/combat/view/secrets.ts";
import type { GameEvent } from "../rules/events.ts";
import type { Change } from "./engine/change.ts";
import type { Call } from "./engine/command.ts";
import { isSecret } from "./secrets.ts";
import { likenessIn } from "./stores/campaign.ts";
import { stringsIn } from "./strings-in.ts";

export interface CardMatter {
  events: GameEvent[];
  faces: number[];
  audience: Audience;
  speaker: Id | undefined;
  undoable: boolean;
  held: boolean;
  attempt: Partial<Attempt>;
  /** Where to look up the names of those whom the events mention. */
  campaigns: Campaign[];
}

/** The chat message for a command. Each client draws it from its events, in its own language. */
export function cardFor({ id, command, sender }: Call, matter: CardMatter): Change {
  const { events, faces, audience, undoable, held, attempt, campaigns } = matter;
  const cast: Record<Id, Likeness> = {};
  for (const mention of new Set(stringsIn(events))) {
    if (mention.length < id.length) continue;
    const likeness = campaigns.map((campaign) => likenessIn(campaign, mention)).find(Boolean);
    if (likeness) cast[mention] = likeness;
  }
  const unseen = uniq(campaigns.flatMap(hiddenIn)).filter((who) => who in cast);
  const gmsOwn = unseen.filter((who) => !actorFor(who)?.hasPlayerOwner);
  const actor = unseen.includes(matter.speaker ?? "") ? undefined : actorFor(matter.speaker ?? "");
  const data = {
    _id: id,
    type: "card",
    author: sender.id,
    // Not `getSpeaker`, which reads the selected token of whichever client runs it.
    speaker: {
      actor: actor?.id,
      token: actor?.token?.id,
      scene: actor?.token?.parent?.id,
      alias: actor?.token?.name ?? actor?.name ?? sender.name,
    },
    content: `<p>${foundry.utils.escapeHTML(t(`Command.${command}`))}</p>`,
    rolls: faces.length > 0 ? [rollShowing(faces)] : [],
    ...(events.length > 0 && events.every((event) => isSecret(event, gmsOwn)) ? gmAudience() : audience),
    system: { command, events, cast, unseen, undoable, held, attempt },
  };
  return { action: "create", documentName: "ChatMessage", parent: null, data };
}
