import { characterOf } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { recordLearning } from "../campaign/chronicle.ts";
import type { Settlement } from "../campaign/settlement.ts";
import { testSkill } from "../character/skill-test.ts";
import { forbid, type Play } from "../core/play.ts";
import { requireHouseRule } from "../core/settings.ts";
import { endDay } from "../day/day.ts";
import { consultOracle, type Answer } from "../day/oracle.ts";
import { itemsOfType } from "../items/item.ts";
import { visit, type Visit } from "../trade/visit.ts";

export const RESEARCH_SKILLS = ["write", "law", "astronomy", "read-runes"] as const;

export type Finding = "found" | "missed" | "absent" | "barred";

export interface Inquiry extends Visit {
  question: string;
  skill: (typeof RESEARCH_SKILLS)[number];
}

/** The GM's part. With `holds` null, the Oracle says whether the answer is there. */
export interface Ruling {
  holds: boolean | null;
  needsEtiquette: boolean;
}

const YES: readonly Answer[] = ["yes-but", "yes-and", "yes-because", "without-doubt"];

export function hasArchive({ size }: Pick<Settlement, "size">): boolean {
  return size === "town" || size === "city";
}

function visitArchive(play: Play, { settlement, who }: Visit): Character {
  requireHouseRule(play.campaign, "archives");
  if (!hasArchive(visit(play, settlement))) forbid(play, { reason: "noArchive", settlement });
  return characterOf(play.campaign, who);
}

function oracleAffirms(play: Play, question: string): boolean {
  const answer = consultOracle(play, question);
  return answer === "unclear" ? oracleAffirms(play, question) : YES.includes(answer);
}

function search(play: Play, scholar: Character, inquiry: Inquiry & Ruling): Finding {
  if (inquiry.needsEtiquette && !testSkill(play, scholar, "etiquette")) return "barred";
  if (!(inquiry.holds ?? oracleAffirms(play, inquiry.question))) return "absent";
  const vocations = itemsOfType(scholar, "vocation");
  const schooled = vocations.some(({ path }) => path === "student");
  const passed = testSkill(play, scholar, inquiry.skill, {
    modifiers: schooled ? [] : [{ source: "vocation", amount: -1 }],
    toPass: Number(vocations.some(({ slug }) => slug === "librarian")),
  });
  return passed ? "found" : "missed";
}

/** A player's question, which costs nothing until the GM has ruled on it. */
export function askArchive(play: Play, { settlement, who, question, skill }: Inquiry): void {
  visitArchive(play, { settlement, who });
  play.emit({ type: "archiveAsked", settlement, who, question, skill, day: play.campaign.day });
}

/** The day is spent, whatever is found. */
export function searchArchive(play: Play, inquiry: Inquiry & Ruling): void {
  const { settlement, who, question } = inquiry;
  const scholar = visitArchive(play, inquiry);
  play.emit({ type: "archiveSearched", settlement, who, question });
  const finding = search(play, scholar, inquiry);
  play.emit({ type: "archiveAnswered", finding });
  if (finding === "found") recordLearning(play, "researched", { name: scholar.name, question });
  endDay(play);
}
