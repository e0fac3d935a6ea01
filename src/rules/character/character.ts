import type { Creature, Id } from "../actor.ts";
import type { Ledger } from "../debt/ledger.ts";
import { recordOf } from "../records.ts";
import { SKILLS, type Skill } from "./skills.ts";

export const STARTING = { stamina: 3, slots: 8, points: 5 } as const;

export interface Training {
  rank: number;
  /** The carried item that helps with this skill, or "". */
  item: Id;
}

export interface Character extends Creature {
  skills: Record<Skill, Training>;
  slots: number;
  advances: number;
  gems: number;
  ledger: Ledger;
}

export function newCharacter(id: Id, name: string): Character {
  return {
    id,
    name,
    img: "",
    stamina: { value: STARTING.stamina, max: STARTING.stamina },
    items: [],
    readied: "",
    bonus: { strike: 0, save: 0 },
    skills: recordOf(SKILLS, () => ({ rank: 0, item: "" })),
    slots: STARTING.slots,
    advances: 0,
    gems: 0,
    ledger: {},
  };
}
