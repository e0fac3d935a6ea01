import { sortBy } from "es-toolkit";
import { mayLead } from "../../../commands/permissions.ts";
import { dotted, itemName, t } from "../../../platform/words.ts";
import { partyIn } from "../../../rules/campaign/campaign.ts";
import { entriesAt } from "../../../rules/campaign/chronicle.ts";
import { journeyIn } from "../../../rules/campaign/journey.ts";
import { hexAt } from "../../../rules/campaign/map/atlas.ts";
import type { Feature } from "../../../rules/campaign/map/features.ts";
import { distanceBetween, isSameHex, keyOf } from "../../../rules/campaign/map/geometry.ts";
import type { ShownHex } from "../../../rules/campaign/map/hex.ts";
import { knownDistances } from "../../../rules/campaign/map/route.ts";
import {
  allSettlements,
  hasCollector,
  hasMarket,
  isPartyIn,
  settlementAt,
} from "../../../rules/campaign/settlement.ts";
import { commandButton, type Button } from "../../base/buttons.ts";
import { entryText } from "../../chronicle/story.ts";
import { SIZE_ICONS } from "../../trade/icons.ts";
import { openSettlement } from "../../trade/open.ts";
import { featureButtons } from "../../world/feature-buttons.ts";
import { featureWords } from "../../world/feature-words.ts";
import { featureIcon } from "../../world/icons.ts";
import { sceneryOf } from "../art/scenery.ts";
import type { AtlasContext } from "../context.ts";
import { conditionsOf, describe, positionOf, titleOf } from "../describe.ts";
import { isHeldLair } from "../feature-looks.ts";

const MARKETS_SHOWN = 3;
const HAPPENINGS_SHOWN = 6;

function settlementButtons({ campaign, selected }: AtlasContext): Button[] {
  const place = settlementAt(campaign, selected);
  if (!place) return [];
  const open = {
    label: t(hasMarket(place) ? "Atlas.market" : "Atlas.visit"),
    press: () => openSettlement(place.id),
  };
  const mayCheckIn =
    isPartyIn(campaign, place) && hasCollector(place) && mayLead(campaign) && !partyIn(campaign)?.atCollector;
  return mayCheckIn ? [open, commandButton(t("Atlas.checkIn"), "checkIn", {})] : [open];
}

function featuresView(context: AtlasContext, hex: ShownHex) {
  const { campaign } = context;
  const isHere = isSameHex(hex, journeyIn(campaign).at);
  const buttonsFor = (feature: Feature, index: number): Button[] => {
    if (feature.kind === "settlement") return settlementButtons(context);
    return isHere ? featureButtons(campaign, index) : [];
  };
  const stormy = hex.weather || campaign.atlas.weather[keyOf(hex)] === true;
  return [...hex.features, ...conditionsOf(hex, stormy)].map((feature, index) => ({
    ...featureWords(feature),
    icon: featureIcon(feature),
    harmful: isHeldLair(feature),
    rune: feature.kind === "weird" && feature.rune && itemName(feature.rune),
    buttons: buttonsFor(feature, index),
  }));
}

/** By the ways that the party knows, from the selected hex. */
function marketsView({ campaign, selected }: AtlasContext) {
  const { atlas } = campaign;
  const markets = allSettlements(campaign).flatMap((place) => {
    const { hex } = place;
    const known = hex && place.visited && hasMarket(place) && hexAt(atlas, hex)?.sight === "explored";
    return known && !isSameHex(hex, selected) ? [{ ...place, hex }] : [];
  });
  // The search spreads until it has found all that it is asked for, so it is asked only for the likely ones.
  const likely = sortBy(markets, [({ hex }) => distanceBetween(hex, selected)]).slice(0, 2 * MARKETS_SHOWN);
  const distances = knownDistances(
    campaign,
    selected,
    likely.map(({ hex }) => hex),
  );
  const rows = likely.flatMap(({ name, size, hex }) => {
    const count = distances.get(keyOf(hex));
    return count ? [{ name, size: t(`Term.size.${size}`), icon: SIZE_ICONS[size], count, ...hex }] : [];
  });
  return sortBy(rows, ["count"]).slice(0, MARKETS_SHOWN);
}

function captionOf({ campaign, selected }: AtlasContext, hex: ShownHex | undefined): string {
  const journey = journeyIn(campaign);
  const count = journey.at && distanceBetween(journey.at, selected);
  return dotted(
    positionOf(selected),
    hex?.name && t(`Term.terrain.${hex.terrain}`),
    count !== null && t(count ? "Atlas.away" : "Atlas.here", { count }),
  );
}

export function hexView(context: AtlasContext) {
  const { campaign, chart, selected } = context;
  const hex = chart.see(selected);
  const entries = hex?.sight === "explored" ? entriesAt(campaign.chronicle, selected) : [];
  return {
    key: keyOf(selected),
    known: !!hex,
    scenery: sceneryOf(hex),
    caption: captionOf(context, hex),
    title: titleOf(hex),
    description: describe(hex),
    features: hex ? featuresView(context, hex) : [],
    happenings: entries.slice(-HAPPENINGS_SHOWN).map((entry) => ({ day: entry.day, text: entryText(entry) })),
    earlier: Math.max(0, entries.length - HAPPENINGS_SHOWN),
    markets: hex ? marketsView(context) : [],
    notes: hexAt(campaign.atlas, selected)?.notes ?? "",
  };
}
