import { difference, isSubset, once } from "es-toolkit";
import { fightIn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import type { Skill } from "../../../src/rules/campaign/skills.ts";
import { exposedIn } from "../../../src/rules/combat/aftermath/exposed.ts";
import type { Id } from "../../../src/rules/core/actor.ts";
import { stringsIn } from "../../../src/rules/core/records.ts";
import { gateCard, toldTo, type Deed } from "../../../src/rules/secrets/cards.ts";
import { isReader, type Viewer } from "../../../src/rules/secrets/viewer.ts";
import type { AcceptedMove, RefusedMove } from "../game.ts";
import { GM, playersOf } from "../users.ts";
import { ensure } from "./fault.ts";

/** Read from the fight itself, and not through the gate, which is what is being checked. */
export function hiddenFrom(campaign: Campaign, viewer: Pick<Viewer, "owns">): Id[] {
  const fight = fightIn(campaign);
  // The soak's players never see the scene of a prepared fight.
  const hidden = Object.values(fight?.combatants ?? {}).filter(({ hidden, creature }) =>
    fight?.prepared ? Object.hasOwn(campaign.foes, creature) : hidden,
  );
  const exposed = exposedIn(campaign);
  return hidden.map(({ creature }) => creature).filter((who) => !viewer.owns(who) && !exposed.includes(who));
}

/** The card that a player gets for an action, or null if they get none. */
export function cardFor(deed: Deed & { readers?: string[] }, player: Viewer) {
  if (!isReader(player, deed) || deed.events.length === 0) return null;
  const gated = gateCard(deed, [player]);
  return gated.shutOut.length > 0 ? null : { ...toldTo({ ...deed, ...gated }, player), faces: gated.faces };
}

function ensureUnnamed(shown: unknown, secrets: Id[], where: string): void {
  const text = JSON.stringify(shown);
  const named = secrets.find((who) => text.includes(who));
  ensure(!named, () => `${where} names ${named}, who is hidden: ${text}`);
}

/** Who could read the roll that left this choice open. */
function readersOfEarlierRoll({ move, before }: AcceptedMove): readonly string[] {
  if (move.name !== "chooseOutcome") return [];
  const { who, skill } = move.args as { who: Id; skill: Skill };
  return before.characters[who]?.offers[skill]?.readers ?? [];
}

/** No player's card names a hidden fighter, and none is read more widely than the roll that it follows from. */
export function auditSecrets(step: AcceptedMove): void {
  const { before, after, events, readers } = step;
  const earlier = readersOfEarlierRoll(step);
  // A GM who makes the choice for a player reads what came of it.
  const allowed = step.sender === GM ? [...earlier, GM] : earlier;
  ensure(
    earlier.length === 0 || (readers.length > 0 && isSubset(allowed, readers)),
    () => `It follows from a roll for [${earlier}], and is for [${readers}].`,
  );

  const stage = fightIn(after) ? after : before;
  const players = playersOf(stage).filter((player) => isReader(player, step));
  const revealed = events.flatMap((event) => (event.type === "fighterRevealed" ? event.who : []));
  const named = (who: Id) => !revealed.includes(who) && JSON.stringify(events).includes(who);
  const card = once(() => ({ ...step, ...gateCard(step, players) }));
  for (const player of players) {
    const secrets = hiddenFrom(stage, player).filter(named);
    if (secrets.length > 0) ensureUnnamed(toldTo(card(), player).events, secrets, `The card of ${player.id}`);
  }
}

/** It may repeat an id that its sender gave, as it would one that is nobody's. */
export function auditRefusal({ before, move, sender, refused }: RefusedMove): void {
  const player = playersOf(before).find(({ id }) => id === sender);
  if (!player) return;
  ensureUnnamed(
    refused,
    difference(hiddenFrom(before, player), stringsIn(move.args)),
    `The refusal of ${sender}`,
  );
}
