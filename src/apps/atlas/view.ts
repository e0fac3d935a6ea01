import { journeyIn } from "../../rules/campaign/journey.ts";
import type { Id } from "../../rules/core/actor.ts";
import { bringButton } from "../deciding/buttons.ts";
import { decisionsView } from "../deciding/view.ts";
import { guideView } from "../learn/guide.ts";
import { hexNewsView } from "../living/news-view.ts";
import { joinButtons } from "../party/parties-view.ts";
import { placeHereView } from "../places/here-view.ts";
import { signKey } from "./art/legend.ts";
import { compassRose } from "./art/ornaments.ts";
import type { AtlasContext } from "./context.ts";
import { clocksView } from "./panel/clocks.ts";
import { hexView } from "./panel/hex-view.ts";
import type { TravelOption } from "./panel/journey.ts";
import { travelersView } from "./panel/party-view.ts";

/** Everything that the atlas's templates need. */
export function atlasView(context: AtlasContext, journey: TravelOption, toggleRoute: (job: Id) => unknown) {
  const { campaign } = context;
  const hex = hexView(context);
  const go = journey.go;
  const spoken = [
    hex.title,
    hex.caption,
    ...hex.features.map(({ title }) => title),
    !context.chart.secret && (go?.label ?? journey.hint),
  ];
  return {
    ...clocksView(campaign, toggleRoute),
    ...travelersView(campaign),
    hex,
    guide: guideView(campaign),
    placeHere: placeHereView(context),
    news: hexNewsView(campaign, context.selected),
    bring: context.isGM && bringButton(context.selected),
    decisions: decisionsView(campaign),
    joins: joinButtons(campaign),
    go,
    hint: journey.hint,
    spoken: spoken.filter(Boolean).join(". "),
    isGM: context.isGM,
    begun: journeyIn(campaign).at !== null,
    stripes: signKey(["hidden"])[0],
    compass: compassRose(),
  };
}
