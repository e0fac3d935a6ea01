// Trades, advances and ambitions need no GM, and only a GM can write in the chronicle's journal. So each is kept on
// the sheet that it changed, where it is also undone, and the story reads it from there.
import { sortBy } from "es-toolkit";
import { finishingMark, stepsOf } from "../ambitions/progress.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import type { Entry } from "../campaign/chronicle.ts";
import type { Id } from "../core/actor.ts";
import { allHolders, type Holder } from "../debt/accounts.ts";
import type { LedgerLine } from "../debt/ledger.ts";
import { statementOf, type StatementLine } from "../debt/statement.ts";
import { itemsOfType } from "../items/item.ts";

/** Where on a sheet a deed is kept. */
export interface DeedSource {
  lines?: Id[] | undefined;
  ambition?: { of: Id; step?: string | undefined } | undefined;
}

export interface Deed extends Entry {
  before: number;
  source: DeedSource;
  /** The character or party whose sheet it is on. */
  holder: Id;
}

/** A line that does not say when in its day it was written comes last. */
const DAYS_END = Number.MAX_SAFE_INTEGER;

type HeldLine = StatementLine & { holder: Id };

function deedOf({ id, line, holder }: HeldLine, kind: string, values: Entry["values"]): Deed {
  const { entry = DAYS_END, party } = line.told ?? {};
  const about = party ? { party } : {};
  return { day: line.day, at: null, kind, values, before: entry, source: { lines: [id] }, holder, ...about };
}

function isTrade({ reason }: LedgerLine): boolean {
  return reason === "sold" || reason === "bought";
}

/** Its values are `sold-<good>` and `bought-<good>` in Slots, and coins. A sale of unknown profit is `unpriced`. */
function tradeOf(held: HeldLine): Deed {
  const { reason, subject, count, amount, told: { place = "", profit } = {} } = held.line;
  const gain = profit === undefined ? { unpriced: 1 } : { profit };
  const coins = reason === "sold" ? { takings: 0 - amount, ...gain } : { cost: amount };
  return deedOf(held, "traded", { place, [`${reason}-${subject}`]: count, ...coins });
}

/**
 * The packs that were advances, and whose. An older line does not say, so each vocation on a sheet claims the first
 * pack of its name, and all but a character's first vocation were advances.
 */
function advancesAmong(packs: readonly HeldLine[], { characters }: Campaign): [HeldLine, Character][] {
  const found = packs.flatMap((pack): [HeldLine, Character][] => {
    const character = characters[pack.line.told?.advanced ?? ""];
    return character ? [[pack, character]] : [];
  });
  const open = new Set(packs.filter(({ line }) => !line.told?.advanced));
  const held = Object.values(characters).flatMap((character) =>
    itemsOfType(character, "vocation").map(({ slug, name }, place) => ({
      character,
      names: [slug, name],
      place,
    })),
  );
  for (const { character, names, place } of sortBy(held, ["place"])) {
    const isIt = ({ line }: HeldLine): boolean => names.includes(line.subject);
    if (found.some(([pack, whose]) => whose === character && isIt(pack))) continue;
    const alike = [...open].filter(isIt);
    const pack =
      alike.find(({ holder }) => holder === character.id) ?? alike.find(({ holder }) => !characters[holder]);
    if (pack) open.delete(pack);
    if (pack && place > 0) found.push([pack, character]);
  }
  return found;
}

function ambitionDeeds({ id: who, name, ambition }: Character): Deed[] {
  if (!ambition) return [];
  const { day, entry, kind, title } = ambition;
  const common = { at: null, holder: who };
  const values = { name, ambition: kind, title };
  const taken = {
    ...common,
    day,
    kind: "ambitionTaken",
    values,
    before: entry,
    source: { ambition: { of: who } },
  };
  const steps = stepsOf(ambition).flatMap((step): Deed[] => {
    const { key, goal, count, text } = step;
    const mark = finishingMark(step);
    if (!mark || step.struck) return [];
    const when = { day: mark.day, before: mark.entry, source: { ambition: { of: who, step: key } } };
    return [{ ...common, ...when, kind: "ambitionStep", values: { name, key, goal, count, text } }];
  });
  return ambition.struck ? steps : [taken, ...steps];
}

function linesOf({ id: holder, ledger }: Holder): HeldLine[] {
  return statementOf(ledger).map((line) => ({ ...line, holder }));
}

/** All that the sheets have to tell. Each ledger line is one deed. */
export function deedsOf(campaign: Campaign): Deed[] {
  const lines = allHolders(campaign).flatMap(linesOf);
  const packs = lines.filter(({ line }) => line.reason === "pack");
  const advances = advancesAmong(packs, campaign)
    .filter(([{ line }]) => !line.told?.struck)
    .map(([pack, { id: who, name }]) =>
      deedOf(pack, "advanced", {
        name,
        who,
        thing: pack.line.subject,
        cost: pack.line.amount,
        debt: pack.balance,
      }),
    );
  return [
    ...lines.filter(({ line }) => isTrade(line) && !line.told?.struck).map(tradeOf),
    ...advances,
    ...Object.values(campaign.characters).flatMap(ambitionDeeds),
  ];
}
