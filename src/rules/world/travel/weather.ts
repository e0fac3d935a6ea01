import type { Play } from "../../play.ts";
import { snapshot } from "../../snapshot.ts";
import { hexAt, type Atlas } from "../atlas.ts";
import { keyOf, neighboursOf, HEX_SIDES, type Coord, type HexSide } from "../geometry.ts";
import { asPlayersSee } from "../hex.ts";
import { hasLastingWeather, isUnderWeather, isWeatherSource } from "../weather-sources.ts";

const WEATHER_SPREADS_ON = 4;

/** A source that players have not found stirs nothing: the roll would give it away. */
function isBesideSource(atlas: Atlas, at: Coord): boolean {
  return neighboursOf(at).some((next) => isWeatherSource(asPlayersSee(snapshot(hexAt(atlas, next)))));
}

/** Whether a hex has Strange Weather today. One beside a source is rolled for when that is first asked. */
export function weatherAt(play: Play, at: Coord, side: HexSide | null = null): boolean {
  const { atlas } = play.campaign;
  const settled = keyOf(at) in atlas.weather || hasLastingWeather(asPlayersSee(snapshot(hexAt(atlas, at))));
  if (!settled && isBesideSource(atlas, at)) {
    const die = play.dice.d6();
    const strange = die >= WEATHER_SPREADS_ON;
    atlas.weather[keyOf(at)] = strange;
    play.emit({ type: "weatherRolled", side, die, strange });
  }
  return isUnderWeather(atlas, at);
}

/** Each dawn, for the party's hex and the six that it can see. */
export function rollWeather(play: Play): void {
  const { atlas } = play.campaign;
  if (Object.keys(atlas.weather).length > 0) atlas.weather = {};
  if (!atlas.at) return;
  weatherAt(play, atlas.at);
  neighboursOf(atlas.at).forEach((at, side) => weatherAt(play, at, HEX_SIDES[side]));
}
