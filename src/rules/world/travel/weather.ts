import type { Campaign } from "../../campaign/campaign.ts";
import { record } from "../../campaign/chronicle.ts";
import { journeyIn } from "../../campaign/journey.ts";
import { hexAt, partyHex, type Atlas } from "../../campaign/map/atlas.ts";
import { HEX_SIDES, keyOf, neighborsOf, type Coord, type HexSide } from "../../campaign/map/geometry.ts";
import { asPlayersSee } from "../../campaign/map/hex.ts";
import { hasLastingWeather, isUnderWeather, isWeatherSource } from "../../campaign/map/weather-sources.ts";
import { settlementHere } from "../../campaign/settlement.ts";
import type { Refusal } from "../../core/events.ts";
import { forbidIf, snapshot, type Play } from "../../core/play.ts";

const WEATHER_SPREADS_ON = 4;

/** A source that players have not found stirs nothing: the roll would give it away. */
function isBesideSource(land: Pick<Atlas, "chunks">, at: Coord): boolean {
  return neighborsOf(at).some((next) => isWeatherSource(asPlayersSee(hexAt(land, next))));
}

/** Whether a hex has Strange Weather today. One beside a source is rolled for when that is first asked. */
export function weatherAt(play: Play, at: Coord, side: HexSide | null = null): boolean {
  const { atlas } = play.campaign;
  const land = { chunks: snapshot(atlas.chunks) };
  const settled = keyOf(at) in atlas.weather || hasLastingWeather(asPlayersSee(hexAt(land, at)));
  if (!settled && isBesideSource(land, at)) {
    const die = play.dice.d6();
    const strange = die >= WEATHER_SPREADS_ON;
    atlas.weather[keyOf(at)] = strange;
    play.emit({ type: "weatherRolled", side, die, strange });
  }
  return isUnderWeather({ ...atlas, ...land }, at);
}

/** Each dawn, for the party's hex and the six that it can see. */
export function rollWeather(play: Play): void {
  const journey = journeyIn(play.campaign);
  if (!journey.at) return;
  weatherAt(play, journey.at);
  neighborsOf(journey.at).forEach((at, side) => weatherAt(play, at, HEX_SIDES[side]));
}

/** Why calling up Strange Weather here would change nothing. */
export function whyNoWeather(campaign: Campaign): Refusal | undefined {
  const { atlas } = campaign;
  const town = settlementHere(campaign);
  const isCalled = hasLastingWeather(partyHex(campaign)) || (town && atlas.weatherOver?.includes(town.id));
  return isCalled ? { reason: "weatherAlreadyHere" } : undefined;
}

/** Calls up lasting Strange Weather over the party's hex. With no map, the table marks its own. */
export function readEntrails(play: Play): void {
  const { atlas } = play.campaign;
  forbidIf(play, whyNoWeather(play.campaign));
  const hex = partyHex(play.campaign);
  const town = settlementHere(play.campaign);
  play.emit({ type: "weatherCalled" });
  if (!hex && town) (atlas.weatherOver ??= []).push(town.id);
  if (!hex) return;
  hex.weather = true;
  record(play, "weatherCalled");
}
