import { knownCampaign } from "../../../commands/known.ts";
import { eventIn } from "../../../commands/send.ts";
import { liveDice } from "../../../platform/live-dice.ts";
import { t } from "../../../platform/words.ts";
import type { Campaign } from "../../../rules/campaign/campaign.ts";
import { distanceBetween, ringAround } from "../../../rules/campaign/map/geometry.ts";
import type { Rumor } from "../../../rules/campaign/rumor.ts";
import { pickOne } from "../../../rules/core/dice.ts";
import { targetOf } from "../../../rules/jobs/rumors.ts";
import { placeAt } from "../../../rules/jobs/whereabouts.ts";
import { MAX_NOTE_LENGTH } from "../../../rules/world/notes.ts";
import { choicesOf } from "../../base/field-value.ts";
import { template } from "../../base/handlebars.ts";
import { perform } from "../../perform.ts";
import { inWords } from "../words.ts";
import {
  coordFrom,
  knownPlaces,
  personChoices,
  placeChoices,
  placeOrderFrom,
  valueOfPlace,
} from "./choices.ts";
import { Editor, type Values } from "./window.ts";

/** A true rumor's pin is as many hexes off as its place in this list. */
const TRUTHS = ["exact", "oneOff", "twoOff", "false"] as const;

function truthOf({ truth, pin }: Rumor): string {
  if (!truth?.isTrue) return "false";
  return TRUTHS[pin && truth.at ? distanceBetween(pin, truth.at) : 0] ?? "exact";
}

function pointingFrom({ settlements }: Campaign, { place, truth }: Values) {
  const at = settlements[String(place)]?.hex ?? coordFrom(String(place));
  const isTrue = truth !== "false";
  const off = isTrue ? TRUTHS.findIndex((each) => each === truth) : 0;
  return { at, isTrue, pin: at && pickOne(liveDice, ringAround(at, off)) };
}

export class RumorEditor extends Editor {
  static override DEFAULT_OPTIONS = { window: { title: "CS.Rumors.one" } };

  static override PARTS = { form: { template: template("jobs/rumor-editor"), scrollable: [".cs-job-form"] } };

  #rumorIn({ rumors }: Campaign): Rumor | undefined {
    return typeof this.subject === "string" ? rumors[this.subject] : undefined;
  }

  #targetIn(campaign: Campaign) {
    const rumor = this.#rumorIn(campaign);
    const at = rumor ? targetOf(rumor) : typeof this.subject === "string" ? null : this.subject.at;
    return placeAt(campaign, { at: at ?? null });
  }

  protected savedValues(campaign: Campaign): Values {
    const rumor = this.#rumorIn(campaign);
    const place = valueOfPlace(campaign, this.#targetIn(campaign));
    if (!rumor) return { text: "", place, truth: "exact", teller: "" };
    const teller = campaign.people[rumor.person]?.id ?? valueOfPlace(campaign, rumor.source);
    return { text: inWords(rumor.text), place, truth: truthOf(rumor), teller };
  }

  /** If its rumor has been deleted meanwhile, it makes a new one. */
  #save(isTold: boolean): Promise<void> {
    return this.sendForm(async (values, isChanged) => {
      const campaign = knownCampaign();
      const [rumor, text, teller] = [this.#rumorIn(campaign), String(values.text), String(values.teller)];
      const person = campaign.people[teller]?.id ?? null;
      const telling = { person, source: person ? null : placeOrderFrom(campaign, teller) };
      const pointing = pointingFrom(campaign, values);
      // A pin that moved would tell players that something had changed.
      const repointing = pointing.isTrue || isChanged("place") ? pointing : { isTrue: false };
      const result = await (rumor
        ? perform("editRumor", {
            rumor: rumor.id,
            ...(isChanged("text") && { text }),
            ...(isChanged("place", "truth") && repointing),
            ...(isChanged("teller") && telling),
          })
        : perform("addRumor", { text, ...pointing, ...telling }));
      if (!result.ok) return false;
      const id = rumor?.id ?? eventIn(result, "rumorAdded")?.rumor;
      if (id && isTold) await perform("tellRumor", { rumor: id });
      return true;
    });
  }

  protected override view(): object {
    const campaign = knownCampaign();
    const [rumor, values] = [this.#rumorIn(campaign), this.savedValues(campaign)];
    const places = knownPlaces(campaign, [this.#targetIn(campaign), rumor?.source ?? null]);
    const isHidden = !rumor || rumor.state === "hidden";
    return {
      values,
      limit: MAX_NOTE_LENGTH,
      targets: placeChoices(
        campaign,
        places.filter(({ at }) => at),
        values.place,
      ),
      truths: choicesOf("RumorEditor.truth", TRUTHS, values.truth),
      places: placeChoices(campaign, places, values.teller),
      people: personChoices(campaign, values.teller),
      save: {
        label: t(isHidden ? "JobEditor.saveHidden" : "JobEditor.save"),
        solid: true,
        press: () => this.#save(false),
      },
      tell: isHidden && { label: t("RumorEditor.saveAndTell"), press: () => this.#save(true) },
    };
  }
}
