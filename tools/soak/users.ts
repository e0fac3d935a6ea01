import type { Sender } from "../../src/commands/definitions/command.ts";
import type { Campaign } from "../../src/rules/campaign/campaign.ts";
import { combatantOf } from "../../src/rules/campaign/fight.ts";
import type { Id } from "../../src/rules/core/actor.ts";
import type { Audience } from "../../src/rules/secrets/audience.ts";

export const GM = "gm";
export const PLAYERS = ["player1", "player2"] as const;

export const MODES = ["public", "private", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

/** Who sends a move, and in which roll mode. */
export interface SenderAndMode {
  sender: string;
  mode: Mode;
}

export const PUBLIC_BY_GM: SenderAndMode = { sender: GM, mode: "public" };

/** The players share out the characters, by the last digit of their counted ids. Foes are the GM's. */
export function ownerOf({ characters }: Campaign, who: Id): string {
  return (
    (Object.hasOwn(characters, who) &&
      !who.startsWith(SECRET) &&
      PLAYERS[Number(who.at(-1)) % PLAYERS.length]) ||
    GM
  );
}

export function audienceOf({ sender, mode }: SenderAndMode): Audience {
  return {
    whisper: { public: [], private: [GM], blind: [GM], self: [sender] }[mode],
    blind: mode === "blind",
  };
}

/** It begins the id of whatever a GM makes in order to keep it from the players. */
export const SECRET = "secret";

/** The players, to whom Foundry shows the characters, and any foe in the fight who is not hidden. */
export function playersOf(campaign: Campaign): Sender[] {
  return PLAYERS.map((id) => ({
    id,
    name: id,
    isGM: false,
    owns: (who) => ownerOf(campaign, who) === id,
    seesFight: () => false,
    sees: (who) => ownerOf(campaign, who) !== GM || combatantOf(campaign, who)?.hidden === false,
  }));
}

export function senderOf(campaign: Campaign, id: string): Sender {
  const gm = { id: GM, name: GM, isGM: true, owns: () => true, sees: () => true, seesFight: () => true };
  return playersOf(campaign).find((player) => player.id === id) ?? gm;
}
