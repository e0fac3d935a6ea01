// The sentences of the story. What is told often has several wordings under `CS.Chronicle.Told`, and anything else
// has one under `CS.Chronicle.Entry`.
import { findKey } from "es-toolkit";
import { hasWords, itemName, t, tell } from "../../platform/words.ts";
import type { NamedAmbition, NamedStep } from "../../rules/ambitions/events.ts";
import type { Entry } from "../../rules/campaign/chronicle.ts";
import { SPECIES } from "../../rules/campaign/map/features.ts";
import { isSameHex } from "../../rules/campaign/map/geometry.ts";
import { isArrival, type Passage } from "../../rules/story/passages.ts";
import { isMilestone } from "../../rules/story/rows.ts";
import { ambitionName, stepText } from "../ambitions/words.ts";
import { inWords } from "../jobs/words.ts";
import { coinsText } from "../ledger/words.ts";
import { dealText } from "./deal.ts";

/** The key of one of the numbered wordings under a key. They take turns, and a language may have any number. */
export function wordingOf(key: string, turn: number): string | undefined {
  let count = 0;
  while (hasWords(`${key}.${count + 1}`)) count += 1;
  return count > 0 ? `${key}.${(turn % count) + 1}` : undefined;
}

function wordsOf({ kind, values, words = "" }: Entry): string {
  if (kind === "ambitionTaken")
    return ambitionName({ kind: values.ambition, title: values.title } as NamedAmbition);
  return kind === "ambitionStep" ? stepText(values as NamedStep) : inWords(words);
}

/** The sentence `CS.<key>`, filled in from an entry. */
export function sayOf(entry: Entry, key: string, more: object = {}): string {
  const { kind, values } = entry;
  const thing = itemName(String(values.thing ?? ""));
  const amid =
    values.terrain && t(wordingOf(`Chronicle.Told.amid.${values.terrain}`, entry.day) ?? "Chronicle.nearby");
  const deal = kind === "traded" ? dealText(values) : "";
  // A title goes inside a sentence, which has a full stop of its own.
  const words = kind.startsWith("job") ? wordsOf(entry).replace(/\.$/, "") : wordsOf(entry);
  const patron = values.patron || t("Chronicle.stranger");
  return tell(key, { ...values, thing, amid, deal, words, patron, ...more });
}

/** What sets an entry apart from others of its kind. */
function varietyOf({ kind, values }: Entry): string {
  const { size, weird, good, dweller, band, terrain, species, place } = values;
  if (kind === "traded") return place ? "at" : "elsewhere";
  const wildlife = findKey(SPECIES, (all: readonly unknown[]) => all.includes(species));
  return String(size ?? weird ?? good ?? wildlife ?? dweller ?? band ?? terrain ?? "any");
}

function poolOf(entry: Entry, variety = varietyOf(entry)): string {
  const own = `Chronicle.Told.${entry.kind}.${variety}`;
  return wordingOf(own, 0) ? own : `Chronicle.Told.${entry.kind}.any`;
}

function sentenceOf(entry: Entry, wording: string | undefined, more: object = {}): string {
  const { kind, values } = entry;
  if (kind === "note") return String(values.text);
  const told = sayOf(entry, wording ?? `Chronicle.Entry.${kind}`, more);
  const loot = kind.startsWith("fight.") && Number(values.coins ?? 0);
  return loot ? `${told} ${t("Chronicle.Facts.loot", { coins: coinsText(loot) })}` : told;
}

/** One entry by itself, in plain text. A note is its writer's own words. */
export function entryText(entry: Entry): string {
  return sentenceOf(entry, isMilestone(entry) ? undefined : wordingOf(poolOf(entry), entry.day));
}

/** Words a whole story, in which no wording comes again until the others of its kind have had their turn. */
export class Teller {
  /** For each passage, how many of the same kind and variety came before it. */
  readonly #turns = new Map<Passage, number>();

  constructor(story: readonly Passage[]) {
    const counts = new Map<string, number>();
    const pools = new Map<string, string>();
    for (const passage of story.filter(({ silent }) => !silent)) {
      const sort = `${passage.kind}.${varietyOf(passage)}`;
      const pool = pools.get(sort) ?? poolOf(passage);
      const turn = counts.get(pool) ?? 0;
      pools.set(sort, pool);
      counts.set(pool, turn + 1);
      this.#turns.set(passage, turn);
    }
  }

  #sentence(passage: Passage, variety?: string, more: object = {}): string {
    return sentenceOf(passage, wordingOf(poolOf(passage, variety), this.#turns.get(passage) ?? 0), more);
  }

  /** A line of color for a milestone, if there is any of its kind. */
  aside(passage: Passage): string {
    return wordingOf(poolOf(passage), 0) ? this.#sentence(passage) : "";
  }

  /** Passages as prose, in which no sentence says again where we are. */
  paragraph(all: readonly Passage[]): string {
    const isWith = (one: Passage, other: Passage | undefined, kind: string): boolean =>
      other?.kind === kind && other.day === one.day && other.values.place === one.values.place;
    // A visit to the collector comes between a return and its trade, and need not part them.
    const passages = all.filter(({ kind }) => kind !== "checkedIn");
    const sentences = all.map((passage) => {
      const place = passages.indexOf(passage);
      if (place < 0) return this.#sentence(passage);
      const [{ kind, day, values }, last, next] = [passage, passages[place - 1], passages[place + 1]];
      const earlier = passages.slice(0, place).filter((one) => one.day === day);
      if (kind === "journeyBegun" && next?.kind === "found.settlement") return "";
      if (kind === "found.settlement" && last?.kind === "journeyBegun")
        return sayOf(passage, "Chronicle.Entry.setOut");
      if (kind === "returned" && next && isWith(passage, next, "traded")) return this.#sentence(next, "back");
      if (kind === "returned" && isWith(passage, last, "regrouped")) return "";
      if (kind === "traded" && isWith(passage, last, "returned")) return "";
      if (kind === "traded" && earlier.some((one) => isArrival(one) && one.values.place === values.place))
        return this.#sentence(passage, "here");
      const isSameLand = earlier.some((one) => one.values.terrain && one.at && isSameHex(one.at, passage.at));
      return this.#sentence(passage, undefined, isSameLand ? { amid: t("Chronicle.nearby") } : {});
    });
    return [...new Set(sentences.filter(Boolean))].join(" ");
  }
}
