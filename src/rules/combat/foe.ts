import type { Creature } from "../actor.ts";

export interface Foe extends Creature {
  slug: string;
}
