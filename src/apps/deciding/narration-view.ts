import { isEqual, uniq } from "es-toolkit";
import { readTables } from "../../commands/stores/tables.ts";
import { dotted, listed, t } from "../../platform/words.ts";
import { applyRule } from "../../rules/apply-rule.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { journeyIn } from "../../rules/campaign/journey.ts";
import { hexAt, requireHere } from "../../rules/campaign/map/atlas.ts";
import { shownHex } from "../../rules/campaign/map/sites.ts";
import type { Narration } from "../../rules/campaign/narration.ts";
import { seededDice } from "../../rules/core/dice.ts";
import { showNarration } from "../../rules/deciding/narrating.ts";
import { ENCOUNTER_ON } from "../../rules/world/travel/arrival.ts";
import { isEscorted } from "../../rules/world/travel/escorts.ts";
import { openAtlas } from "../atlas/open.ts";
import type { Button } from "../base/buttons.ts";
import { tellWatchers } from "../base/campaign-watch.ts";
import { lookAt } from "../party/looking.ts";
import { countedText } from "../places/words.ts";
import { encounterWords } from "../world/encounter-buttons.ts";
import { featureWords } from "../world/feature-words.ts";
import { performFor } from "./buttons.ts";
import type { Decision } from "./view.ts";

let tables: Campaign["tables"] = {};

/** The GM's tables, as last fetched. If they have changed since, whatever shows them is drawn again. */
function tablesOf(campaign: Campaign): Campaign["tables"] {
  void readTables(campaign).then((fetched) => {
    if (isEqual(fetched, tables)) return;
    tables = fetched;
    tellWatchers();
  });
  return tables;
}

/** What the party will find, by playing its arrival on a copy. */
function preview(campaign: Campaign, { to, scout }: Narration): Pick<Decision, "text" | "detail"> {
  const means = { dice: seededDice(0), overruled: true, newId: () => foundry.utils.randomID() };
  const outcome = applyRule({ ...campaign, tables: tablesOf(campaign) }, showNarration, {}, means);
  if (outcome.refused) return { text: t("Narration.preparing"), detail: "" };
  const after = outcome.campaign;
  const { name, terrain, features } = shownHex(
    after,
    (scout && hexAt(after.atlas, to)) || requireHere(after),
  );
  const things = uniq([name, ...features.map((feature) => featureWords(feature).title)]);
  const met = (scout ? [] : journeyIn(after).encounters)
    .map((encounter) => encounterWords(after, encounter))
    .map(({ title, detail }) => `${title}: ${detail}`);
  const drawn = outcome.events.flatMap((event) => {
    if (event.type === "hexScouted")
      return event.foes.length > 0 ? t("Place.heldBy", { foes: listed(event.foes.map(countedText)) }) : [];
    if (event.type === "tablePersonMet") return event.name;
    return event.type === "tableSaid" ? [event.name, event.text].filter(Boolean).join(": ") : [];
  });
  return {
    text: t("Narration.onlyYou", { what: dotted(t(`Term.terrain.${terrain}`), ...things) }),
    detail: [...met, ...drawn].join(" ") || t("Narration.nobody"),
  };
}

function gmButtons(campaign: Campaign, { to, night, scout, die }: Narration): Button[] {
  const { party } = campaign.focus;
  const meets = die >= ENCOUNTER_ON;
  const button = (name: string, press: Button["press"]): Button => ({
    label: t(`Narration.${name}`),
    key: [name, party].join(),
    press,
  });
  const change = (name: string, encounter: boolean): Button => ({
    ...button(name, () => performFor(campaign, "changeNarration", { encounter })),
    key: ["meets", encounter, party].join(),
  });
  const changes = meets ? [change("another", true), change("none", false)] : [change("add", true)];
  const seeHex = () => {
    lookAt(party);
    return openAtlas({ at: to });
  };
  return [
    button("seeHex", seeHex),
    ...(scout || (!night && isEscorted(campaign)) ? [] : changes),
    { ...button("show", () => performFor(campaign, "showNarration", {})), solid: true },
  ];
}

/** The step that waits for the GM, if the party in focus has one. */
export function narrationView(campaign: Campaign): Decision[] {
  const { narration } = journeyIn(campaign);
  if (!narration) return [];
  const id = [campaign.focus.party, campaign.day, narration.to.q, narration.to.r].join();
  if (game.user.isGM)
    return [{ id, secret: true, ...preview(campaign, narration), buttons: gmButtons(campaign, narration) }];
  return [{ id, text: t("Narration.preparing"), detail: t("Narration.soon"), buttons: [] }];
}
