import { pickBy, sortBy } from "es-toolkit";
import { knownCampaign } from "../../../commands/known.ts";
import { eventIn } from "../../../commands/send.ts";
import { specOf } from "../../../commands/stores/items.ts";
import { SwordItem } from "../../../documents/item.ts";
import { notify } from "../../../platform/notify.ts";
import { itemName, t } from "../../../platform/words.ts";
import type { Campaign } from "../../../rules/campaign/campaign.ts";
import { GOAL_KINDS, MAX_JOB_DAYS, MAX_JOB_PARTS, type Job } from "../../../rules/campaign/job.ts";
import { GOODS } from "../../../rules/campaign/map/terrain.ts";
import { MAX_NAME_LENGTH } from "../../../rules/core/actor.ts";
import { takesSlot } from "../../../rules/items/slots.ts";
import { catalogOf, findItem } from "../../../rules/items/stock.ts";
import { isGone, patronOf, placeAt } from "../../../rules/jobs/whereabouts.ts";
import { MAX_NOTE_LENGTH } from "../../../rules/world/notes.ts";
import { droppedUuid } from "../../base/dom.ts";
import { choicesOf } from "../../base/field-value.ts";
import { template } from "../../base/handlebars.ts";
import { perform } from "../../perform.ts";
import { knownPlaces, OTHER, personChoices, placeChoices } from "./choices.ts";
import { GOAL_FIELDS, jobOrderFrom, jobValues, newJobValues } from "./job-form.ts";
import { Editor, type Values } from "./window.ts";

/** The fields that each of a job's terms is made from, where that is not the one of its own name. */
const FIELDS_OF: Record<string, string[]> = {
  patron: ["patron", "patronName", "home"],
  place: ["place", "placeName"],
  goal: GOAL_FIELDS,
};

function areStepsSound({ kind, steps }: Values): boolean {
  const lines = String(steps)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const fit = lines.length <= MAX_JOB_PARTS && lines.every(({ length }) => length <= MAX_NAME_LENGTH);
  if (kind === "steps" && !fit)
    notify(t("JobEditor.tooManySteps", { limit: MAX_JOB_PARTS, length: MAX_NAME_LENGTH }));
  return kind !== "steps" || fit;
}

/** The slug of a dragged item. One from a compendium that the world lacks is brought in once, under its own id. */
async function rewardIn(uuid: string): Promise<string | undefined> {
  const found = await fromUuid(uuid);
  if (!found) return void notify(t("Refusal.droppedGone"));
  if (!(found instanceof SwordItem) || found.parent || found.type.includes(".") || !takesSlot(specOf(found)))
    return void notify(t("JobEditor.notAReward"));
  if (found.pack && findItem(knownCampaign(), found.slug)?.type === found.type) return found.slug;
  if (!game.items.has(found.id ?? ""))
    await Item.create({ ...found.toObject(), folder: null }, { keepId: true });
  const { homebrew, drafts } = knownCampaign();
  const own = [...Object.values(homebrew), ...Object.values(drafts)];
  return own.find(({ origin }) => origin === `Item.${found.id}`)?.slug;
}

export class JobEditor extends Editor {
  static override DEFAULT_OPTIONS = { window: { title: "CS.JobEditor.title" } };

  static override PARTS = { form: { template: template("jobs/job-editor"), scrollable: [".cs-job-form"] } };

  /** The slugs of the reward's items, once they have been changed. */
  #items: string[] | undefined;

  #jobIn({ jobs }: Campaign): Job | undefined {
    return typeof this.subject === "string" ? jobs[this.subject] : undefined;
  }

  #itemsIn(campaign: Campaign): string[] {
    return this.#items ?? this.#jobIn(campaign)?.reward.items.map(({ slug }) => slug) ?? [];
  }

  #setItems(items: string[]): void {
    if (items.length > MAX_JOB_PARTS) notify(t("JobEditor.tooManyItems", { limit: MAX_JOB_PARTS }));
    else this.#items = items;
    void this.render();
  }

  protected savedValues(campaign: Campaign): Values {
    const job = this.#jobIn(campaign);
    return job
      ? jobValues(campaign, job)
      : newJobValues(campaign, typeof this.subject === "string" ? {} : this.subject);
  }

  /** If its job has been deleted meanwhile, it makes a new one. */
  #save(isOffered: boolean): Promise<void> {
    return this.sendForm(async (values, isChanged) => {
      if (!areStepsSound(values)) return false;
      const campaign = knownCampaign();
      const job = this.#jobIn(campaign);
      const order = { ...jobOrderFrom(campaign, values), ...(this.#items && { items: this.#items }) };
      const lost = { patron: job && patronOf(campaign, job).gone, place: job && isGone(campaign, job.place) };
      const changes = pickBy(
        order,
        (_value, term) =>
          term === "items" ||
          isChanged(...(FIELDS_OF[term] ?? [term])) ||
          ((term === "patron" || term === "place") && !!lost[term]),
      );
      const result = await (job ? perform("editJob", { job: job.id, ...changes }) : perform("addJob", order));
      if (!result.ok) return false;
      const id = job?.id ?? eventIn(result, "jobAdded")?.job;
      if (id && isOffered) await perform("offerJob", { job: id });
      return true;
    });
  }

  protected override view(): object {
    const campaign = knownCampaign();
    const [job, values, items] = [this.#jobIn(campaign), this.savedValues(campaign), this.#itemsIn(campaign)];
    const selected =
      typeof this.subject === "string" ? null : placeAt(campaign, { at: this.subject.at ?? null });
    const places = knownPlaces(campaign, [job?.place ?? null, job?.patron.home ?? null, selected]);
    const nameOf = (slug: string): string =>
      (job?.reward.items.find((item) => item.slug === slug) ?? findItem(campaign, slug))?.name ||
      itemName(slug);
    const stock = [...catalogOf(campaign), ...Object.values(campaign.drafts)].filter(takesSlot);
    const isHidden = !job || job.state === "hidden";
    return {
      values,
      other: OTHER,
      limits: { name: MAX_NAME_LENGTH, text: MAX_NOTE_LENGTH, days: MAX_JOB_DAYS },
      isTaken: job?.state === "taken",
      patrons: personChoices(campaign, values.patron),
      escorts: personChoices(campaign, values.escort),
      homes: placeChoices(campaign, places, values.home),
      places: placeChoices(campaign, places, values.place),
      kinds: choicesOf("JobEditor.kind", GOAL_KINDS, values.kind),
      goods: choicesOf("Term.good", GOODS, values.good),
      stock: sortBy(
        stock.map(({ slug }) => ({ value: slug, label: nameOf(slug) })),
        ["label"],
      ),
      items: items.map((slug, place) => ({
        name: nameOf(slug),
        remove: {
          label: t("Action.remove"),
          title: t("Party.removeNamed", { name: nameOf(slug) }),
          press: () => this.#setItems(items.toSpliced(place, 1)),
        },
      })),
      save: {
        label: t(isHidden ? "JobEditor.saveHidden" : "JobEditor.save"),
        solid: !isHidden,
        press: () => this.#save(false),
      },
      offer: isHidden && { label: t("JobEditor.saveAndOffer"), solid: true, press: () => this.#save(true) },
    };
  }

  protected override listen(element: HTMLElement): void {
    const add = (slug: string): void => this.#setItems([...this.#itemsIn(knownCampaign()), slug]);
    element.addEventListener("change", ({ target }) => {
      const list = target as HTMLSelectElement;
      if ("addsItem" in list.dataset && list.value) add(list.value);
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      const uuid = droppedUuid(event);
      // Words that are dragged into a field stay words.
      if (!uuid) return;
      event.preventDefault();
      void rewardIn(uuid).then((slug) => slug && add(slug));
    });
  }
}
