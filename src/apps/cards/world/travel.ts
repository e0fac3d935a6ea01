import { mayLead } from "../../../commands/permissions.ts";
import { numeral, t } from "../../../platform/words.ts";
import { journeyIn } from "../../../rules/campaign/journey.ts";
import { partyHex } from "../../../rules/campaign/map/atlas.ts";
import { signatureOf } from "../../../rules/campaign/map/features.ts";
import { isSameHex } from "../../../rules/campaign/map/geometry.ts";
import { FEATURE_ON } from "../../../rules/world/land/fill.ts";
import { ENCOUNTER_ON } from "../../../rules/world/travel/arrival.ts";
import { commandButton } from "../../base/buttons.ts";
import { GOOD_ICONS } from "../../trade/icons.ts";
import { featureButtons } from "../../world/feature-buttons.ts";
import { featureWords } from "../../world/feature-words.ts";
import { featureIcon, TERRAIN_ICONS, WEIRD_ICONS } from "../../world/icons.ts";
import type { Part, Presenters } from "../parts.ts";
import { buttonRow, die, eventLine, namesOf, sentence } from "../shapes.ts";
import { campaignOn } from "./parties.ts";

export const TRAVEL_PRESENTERS: Presenters = {
  hexEntered({ place, terrain, patch }) {
    const land = t(`Term.terrain.${terrain}`);
    const heading: Part = { kind: "heading", title: place || land, icon: TERRAIN_ICONS[terrain] };
    if (place) heading.subtitle = land;
    if (!patch) return [heading];
    const detail = t("Travel.patch", { count: patch.total });
    return [heading, { kind: "roll", faces: patch.faces, label: t("Travel.terrain"), detail, outcome: land }];
  },

  hexFilled({ die: face, known, escorted }) {
    const feature = !known && face >= FEATURE_ON;
    const met = face >= ENCOUNTER_ON && !escorted;
    const found = feature ? (met ? "both" : "feature") : met ? "encounter" : "nothing";
    const roll = known ? "Travel.road" : "Travel.fill";
    const detail = escorted && face >= ENCOUNTER_ON ? t("Travel.escorted") : t(`${roll}.odds`);
    return [die(face, t(`${roll}.label`), detail, t(`Travel.found.${found}`))];
  },

  featureFound({ at, index, feature, faces }, card) {
    const { title, detail } = featureWords(feature);
    const shown: Part =
      faces.length > 0
        ? { kind: "roll", faces, label: title, detail }
        : { kind: "line", text: t("Travel.feature", { title, detail }), icon: featureIcon(feature) };
    const now = isSameHex(at, journeyIn(campaignOn(card)).at) && partyHex(campaignOn(card))?.features[index];
    // The GM may have changed the hex since, and put something else at this place in its list.
    const isStillHere = now && signatureOf(now) === signatureOf(feature);
    return [shown, ...buttonRow(isStillHere ? featureButtons(campaignOn(card), index) : [])];
  },

  wearied({ why, members }, card) {
    const names = namesOf(card, members);
    const text = t(members.length > 0 ? "Travel.wearied" : "Travel.spent", {
      why: t(`Travel.why.${why}`),
      names,
    });
    return [{ kind: "line", text, tone: "harm", ...(members.length > 0 && { aside: numeral(-1) }) }];
  },

  mistEntered: sentence(WEIRD_ICONS["maze-mist"], "harm"),

  lostRolled: ({ die: face, lost }) => [
    die(face, t("Travel.lost.label"), t("Travel.lost.odds"), t(lost ? "Travel.lost.yes" : "Travel.lost.no")),
  ],

  wentAstray: (event, card) => [
    die(event.die, t("Travel.astray.label"), card.say("Travel.astray.detail", event)),
  ],

  journeyHalted(event, card) {
    const { to } = event;
    const latest = isSameHex(
      card.events.findLast((it) => it.type === "hexEntered")?.at ?? to,
      journeyIn(campaignOn(card)).at,
    );
    const onward = commandButton(t("Travel.goOn"), "travel", { to, resume: true }, { icon: "compass" });
    const mayGo = latest && mayLead(campaignOn(card));
    return [eventLine(event, card), ...buttonRow(mayGo ? [onward] : [])];
  },

  harvested: (event, card) => [
    eventLine(event, card, { icon: GOOD_ICONS[event.good], aside: numeral(event.count, true) }),
  ],

  /** What is left to do in the hex, now that the fight is over. */
  backOnTheRoad(_event, card) {
    const features = partyHex(campaignOn(card))?.features ?? [];
    const looted = features.flatMap((feature, index) =>
      feature.kind === "lair" && feature.entrails ? featureButtons(campaignOn(card), index) : [],
    );
    return buttonRow(looted);
  },

  trollsBanished: sentence("troll", "good"),
  lairCleared: sentence("cave-entrance", "good"),
  soilCursed: sentence(WEIRD_ICONS["cursed-soil"]),
  weatherCalled: sentence(WEIRD_ICONS["strange-weather"]),
  rodeOn: ({ count }) => [
    { kind: "line", icon: "horse-head", text: t(count > 0 ? "Event.rodeOn" : "Travel.noRide", { count }) },
  ],
  quarryFound: (event, card) => [
    {
      kind: "line",
      icon: "compass",
      text: card.say(event.side ? "Event.quarryFound" : "Travel.quarryHere", event),
    },
  ],
};
