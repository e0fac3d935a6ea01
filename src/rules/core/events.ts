import type { AmbitionEvent, AmbitionRefusal } from "../ambitions/events.ts";
import type { CharacterEvent, CharacterRefusal } from "../character/events.ts";
import type { CombatEvent, CombatRefusal } from "../combat/events.ts";
import type { DebtEvent, DebtRefusal } from "../debt/events.ts";
import type { DecidingEvent, DecidingRefusal } from "../deciding/events.ts";
import type { ItemEvent, ItemRefusal } from "../items/events.ts";
import type { JobEvent, JobRefusal } from "../jobs/events.ts";
import type { KeepingEvent } from "../keeping/events.ts";
import type { LivingEvent, LivingRefusal } from "../living/events.ts";
import type { PaintingEvent, PaintingRefusal } from "../painting/events.ts";
import type { PersonEvent, PersonRefusal } from "../people/events.ts";
import type { PlaceEvent, PlaceRefusal } from "../places/events.ts";
import type { RegionEvent, RegionRefusal } from "../regions/events.ts";
import type { TradeEvent, TradeRefusal } from "../trade/events.ts";
import type { WorkEvent, WorkRefusal } from "../work/events.ts";
import type { WorldEvent, WorldRefusal } from "../world/events.ts";
import type { PartyEvent, PartyRefusal } from "../world/parties/events.ts";

/** Something that happened, in ids and numbers. The language files turn it into words. */
export type GameEvent =
  | CharacterEvent
  | CombatEvent
  | DebtEvent
  | ItemEvent
  | KeepingEvent
  | PartyEvent
  | TradeEvent
  | PersonEvent
  | PlaceEvent
  | JobEvent
  | DecidingEvent
  | LivingEvent
  | WorkEvent
  | AmbitionEvent
  | RegionEvent
  | PaintingEvent
  | WorldEvent;

export type EventOf<Type extends GameEvent["type"]> = GameEvent & { type: Type };

/** Whether there is an event of any of these types. */
export function happened(events: readonly GameEvent[], ...types: GameEvent["type"][]): boolean {
  return events.some(({ type }) => types.includes(type));
}

/** Why something was not done, likewise. */
export type Refusal =
  | { reason: "actorGone" }
  | { reason: "houseRuleOff" }
  | { reason: "waitForGM" }
  | { reason: "aftermathChanged" }
  | CharacterRefusal
  | CombatRefusal
  | DebtRefusal
  | ItemRefusal
  | PartyRefusal
  | TradeRefusal
  | PersonRefusal
  | PlaceRefusal
  | JobRefusal
  | DecidingRefusal
  | LivingRefusal
  | WorkRefusal
  | AmbitionRefusal
  | RegionRefusal
  | PaintingRefusal
  | WorldRefusal;
