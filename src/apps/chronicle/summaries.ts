// What many days come to: a folded stretch of routine, and a chapter's title and recap.
import { compact, sumBy, uniq } from "es-toolkit";
import { listed, numeral, t } from "../../platform/words.ts";
import type { Chapter } from "../../rules/story/chapter.ts";
import type { Passage } from "../../rules/story/passages.ts";
import { tallyOf } from "../../rules/story/rows.ts";
import { coinsText } from "../ledger/words.ts";
import { sayOf, wordingOf } from "./story.ts";

const MOST_NAMED = 3;

function tripsOf({ trips, towns }: ReturnType<typeof tallyOf>) {
  return { trips: t("Chronicle.trips", { count: trips }), places: listed(towns) };
}

/** One party's stretch of routine, in a line. */
export function foldText(passages: readonly Passage[]): string {
  const tally = tallyOf(passages);
  const { shuttled, towns, terrains, profit, takings, namesIn } = tally;
  const terms = (term: string, values: string[]): string =>
    listed(values.slice(0, MOST_NAMED).map((value) => t(`Term.${term}.${value}`)));
  const sights =
    terms("weird", namesIn("found.weird", "weird")) || terms("species", namesIn("found.wildlife", "species"));
  const bands = terms("band", namesIn("met", "band"));
  const gain = profit === null ? "takings" : profit > 0 ? "profit" : "loss";
  const parts = compact([
    shuttled && t("Chronicle.Fold.shuttled", tripsOf(tally)),
    !shuttled && terrains.length > 0 && t("Chronicle.Fold.through", { terrains: terms("terrain", terrains) }),
    !shuttled && towns.length > 0 && t("Chronicle.Fold.byWayOf", { places: listed(towns) }),
    !shuttled && sights && t("Chronicle.Fold.saw", { things: sights }),
    !shuttled && bands && t("Chronicle.Fold.met", { things: bands }),
    tally.valuesOf("newsHeard").length > 0 && t("Chronicle.Fold.news"),
    profit !== 0 && t(`Chronicle.Fold.${gain}`, { coins: coinsText(Math.abs(profit ?? takings)) }),
  ]);
  return parts.join(t("Chronicle.Fold.separator")) || t("Chronicle.Fold.stayed");
}

/** It is named for the greatest thing in it. */
export function titleOf({ number, passages }: Chapter): string {
  const { shuttled, towns, valuesOf } = tallyOf(passages);
  const last = (...kinds: string[]): Passage | undefined =>
    passages.findLast(({ kind }) => kinds.includes(kind));
  const subjects = {
    retired: last("fate.retired"),
    death: last("fate.dead", "fate.thrall", "fate.unliving"),
    lair: last("lairCleared"),
    agents: passages.find(({ kind, values }) => kind === "pursuersCaughtUp" && values.band === "agents"),
    jobs: valuesOf("jobDone").length >= MOST_NAMED && last("jobDone"),
    shuttled: shuttled && last("returned"),
    advanced: last("advanced"),
    found: last("found.settlement"),
  };
  const [theme = "quiet", subject] = Object.entries(subjects).find(([, passage]) => passage) ?? [];
  const key = wordingOf(`Chronicle.Title.${theme}`, number - 1) ?? "Chronicle.title";
  return subject
    ? sayOf(subject, key, theme === "shuttled" ? { place: towns[0], other: towns[1] } : {})
    : t(key);
}

function deedsText({ passages }: Chapter): string {
  const tally = tallyOf(passages);
  const counted = (key: string, ...kinds: string[]): string | false => {
    const count = sumBy(kinds, (kind) => tally.valuesOf(kind).length);
    return count > 0 && t(`Chronicle.Recap.${key}`, { count });
  };
  // The first settlement of all was not found, but left.
  const found = tally.namesIn("found.settlement", "place").slice(tally.valuesOf("journeyBegun").length);
  const deeds = compact([
    found.length === 1
      ? t("Chronicle.Recap.foundNamed", { place: found[0] })
      : found.length > 1 && t("Chronicle.Recap.found", { count: found.length }),
    counted("jobs", "jobDone"),
    counted("lairs", "lairCleared", "placeCleared") || counted("fights", "fight.players"),
    counted("beaten", "fight.enemies"),
    (tally.profit ?? 0) > 0 && t("Chronicle.Recap.profit", { coins: coinsText(tally.profit ?? 0) }),
  ]);
  // It has a list of its own, so it comes last.
  const isHabit = tally.shuttled && tally.towns.length <= MOST_NAMED;
  const habit = isHabit ? [t("Chronicle.Recap.shuttled", tripsOf(tally))] : [];
  const told = [...deeds.slice(0, MOST_NAMED - habit.length), ...habit];
  return told.length > 0 ? t("Chronicle.Recap.did", { deeds: listed(told) }) : "";
}

function peopleText({ passages }: Chapter): string {
  const named = (key: string, ...kinds: string[]): string | false => {
    const names = uniq(
      passages.filter(({ kind }) => kinds.includes(kind)).map(({ values }) => String(values.name)),
    );
    return names.length > 0 && t(`Chronicle.Recap.${key}`, { names: listed(names) });
  };
  const changes = compact([
    named("advanced", "advanced"),
    named("retired", "fate.retired"),
    named("lost", "fate.dead", "fate.thrall", "fate.unliving"),
  ]);
  return changes.length > 0
    ? t("Chronicle.Recap.people", { changes: changes.join(t("Chronicle.Fold.separator")) })
    : "";
}

function booksText({ debts, open, to }: Chapter): string {
  const stateOf = (debt: number): string =>
    t(`Chronicle.Recap.${debt === 0 ? "even" : debt > 0 ? "owing" : "saving"}`, {
      coins: numeral(Math.abs(debt)),
    });
  const [opening, closing] = [
    sumBy(debts, (row) => row.opening),
    sumBy(debts, (row) => (row.until > to ? row.closing : 0)),
  ];
  if (debts.length === 0 || debts.every(({ until }) => until <= to)) return "";
  const state = stateOf(closing);
  if (opening === closing) return t("Chronicle.Recap.same", { state });
  return t("Chronicle.Recap.books", {
    opening: stateOf(opening),
    closing: t(open ? "Chronicle.Recap.now" : "Chronicle.Recap.ended", { state }),
  });
}

export function recapOf(chapter: Chapter): string {
  const happened = compact([deedsText(chapter), peopleText(chapter)]);
  const lull = t(chapter.open ? "Chronicle.Recap.nothing" : "Chronicle.Recap.idle");
  return compact([...(happened.length > 0 ? happened : [lull]), booksText(chapter)]).join(" ");
}
