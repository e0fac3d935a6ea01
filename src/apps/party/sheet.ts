import { knownCampaign } from "../../commands/known.ts";
import { isOnlyProposed } from "../../commands/send.ts";
import { readParty } from "../../commands/stores/party.ts";
import type { SwordActor } from "../../documents/actor.ts";
import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import { journeyIn } from "../../rules/campaign/journey.ts";
import { membersOf, SOLO_PARTY, type Party } from "../../rules/campaign/party.ts";
import { SKILLS, type Skill } from "../../rules/campaign/skills.ts";
import type { Id } from "../../rules/core/actor.ts";
import { openAtlas } from "../atlas/open.ts";
import { choicesOf, type FieldValue } from "../base/field-value.ts";
import { template } from "../base/handlebars.ts";
import { openSheet } from "../base/open.ts";
import { SwordActorSheet } from "../base/sheet.ts";
import { makeRandom } from "../builder/newcomers.ts";
import { openAdvance, openBuilder } from "../character/open.ts";
import { openChronicle } from "../chronicle/open.ts";
import { submitEntry } from "../ledger/actions.ts";
import { perform } from "../perform.ts";
import { changeDay } from "./calendar.ts";
import { lookOnUse } from "./looking.ts";
import { submitQuestion } from "./oracle.ts";

export class PartySheet extends SwordActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["cs-party"],
    position: { width: 740, height: 680 },
    actions: {
      openMember: (_event: PointerEvent, { dataset }: HTMLElement) => openSheet(dataset.memberId ?? ""),
      advance: (_event: PointerEvent, { dataset }: HTMLElement) => openAdvance(dataset.memberId ?? ""),
      build: openBuilder,
      solo: () => makeRandom(SOLO_PARTY),
      atlas: () => openAtlas(),
      chronicle: openChronicle,

      enter: (event: PointerEvent, button: HTMLElement) =>
        submitEntry(button, (entry) => perform("splitEntry", entry)),
      toArms: PartySheet.#toArms,
      request: PartySheet.#request,
      ask: submitQuestion,
      showEarlier: PartySheet.#showEarlier,
    },
  };

  static override PARTS = {
    header: { template: template("party/header") },
    encounters: { template: template("party/encounters") },
    tabs: { template: template("party/tabs") },
    members: { template: template("party/members"), scrollable: [""] },
    jobs: { template: template("party/jobs"), scrollable: [""] },
    skills: { template: template("party/skills"), scrollable: [""] },
    oracle: { template: template("party/oracle"), scrollable: [""] },
    notes: { template: template("character/notes"), scrollable: [""] },
    foot: { template: template("sheet-foot") },
  };

  static override TABS = {
    primary: {
      tabs: [
        { id: "members", icon: "three-friends" },
        { id: "jobs", icon: "tied-scroll" },
        { id: "skills", icon: "compass" },
        { id: "oracle", icon: "crystal-ball" },
        { id: "notes", icon: "quill-ink" },
      ],
      initial: "members",
      labelPrefix: "CS.Party.tab",
    },
  };

  declare readonly document: SwordActor<"party">;

  #pages = 1;

  /** The test that the GM is about to ask for. With no names ticked off, it is asked of everyone. */
  #asking: { skill: Skill; among?: Id[] } = { skill: "hide" };

  /** The sheet would hide the battlefield and the tracker. */
  static async #toArms(this: PartySheet): Promise<void> {
    const result = await perform("fieldParty", {});
    if (result.ok && !isOnlyProposed(result)) await this.close();
  }

  static async #request(this: PartySheet): Promise<void> {
    const { skill, among } = this.#asking;
    const members = membersOf(knownCampaign([this.document.ref])).map(({ id }) => id);
    const present = members.filter((who) => among?.includes(who) ?? true);
    if (present.length === 0) return notify(t("Request.nobody"));
    await this.once(() => perform("requestTest", { skill, among: present }));
  }

  static #showEarlier(this: PartySheet): void {
    this.#pages += 1;
    void this.render();
  }

  focusOracle(): void {
    if (this.document.limited) return;
    this.changeTab("oracle", "primary");
    this.element.querySelector<HTMLElement>('[name="question"]')?.focus();
  }

  protected override async view(): Promise<object> {
    const notes = await this.enrich(this.document.system.notes);
    if (this.document.limited) return { notes };
    const [{ onwardSteps, partyView }, { partyButtons }, { jobsListView }, { partyPeopleView }] =
      await Promise.all([
        import("./view.ts"),
        import("./parties-view.ts"),
        import("../jobs/list-view.ts"),
        import("../people/list-view.ts"),
      ]);
    const campaign = knownCampaign([this.document.ref]);
    const { extortions } = journeyIn(campaign);
    const party = (!this.document.pack && campaign.parties[this.document.ref]) || readParty(this.document);
    const view = partyView(campaign, party, this.#pages);
    const show = ({ id }: Party) => id !== party.id && this.close().then(() => openSheet(id));
    const { skill, among } = this.#asking;
    const asking = {
      skill,
      skills: choicesOf("Term.skill", SKILLS),
      members: view.members.map(({ id, name }) => ({ id, name, asked: among?.includes(id) ?? true })),
    };
    return {
      ...view,
      parties: partyButtons(campaign, show),
      people: !this.document.pack && partyPeopleView(campaign, game.user.isGM),
      jobs: !this.document.pack && jobsListView(campaign, { isGM: game.user.isGM }),
      notes,
      asking,
      extortions,
      onward: onwardSteps(campaign, () => this.close()),
      live: !this.document.pack,
      tabs: this._prepareTabs("primary"),
    };
  }

  protected override listen(element: HTMLElement): void {
    element.dataset.party = this.document.pack ? "" : this.document.ref;
    // For a sheet in a window of its own, which the main window does not hear.
    lookOnUse(element);
  }

  protected override async onField(name: string, value: FieldValue): Promise<boolean> {
    if (name === "day") return changeDay(Number(value));
    if (name === "agentsOn") return (await perform("setAgentsDay", { day: Number(value) })).ok;
    if (name === "extortions") return (await perform("setExtortions", { count: Number(value) })).ok;
    if (!name.startsWith("asking.")) return super.onField(name, value);
    return foundry.utils.setProperty(this.#asking, name.slice("asking.".length), value) || true;
  }

  protected async _onDropActor(_event: DragEvent, actor: SwordActor): Promise<void> {
    if (actor.type === "person" && !actor.pack)
      await perform("takePerson", { person: actor.ref, party: this.document.ref });
    else if (actor.type !== "character" || actor.pack) notify(t("Party.onlyCharacters"));
    else await perform("joinParty", { who: actor.ref, party: this.document.ref });
  }

  protected _onDropItem(): void {
    notify(t("Party.noItems"));
  }
}
