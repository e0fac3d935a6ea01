import { sumBy } from "es-toolkit";
import type { Character } from "../../../src/rules/campaign/character.ts";
import { debtOf } from "../../../src/rules/debt/ledger.ts";
import type { AcceptedMove } from "../game.ts";
import { ensure } from "./fault.ts";

/** A character starts with 5 points, and each advance gives 3. */
export function ranksOverPoints({ skills, grantedRanks, advances }: Character): number {
  return Math.max(0, sumBy(Object.values(skills), ({ rank }) => rank) - grantedRanks - (5 + 3 * advances));
}

/** Unless the GM has overruled the game, ranks stay within points, and only someone free of debt advances. */
export function auditBooks({ before, after, events, overruled }: AcceptedMove): void {
  for (const now of Object.values(after.characters)) {
    const old = before.characters[now.id];
    if (old === now) continue;
    const advances = events.filter((event) => event.type === "advanced" && event.who === now.id).length;
    ensure(
      now.advances === (old?.advances ?? 0) + advances,
      () => `${now.id} has ${now.advances} advances, and the events tell of ${advances} more.`,
    );
    if (overruled) continue;
    ensure(
      ranksOverPoints(now) <= (old ? ranksOverPoints(old) : 0),
      () => `${now.id} has more ranks than points.`,
    );
    const debt = old && advances > 0 ? debtOf(before, old) : 0;
    ensure(debt <= 0, () => `${now.id} advanced while owing ${debt}.`);
  }
}
