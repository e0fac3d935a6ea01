import type { Campaign } from "../../rules/campaign/campaign.ts";
import { journeyIn } from "../../rules/campaign/journey.ts";
import { distanceBetween, isSameHex, ORIGIN, type Coord } from "../../rules/campaign/map/geometry.ts";
import { knownRoute } from "../../rules/campaign/map/route.ts";
import type { Id } from "../../rules/core/actor.ts";
import { jobPins } from "../jobs/atlas-view.ts";
import type { DrawnRoute } from "./art/figures.ts";
import type { Chart } from "./chart.ts";

/** What one user is looking at: all that the atlas's parts are drawn from. */
export interface AtlasContext {
  campaign: Campaign;
  chart: Chart;
  /** False for a GM who is seeing as a player. */
  isGM: boolean;
  selected: Coord;
  /** The party's way to the selected hex, if it knows one. It is empty for the party's own. */
  way: readonly Coord[] | null;
  /** A journey that was planned or begun, and is not yet over. */
  plan: DrawnRoute | undefined;
  /** The job whose route is shown. Its place is the selected hex. */
  job: Id | undefined;
}

/** The hex that a user has chosen, and the journey they have in mind. Neither is saved or shared. */
export class HexSelection {
  #selected: Coord | undefined;
  #party: Coord | null = null;
  plan: DrawnRoute | undefined;
  job: Id | undefined;

  get selected(): Coord {
    return this.#selected ?? this.#party ?? ORIGIN;
  }

  select(at: Coord): void {
    this.#selected = at;
    this.job = undefined;
  }

  /** From now on the selection is the party's hex, wherever that is. */
  release(): void {
    this.#selected = this.job = undefined;
  }

  /**
   * Takes note of where the party is, and gives true if the selection has moved with it. It does so only from the
   * party's own hex, and never while `held`: someone else's step does not change what this user is looking at.
   */
  follow(party: Coord | null, held: boolean): boolean {
    const before = this.#party;
    if (party ? isSameHex(party, before) : !before) return false;
    const { selected } = this;
    const follows = !held && (!this.#selected || isSameHex(selected, before) || isSameHex(selected, party));
    this.#selected = follows ? undefined : selected;
    this.#party = party;
    const reached = this.plan?.way.findIndex((at) => isSameHex(at, party)) ?? -1;
    const rest = reached < 0 ? [] : (this.plan?.way.slice(reached + 1) ?? []);
    this.plan = rest.length > 0 ? { way: rest, label: "" } : undefined;
    return follows;
  }

  context(campaign: Campaign, chart: Chart, isGM: boolean): AtlasContext {
    // A job's next place changes as it is done.
    const pin = jobPins(campaign).find(({ id }) => id === this.job);
    if (pin) this.#selected = pin.at;
    const { selected, plan } = this;
    const { at } = journeyIn(campaign);
    const way = at && (distanceBetween(at, selected) === 1 ? [selected] : knownRoute(campaign, at, selected));
    return { campaign, chart, isGM, selected, way, plan, job: pin?.id };
  }
}
