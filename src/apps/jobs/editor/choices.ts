// The lists from which a GM picks a place or a person.
import { sortBy, uniqBy } from "es-toolkit";
import { numeral, t } from "../../../platform/words.ts";
import type { Campaign } from "../../../rules/campaign/campaign.ts";
import { plainName, type JobPlace } from "../../../rules/campaign/job.ts";
import { journeyIn } from "../../../rules/campaign/journey.ts";
import { allHexes, hexAt } from "../../../rules/campaign/map/atlas.ts";
import { dwellersOf } from "../../../rules/campaign/map/features.ts";
import { distanceBetween, keyOf, ORIGIN, type Coord } from "../../../rules/campaign/map/geometry.ts";
import type { PlaceOrder } from "../../../rules/jobs/orders.ts";
import { isGone, nameOfPlace, placeAt } from "../../../rules/jobs/whereabouts.ts";

/** The choice that asks for a name. */
export const OTHER = "other";

/** Of the hexes that the dice named or put a lair in. Any other can be selected on the atlas first. */
const NEAREST_LISTED = 40;

/** A settlement's id, a hex's key, `OTHER` for a place that is only a name, or "" for none. */
export function valueOfPlace(campaign: Campaign, place: JobPlace | null): string {
  if (!place || isGone(campaign, place)) return "";
  return place.settlement || (place.at ? keyOf(place.at) : OTHER);
}

export function coordFrom(value: string): Coord | null {
  const [, q, r] = /^(-?\d+),(-?\d+)$/.exec(value) ?? [];
  return q && r ? { q: Number(q), r: Number(r) } : null;
}

function labelOf(campaign: Campaign, place: JobPlace): string {
  const { at } = place;
  const [dweller] = dwellersOf(at ? hexAt(campaign.atlas, at) : undefined);
  const name =
    nameOfPlace(campaign, place) ||
    (dweller ? t("JobEditor.lair", { dweller: t(`Term.dweller.${dweller}`) }) : "");
  const from = journeyIn(campaign).at;
  const count = at && from ? distanceBetween(from, at) : 0;
  const words = name || t("Atlas.position", { q: numeral(at?.q ?? 0), r: numeral(at?.r ?? 0) });
  return count > 0 ? t("JobEditor.away", { name: words, count }) : words;
}

/** Every settlement and stocked place, the nearest of the other hexes worth naming, and `also`. Nearest first. */
export function knownPlaces(campaign: Campaign, also: readonly (JobPlace | null)[] = []): JobPlace[] {
  const from = journeyIn(campaign).at ?? ORIGIN;
  const hexes = allHexes(campaign.atlas).filter(
    (hex) => hex.place ?? (hex.name || dwellersOf(hex).length > 0),
  );
  const listed = sortBy(hexes, [(hex) => distanceBetween(from, hex)]).filter(
    (hex, place) => hex.place ?? place < NEAREST_LISTED,
  );
  const places = [
    ...also,
    ...Object.keys(campaign.settlements).map((settlement) => placeAt(campaign, { settlement })),
    ...listed.map((at) => placeAt(campaign, { at })),
  ].flatMap((place) => (place && !["", OTHER].includes(valueOfPlace(campaign, place)) ? place : []));
  return sortBy(
    uniqBy(places, (place) => valueOfPlace(campaign, place)),
    [({ at }) => (at ? distanceBetween(from, at) : Infinity)],
  );
}

export function placeChoices(campaign: Campaign, places: readonly JobPlace[], chosen: unknown) {
  return places.map((place) => {
    const value = valueOfPlace(campaign, place);
    return { value, label: labelOf(campaign, place), chosen: value === chosen };
  });
}

/** A typed name that is a known place's means that place. */
export function placeOrderFrom(campaign: Campaign, value: string, name = ""): PlaceOrder | null {
  const at = coordFrom(value);
  if (at) return { at };
  if (value !== OTHER) return value ? { settlement: value } : null;
  const named = knownPlaces(campaign).find(
    (place) => plainName(nameOfPlace(campaign, place)) === plainName(name),
  );
  return named ? placeOrderFrom(campaign, valueOfPlace(campaign, named)) : { name };
}

export function personChoices({ people }: Campaign, chosen: unknown) {
  return Object.values(people)
    .filter(({ id, dead }) => !dead || id === chosen)
    .map(({ id, name }) => ({ value: id, label: name, chosen: id === chosen }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
}
