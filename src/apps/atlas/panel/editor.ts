import { notify } from "../../../platform/notify.ts";
import { itemName, t } from "../../../platform/words.ts";
import { PURSUERS } from "../../../rules/campaign/encounter.ts";
import { MAX_COMBATANTS } from "../../../rules/campaign/fight.ts";
import { journeyIn } from "../../../rules/campaign/journey.ts";
import { hexAt, MAX_RADIUS } from "../../../rules/campaign/map/atlas.ts";
import {
  choiceOf,
  FEATURE_KINDS,
  type Feature,
  type FeatureKind,
} from "../../../rules/campaign/map/features.ts";
import { hexesAround, isSameHex, type Coord } from "../../../rules/campaign/map/geometry.ts";
import type { Sight } from "../../../rules/campaign/map/hex.ts";
import { shownHex } from "../../../rules/campaign/map/sites.ts";
import { TERRAINS } from "../../../rules/campaign/map/terrain.ts";
import { homeAt } from "../../../rules/campaign/person.ts";
import { isPrivate } from "../../../rules/campaign/privacy.ts";
import { MAX_NAME_LENGTH } from "../../../rules/core/actor.ts";
import { catalogOf } from "../../../rules/items/stock.ts";
import { VARIETIES, type Variety } from "../../../rules/world/land/feature-tables.ts";
import { MAX_NOTE_LENGTH } from "../../../rules/world/notes.ts";
import { commandButton, type Button } from "../../base/buttons.ts";
import { choicesOf, type FieldValue } from "../../base/field-value.ts";
import { addJobButton, addRumorButton } from "../../jobs/gm-buttons.ts";
import { rollButton } from "../../people/buttons.ts";
import { perform } from "../../perform.ts";
import { featureWords } from "../../world/feature-words.ts";
import { featureIcon } from "../../world/icons.ts";
import type { AtlasContext } from "../context.ts";

const TERMS: Record<FeatureKind, string> = {
  weird: "weird",
  resource: "good",
  wildlife: "wildlife",
  settlement: "size",
  lair: "dweller",
};

function additions(chosen: string) {
  return FEATURE_KINDS.map((kind) => ({
    label: t(`Atlas.Edit.kind.${kind}`),
    options: VARIETIES[kind].map((variety) => ({
      value: `${kind} ${variety}`,
      chosen: `${kind} ${variety}` === chosen,
      label: variety === "empty" ? t("Feature.emptyLair") : t(`Term.${TERMS[kind]}.${variety}`),
    })),
  }));
}

/** Those of a feature's facts that the GM can overrule. */
function factsOf(feature: Feature, { campaign }: AtlasContext) {
  if (feature.kind === "resource")
    return { count: { value: feature.left, min: 0, label: t("Atlas.Edit.left") } };
  if (feature.kind === "wildlife") return { gone: { checked: feature.state === "gone" } };
  if (feature.kind === "lair" && feature.dweller) {
    const count = feature.dweller !== "troll" && {
      value: feature.occupants,
      min: 1,
      label: t("Atlas.Edit.occupants"),
    };
    return { count, gone: { checked: feature.state !== "held" } };
  }
  if (feature.kind !== "weird" || feature.weird !== "megalith") return {};
  const runes = catalogOf(campaign).filter(({ type }) => type === "rune");
  return {
    unread: !feature.rune,
    runes: runes.map(({ slug, name }) => ({
      value: slug,
      label: name || itemName(slug),
      chosen: slug === feature.rune,
    })),
  };
}

function pursuitButtons({ campaign }: AtlasContext): Button[] {
  const journey = journeyIn(campaign);
  return [
    commandButton(t("Atlas.Edit.encounter"), "rollEncounter", {}),
    ...PURSUERS.map((kind) => commandButton(t(`Atlas.Edit.send.${kind}`), "sendPursuers", { kind })),
    ...journey.pursuers.filter(isPrivate).map(({ id, kind, count }) =>
      commandButton(t("Atlas.Edit.show", { band: t(`Atlas.Band.${kind}`, { count }) }), "showPursuers", {
        id,
      }),
    ),
    ...journey.pursuers.map(({ id, kind, count }) =>
      commandButton(t("Atlas.Edit.callOff", { band: t(`Atlas.Band.${kind}`, { count }) }), "endPursuit", {
        id,
      }),
    ),
  ];
}

/** The GM's tools for the selected hex and the land round it. */
export class Editor {
  addition = "settlement village";
  radius = 3;
  seed = Math.ceil(Math.random() * 9999);

  view(context: AtlasContext) {
    const { campaign, selected: at } = context;
    const stored = hexAt(campaign.atlas, at);
    const hex = stored && shownHex(campaign, stored);
    const { radius, seed } = this;
    const around = (sight: Sight): Button => ({
      label: t(`Atlas.Edit.around.${sight}`),
      press: () => perform("setSight", { at: hexesAround(at, this.radius), sight }),
    });
    const roll = {
      label: t("Atlas.Edit.rollRegion"),
      press: () => perform("rollRegion", { seed: this.seed, radius: this.radius, center: at }),
    };
    const files = {
      label: t("RegionFile.open"),
      press: async () => (await import("../../regions/files.ts")).offerRegionFiles(),
    };
    const mayPlace = journeyIn(campaign).at && !isSameHex(at, journeyIn(campaign).at);
    return {
      hex,
      terrains: choicesOf("Term.terrain", TERRAINS, hex?.terrain),
      features: hex?.features.map((feature, index) => ({
        title: featureWords(feature).title,
        icon: featureIcon(feature),
        field: Object.values(choiceOf(stored ?? hex, index)).join("."),
        remove: commandButton(t("Atlas.Edit.remove"), "removeFeature", {
          at,
          ...choiceOf(stored ?? hex, index),
        }),
        ...factsOf(feature, context),
      })),
      additions: additions(this.addition),
      add: { label: t("Atlas.Edit.add"), press: () => this.#add(at) },
      mostCount: MAX_COMBATANTS,
      tools: [
        commandButton(t(hex?.filled ? "Atlas.Edit.reroll" : "Atlas.Edit.roll"), "rerollHex", { at }),
        ...(mayPlace ? [commandButton(t("Atlas.Edit.placeParty"), "placeParty", { at })] : []),
      ],
      work: [addJobButton({ at }), addRumorButton({ at }), rollButton(homeAt(campaign, { at }))],
      region: {
        radius,
        seed,
        limit: MAX_RADIUS,
        buttons: [roll, around("explored"), around("hidden"), files],
      },
      pursuit: pursuitButtons(context),
    };
  }

  /** A field is named for the fact that it sets, and a feature's also for its `FeatureChoice`. */
  async set(at: Coord, name: string, value: FieldValue, was: string): Promise<boolean> {
    const [fact = "", feature, among] = name.split(".");
    if (["addition", "radius", "seed"].includes(fact)) {
      Object.assign(this, { [fact]: value });
      return true;
    }
    const limit = fact === "name" ? MAX_NAME_LENGTH : MAX_NOTE_LENGTH;
    if (String(value).length > limit) {
      notify(t("Atlas.Edit.tooLong", { limit }));
      return false;
    }
    if (feature)
      return (await perform("editFeature", { at, feature: Number(feature), among, [fact]: value })).ok;
    return (await perform("editHex", { at, was, [fact]: value })).ok;
  }

  #add(at: Coord): Promise<unknown> {
    const [kind, variety] = this.addition.split(" ") as [FeatureKind, Variety];
    return perform("addFeature", { at, kind, variety });
  }
}
