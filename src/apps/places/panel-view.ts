import { uniqBy } from "es-toolkit";
import { viewScene } from "../../platform/canvas.ts";
import { dotted, t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { hexAt } from "../../rules/campaign/map/atlas.ts";
import { keyOf, type Coord } from "../../rules/campaign/map/geometry.ts";
import {
  isEmptyHoard,
  isHeld,
  newPlace,
  PLACE_ICONS,
  type Link,
  type Place,
} from "../../rules/campaign/map/place.ts";
import { shownHex } from "../../rules/campaign/map/sites.ts";
import { membersOf } from "../../rules/campaign/party.ts";
import { homeAt, peopleAt } from "../../rules/campaign/person.ts";
import { KNOWLEDGE, knowledgeOf, rumorsAbout } from "../../rules/places/knowledge.ts";
import type { AtlasContext } from "../atlas/context.ts";
import { positionOf } from "../atlas/describe.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { openLink, openSheet } from "../base/open.ts";
import { inWords } from "../jobs/words.ts";
import { perform } from "../perform.ts";
import { beatenButton, foeRowsView } from "./foes-view.ts";
import { PLACE_GLYPHS } from "./icons.ts";
import { pickButton } from "./open.ts";
import { verbFor, type Row } from "./rows.ts";
import { tableRowsAt } from "./tables-view.ts";
import { countedText } from "./words.ts";

function removing(at: Coord, thing: string, name: string): Button {
  return verbFor("remove", name, thing, () => perform("unstock", { at, thing }));
}

/** A click on the chosen one takes the mark off the map. */
function iconButtons(at: Coord, place: Place): Button[] {
  return PLACE_ICONS.map((icon) => {
    const pressed = icon === place.icon;
    const look = { key: `icon ${icon}`, icon: PLACE_GLYPHS[icon], pressed };
    return commandButton(t(`Place.icon.${icon}`), "setPlace", { at, icon: pressed ? null : icon }, look);
  });
}

function knowledgeView(campaign: Campaign, at: Coord) {
  const [now, [rumor]] = [knowledgeOf(campaign, at), rumorsAbout(campaign, at)];
  const text = t("Place.firstRumor");
  return {
    steps: KNOWLEDGE.map((known) =>
      commandButton(t(`Place.known.${known}`), "setKnown", { at, known, text }, { pressed: known === now }),
    ),
    rumor: rumor ? inWords(rumor.text) : "",
    unheard: rumor?.state === "hidden",
  };
}

/** Like items share a row, and its cross takes one away. */
function itemRows(at: Coord, { hoard: { items } }: Place): Row[] {
  return uniqBy(items, ({ name }) => name).map(({ id, name, img, type, origin }) => ({
    name: countedText({ name, count: items.filter((item) => item.name === name).length }),
    img,
    kind: game.i18n.localize(`TYPES.Item.${type}`),
    verb: !!origin && verbFor("open", name, id, () => openLink(origin)),
    remove: removing(at, id, name),
  }));
}

function peopleRows(campaign: Campaign, at: Coord): Row[] {
  return peopleAt(campaign, homeAt(campaign, { at })).map(({ id, name, img, role }) => ({
    name,
    img,
    kind: role || t("Place.kind.person"),
    verb: verbFor("open", name, id, () => openSheet(id)),
    remove: removing(at, id, name),
  }));
}

async function linkRow(at: Coord, { uuid, name: was }: Link, kind: "page" | "scene"): Promise<Row> {
  const found = await fromUuid(uuid);
  const name = found?.name ?? was;
  const verb =
    found instanceof Scene
      ? verbFor("view", name, uuid, () => viewScene(found))
      : verbFor("read", name, uuid, () => openLink(uuid));
  return {
    name,
    icon: kind === "page" ? "open-book" : "treasure-map",
    kind: t(`Place.kind.${kind}`),
    problem: !found && t(`Place.gone.${kind}`),
    verb: !!found && verb,
    remove: removing(at, uuid, name),
  };
}

/** The GM's panel for the selected hex, as `{{> cs-places-panel}}` draws it. */
export async function placePanelView({ campaign, selected: at }: AtlasContext) {
  const stored = hexAt(campaign.atlas, at);
  const hex = stored && shownHex(campaign, stored);
  const place = hex?.place ?? newPlace();
  const terrain = hex && t(`Term.terrain.${hex.terrain}`);
  const [foes, tables, ...links] = await Promise.all([
    foeRowsView(campaign, at, place),
    tableRowsAt(campaign, at),
    ...place.pages.map((page) => linkRow(at, page, "page")),
    ...(place.scene ? [linkRow(at, place.scene, "scene")] : []),
  ]);
  const { coins, gems } = place.hoard;
  return {
    caption: dotted(positionOf(at), terrain),
    name: hex?.name ?? "",
    icons: iconButtons(at, place),
    knowledge: knowledgeView(campaign, at),
    foes,
    isBeaten: place.beaten,
    beaten: beatenButton(at, place),
    oddsOf: isHeld(place) && keyOf(at),
    hasParty: membersOf(campaign).length > 0,
    treasure: {
      coins: coins || "",
      gems: gems || "",
      give:
        !isEmptyHoard(place.hoard) &&
        verbFor("give", t("Place.theTreasure"), "", () => perform("giveHoard", { at })),
      rows: itemRows(at, place),
    },
    others: [...peopleRows(campaign, at), ...links, ...tables],
    pick: pickButton({ at, name: hex?.name || positionOf(at) }),
  };
}
