import { SKILLS } from "../campaign/skills.ts";
import { keysOf } from "../core/records.ts";

/** What is counted as it happens, from the day on which the step is written. */
export const DEEDS = [
  "jobs",
  "fights",
  "lairs",
  "banditLairs",
  "cyclopsLairs",
  "vampireLairs",
  "serpentLairs",
  "captives",
  "hexes",
  "terrains",
  "settlements",
  "cities",
  "ruins",
  "megaliths",
  "battleSites",
  "beasts",
  "pilgrims",
  "runes",
  "weather",
  "goods",
  "profit",
] as const;

export type Deed = (typeof DEEDS)[number];

/** `tick` is done when someone says so, and `pay` costs coins. The rest that are no deeds are read as they stand. */
export const GOALS = ["tick", "pay", "clear", "tier", "standing", ...DEEDS, ...SKILLS] as const;

export type Goal = (typeof GOALS)[number];

/** A goal and its count, or else what is paid for and its price. */
type StockStep = readonly [Goal, number] | { readonly pay: string; readonly coins: number };

const pay = (thing: string, coins: number): StockStep => ({ pay: thing, coins });

const AMBITIONS = {
  senate: [
    ["jobs", 5],
    ["standing", 3],
    ["etiquette", 3],
    ["cities", 1],
    pay("feast", 400),
    pay("votes", 1500),
  ],
  serpent: [["lairs", 2], ["tier", 4], pay("hides", 500), ["serpentLairs", 1], pay("cart", 300)],
  runes: [["megaliths", 3], ["read-runes", 3], ["runes", 6], pay("stone", 600)],
  house: [["settlements", 4], pay("land", 300), pay("walls", 700), pay("windows", 400), ["clear", 1]],
  company: [["goods", 6], ["settlements", 6], ["profit", 2000], pay("charter", 500), pay("warehouse", 1200)],
  bestiary: [["beasts", 8], ["write", 2], pay("painter", 400), pay("copyists", 600)],
  map: [["hexes", 80], ["terrains", 6], ["orientation", 2], pay("engraver", 800)],
  shrine: [["pilgrims", 2], ["ruins", 1], ["battleSites", 1], pay("icon", 500), pay("silence", 600)],
  kin: [["law", 3], ["jobs", 4], pay("search", 300), pay("arrears", 1200), ["clear", 1]],
  marshal: [["captives", 3], ["banditLairs", 2], ["law", 2], pay("commission", 800)],
  weather: [["cyclopsLairs", 1], ["haruspicy", 2], ["weather", 1], pay("tower", 900)],
  vampire: [["sixth-sense", 2], ["fights", 5], ["vampireLairs", 1], pay("graves", 600)],
} as const satisfies Record<string, readonly StockStep[]>;

export type AmbitionKind = keyof typeof AMBITIONS;

export const AMBITION_KINDS = keysOf(AMBITIONS);

/** A stock ambition's steps in order, each with the key that names it. */
export function stockSteps(kind: AmbitionKind): { key: string; goal: Goal; count: number }[] {
  return AMBITIONS[kind].map((step: StockStep) =>
    "pay" in step
      ? { key: step.pay, goal: "pay", count: step.coins }
      : { key: step[0], goal: step[0], count: step[1] },
  );
}
