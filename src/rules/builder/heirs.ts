import { characterOf, type Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { depart, joinParty } from "../character/membership.ts";
import type { Id } from "../core/actor.ts";
import type { Refusal } from "../core/events.ts";
import { refuse, type Play } from "../core/play.ts";
import { moveAccounts } from "../debt/accounts.ts";
import { addDebt, debtOf } from "../debt/ledger.ts";
import { buildCharacter, type Build } from "./creation.ts";

const LOST: readonly Character["fate"][] = ["dead", "thrall", "unliving"];

function whyNoHeir({ id: who, fate, succeeded }: Character): Refusal | undefined {
  if (!LOST.includes(fate)) return { reason: "stillLiving", who };
  return succeeded ? { reason: "succeededAlready", who } : undefined;
}

/** What an heir would take on, or nothing if there can be none. Below 0, it is savings. */
export function legacyOf(campaign: Campaign, who: Id): number | undefined {
  const dead = campaign.characters[who];
  return dead && !whyNoHeir(dead) ? debtOf(campaign, dead) : undefined;
}

export interface Succession extends Build {
  /** The one who is lost. */
  who: Id;
  /** False for a clean start. */
  inherits: boolean;
}

/** A player's next character. The debt moves before they join, so that a party that shares one counts it as theirs. */
export function nameHeir(play: Play, { who, inherits, ...build }: Succession): void {
  const dead = characterOf(play.campaign, who);
  const bar = whyNoHeir(dead);
  if (bar) refuse(bar);
  play.restOn(who, "fate");
  dead.succeeded = true;
  // A macro that writes a fate leaves them in the party, whose shared debt is not theirs to pass on.
  depart(play, dead);
  const heir = buildCharacter(play, build);
  if (inherits) {
    const debt = debtOf(play.campaign, dead);
    heir.heirOf = who;
    play.emit({ type: "heirNamed", who: heir.id, dead: who, debt });
    if (debt !== 0) {
      addDebt(play, dead, -debt, { reason: "bequeathed", subject: heir.name });
      addDebt(play, heir, debt, { reason: "inherited", subject: dead.name });
    }
    moveAccounts(play, dead, heir);
  }
  joinParty(play, { who: heir.id });
}
