import type { Id } from "../actor.ts";
import type { Skill } from "./skills.ts";

export type CharacterEvent = {
  type: "tested";
  who: Id;
  skill: Skill;
  rank: number;
  item: Id | null;
  pips: number;
  die: number | null;
  passed: boolean;
};

export type CharacterRefusal = never;
