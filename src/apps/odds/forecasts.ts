import { once } from "es-toolkit";
import { knownCampaign } from "../../commands/known.ts";
import { listed, numeral, percent, t } from "../../platform/words.ts";
import { focusedOn } from "../../rules/campaign/campaign.ts";
import { isFoughtOver } from "../../rules/campaign/encounter.ts";
import { hexAt } from "../../rules/campaign/map/atlas.ts";
import { foesOf, isHeld, lineUp } from "../../rules/campaign/map/place.ts";
import { matchAgainst, matchForOdds } from "../../rules/combat/odds/matches.ts";
import { dangerOf, FIGHTS_FOR_ODDS, type Odds, type OddsMatch } from "../../rules/combat/odds/odds.ts";
import { suppliesOf } from "../../rules/combat/odds/supplies.ts";
import { groupMet } from "../../rules/world/encounters/battle.ts";
import { watchCampaign } from "../base/campaign-watch.ts";
import { template } from "../base/handlebars.ts";
import type { Question, Reply } from "./worker.ts";
import workerPath from "./worker.ts?worker&url";

/** The danger is given to the nearest 5%, so it needs fewer fights than the GM's odds. */
const FIGHTS_FOR_DANGER = 2000;

/** The subject of an element that names no encounter and no hex. */
const THE_FIGHT = "";

/** What is known of one subject, kept so that a redrawn window need not wait. */
interface Forecast {
  match: string;
  /** The words for what the odds assume, or "". */
  assumes: string;
  /** By the element's name. It stays until the next answer replaces it. */
  html: Record<string, string>;
  busy: boolean;
  stale: boolean;
}

const shown = new Set<HTMLElement>();

const forecasts = new Map<string, Forecast>();

const subjectOf = (element: HTMLElement): string =>
  element.getAttribute("encounter") ?? element.getAttribute("hex") ?? THE_FIGHT;

const isHex = (subject: string): boolean => subject.includes(",");

/** Against those who hold a place. */
function matchAt(key: string): OddsMatch | null {
  const campaign = knownCampaign();
  const [q = 0, r = 0] = key.split(",").map(Number);
  const place = hexAt(campaign.atlas, { q, r })?.place;
  return place && isHeld(place)
    ? matchAgainst(campaign, { foes: lineUp(foesOf(campaign, place.foes)) })
    : null;
}

function matchFor(subject: string): OddsMatch | null {
  if (subject === THE_FIGHT) return matchForOdds(knownCampaign());
  if (isHex(subject)) return matchAt(subject);
  const campaign = knownCampaign([subject]);
  for (const { id: party, encounters } of Object.values(campaign.parties)) {
    const encounter = encounters.find(({ id }) => id === subject);
    if (!encounter || isFoughtOver(campaign, encounter)) continue;
    const theirs = focusedOn(campaign, { party });
    const group = groupMet(theirs, encounter);
    return group ? matchAgainst(theirs, group) : null;
  }
  return null;
}

function assumptionsOf({ fighters, traps = {} }: OddsMatch): string {
  const supplies = suppliesOf(fighters, traps).map((supply) => t(`Odds.supply.${supply}`));
  return supplies.length > 0 ? t("Odds.assumes", { supplies: listed(supplies) }) : "";
}

function draw(element: HTMLElement): void {
  const { html, busy } = forecasts.get(subjectOf(element)) ?? {};
  element.innerHTML = html?.[element.localName] ?? "";
  element.ariaBusy = String(busy);
}

function oddsView({ win, margin, rounds, death, fights }: Odds) {
  return {
    share: win,
    win: percent(win),
    margin: numeral(Math.ceil(margin * 1000) / 10),
    rounds: Math.round(rounds),
    death: percent(death),
    fights: numeral(fights),
  };
}

/** A player is always told that it counts only the foes in sight, so the words cannot show that one is hidden. */
function dangerView(subject: string, odds: Odds) {
  const rounded = Math.round(odds.win * 20) / 20;
  const danger = dangerOf({ win: rounded });
  const chance =
    rounded > 0 && rounded < 1
      ? t("Danger.about", { chance: percent(rounded) })
      : t(rounded === 0 ? "Danger.under" : "Danger.over", { chance: percent(rounded === 0 ? 0.05 : 0.95) });
  const about = subject !== THE_FIGHT ? "encounter" : game.user.isGM ? "fight" : "inSight";
  return { danger, words: t(`Danger.level.${danger}`), chance: t(`Danger.chance.${about}`, { chance }) };
}

async function receive({ data: { subject, match, fights, odds } }: MessageEvent<Reply>): Promise<void> {
  const forecast = forecasts.get(subject);
  if (forecast?.match !== match) return;
  const { renderTemplate } = foundry.applications.handlebars;
  const { assumes } = forecast;
  // The GM reads what the fight's odds assume beside the odds.
  const isSaid = subject === THE_FIGHT && game.user.isGM;
  const html = {
    "cs-odds":
      isSaid || isHex(subject)
        ? await renderTemplate(template(isSaid ? "odds" : "places/odds"), {
            ...oddsView(odds),
            words: t(`Danger.level.${dangerOf(odds)}`),
            assumes,
          })
        : "",
    "cs-danger": await renderTemplate(template("danger"), {
      ...dangerView(subject, odds),
      assumes: !isSaid && assumes,
    }),
  };
  if (forecast.match !== match) return;
  Object.assign(forecast, { html, busy: odds.fights < fights });
  for (const element of shown) if (subjectOf(element) === subject) draw(element);
}

const simulator = once(() => {
  // A host may serve our scripts from another origin. A worker cannot start from there, but it can import.
  const starter = new Blob([`import ${JSON.stringify(workerPath)};`], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(starter), { type: "module" });
  worker.addEventListener("message", (event: MessageEvent<Reply>) => void receive(event));
  return worker;
});

function refresh(subject: string): void {
  const forecast = forecasts.get(subject) ?? { match: "", assumes: "", html: {}, busy: false, stale: true };
  forecasts.set(subject, forecast);
  if (!forecast.stale) return;
  forecast.stale = false;
  const found = matchFor(subject);
  const match = found ? JSON.stringify(found) : "";
  if (match === forecast.match) return;
  Object.assign(
    forecast,
    { match, busy: found !== null },
    found ? { assumes: assumptionsOf(found) } : { html: {} },
  );
  const fights = subject === THE_FIGHT && game.user.isGM ? FIGHTS_FOR_ODDS : FIGHTS_FOR_DANGER;
  if (found) simulator().postMessage({ subject, match, fights } satisfies Question);
}

export function show(element: HTMLElement): void {
  shown.add(element);
  refresh(subjectOf(element));
  draw(element);
}

export function hide(element: HTMLElement): void {
  shown.delete(element);
}

watchCampaign(() => {
  const subjects = new Set([THE_FIGHT, ...[...shown].map(subjectOf)]);
  for (const [subject, forecast] of forecasts) {
    if (subjects.has(subject)) forecast.stale = true;
    else forecasts.delete(subject);
  }
  shown.forEach(show);
});
