import type { Id } from "../core/actor.ts";
import type { Coord } from "./map/geometry.ts";

/** What someone who does not decide for a party would like it to do. */
export interface Proposal {
  id: Id;
  party: Id;
  /** The user who asked. */
  user: string;
  /** Their character in the party, or "". */
  who: Id;
  /** To agree is to send this command, with these arguments. */
  command: string;
  args: { to?: Coord; pushOn?: boolean; answer?: string; who?: Id; members?: Id[] };
  /** How the party stood at the time. It lapses when that changes. */
  situation: string;
}
