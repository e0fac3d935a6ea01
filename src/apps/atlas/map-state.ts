import { nameAndImageIn } from "../../commands/stores/campaign.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { journeyIn } from "../../rules/campaign/journey.ts";
import { isSameHex } from "../../rules/campaign/map/geometry.ts";
import { findRoute } from "../../rules/campaign/map/route.ts";
import { heardNews } from "../../rules/campaign/news.ts";
import { proposedMoves } from "../deciding/view.ts";
import { jobPins, rumorPins } from "../jobs/atlas-view.ts";
import { NEWS_ICONS } from "../living/words.ts";
import type { DrawnRoute } from "./art/figures.ts";
import type { NewsMark } from "./art/pins.ts";
import type { AtlasContext } from "./context.ts";
import type { MapState } from "./map/map-view.ts";
import { journeyLength } from "./panel/journey.ts";

/** A job's pin has its own label. Its way may lead beyond what is known, and is then the shortest. */
function jobRouteOf({ campaign, selected, way }: AtlasContext): DrawnRoute | undefined {
  if (way) return { way, label: "" };
  const { at } = journeyIn(campaign);
  const guess = at && findRoute(at, selected, () => 1);
  return guess ? { way: guess, label: "", unsure: true } : undefined;
}

/**
 * One route at a time: a job's; or a planned journey, while one of its hexes or the party is selected; or else the
 * way to the selected hex.
 */
function routeOf(context: AtlasContext): DrawnRoute | undefined {
  const { campaign, chart, selected, way, plan, job } = context;
  if (job && !chart.secret) return jobRouteOf(context);
  const isPlanned = way?.length === 0 || plan?.way.some((at) => isSameHex(at, selected));
  if (plan && isPlanned) return { way: plan.way, label: plan.label || journeyLength(campaign, plan.way) };
  return way && way.length > 1 && !chart.secret ? { way, label: journeyLength(campaign, way) } : undefined;
}

/** News is marked where it is felt. */
function newsMarks(campaign: Campaign): NewsMark[] {
  return heardNews(campaign).flatMap(({ kind, road, at: town }) => {
    const at = road ?? town;
    return at ? { at, icon: NEWS_ICONS[kind] } : [];
  });
}

/** All that is on the map. `regions` are the GM's, already drawn. */
export function mapStateOf(context: AtlasContext, regions: string): MapState {
  const { campaign, chart, selected } = context;
  return {
    chart,
    selected,
    regions,
    route: routeOf(context),
    marks: {
      jobs: jobPins(campaign),
      rumors: rumorPins(campaign),
      plans: proposedMoves(campaign),
      news: newsMarks(campaign),
    },
    portraitsOf: ({ members }) => members.flatMap((id) => nameAndImageIn(campaign, id)?.img ?? []),
  };
}
