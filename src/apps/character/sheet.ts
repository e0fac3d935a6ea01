import { omit } from "es-toolkit";
import { readCharacter } from "../../commands/stores/characters.ts";
import type { SwordActor } from "../../documents/actor.ts";
import type { Character } from "../../rules/campaign/character.ts";
import type { FieldValue } from "../base/field-value.ts";
import { template } from "../base/handlebars.ts";
import { CarrierSheet } from "../items/carrier-sheet.ts";
import { correctLine } from "../ledger/actions.ts";
import { perform } from "../perform.ts";
import { dragSkill } from "./hotbar.ts";
import { openTestOptions } from "./open.ts";
import { SHEET_ACTIONS, skillAt } from "./sheet-actions.ts";

export class CharacterSheet extends CarrierSheet<Character> {
  static override DEFAULT_OPTIONS = {
    classes: ["cs-character"],
    position: { width: 780, height: 730 },
    actions: SHEET_ACTIONS,
  };

  static override PARTS = {
    header: { template: template("character/header") },
    tabs: { template: template("character/tabs") },
    skills: { template: template("character/skills"), scrollable: [".cs-skills", ".cs-slots"] },
    ledger: { template: template("character/ledger"), scrollable: [".cs-book", ".cs-accounts"] },
    ambition: { template: template("character/ambition"), scrollable: [""] },
    notes: { template: template("character/notes"), scrollable: [""] },
    // Last, so that a notice never moves a skill from under the pointer.
    notices: { template: template("character/notices") },
  };

  static override TABS = {
    primary: {
      tabs: [
        { id: "skills", icon: "compass" },
        { id: "ledger", icon: "open-book" },
        { id: "ambition", icon: "flying-flag" },
        { id: "notes", icon: "quill-ink" },
      ],
      initial: "skills",
      labelPrefix: "CS.Sheet.tab",
    },
  };

  declare readonly document: SwordActor<"character">;

  /** How much of the ledger is drawn. */
  pages = 1;

  override holder(campaign = this.campaign()): Character {
    const known = this.document.pack ? undefined : campaign.characters[this.document.ref];
    return known ?? readCharacter(this.document);
  }

  /** Brings the skills into view, ready for points to be spent. */
  async showRanks(): Promise<void> {
    this.editing = true;
    await this.render({ force: true });
    this.changeTab("skills", "primary");
    this.element.querySelector<HTMLElement>('[data-key^="raise-"]')?.focus();
  }

  protected override async view(): Promise<object> {
    const notes = await this.enrich(this.document.system.notes);
    if (this.document.limited) return { notes };
    const { characterView } = await import("./view.ts");
    const campaign = this.campaign();
    const character = this.holder(campaign);
    const view = characterView(campaign, character, this.pages);
    if (!view.ambition && this.tabGroups.primary === "ambition") this.tabGroups.primary = "skills";
    return { ...view, notes, tabs: omit(this._prepareTabs("primary"), view.ambition ? [] : ["ambition"]) };
  }

  protected override async onField(name: string, value: FieldValue): Promise<boolean> {
    if (name.startsWith("ambition."))
      return (await import("../ambitions/actions.ts")).saveAmbitionField(this.document.ref, name, value);
    if (name === "system.fate" && !this.document.pack)
      return (await perform("setFate", { who: this.document.ref, fate: String(value) })).ok;
    return name.startsWith("line.") ? correctLine(this.holder(), name, value) : super.onField(name, value);
  }

  protected override listen(element: HTMLElement): void {
    super.listen(element);
    const who = this.document.ref;
    element.addEventListener("dragstart", (event) => {
      const skill = skillAt(event.target);
      if (skill) dragSkill(event, { who, skill });
    });
    element.addEventListener("contextmenu", (event) => {
      const skill = skillAt(event.target);
      if (!skill || !this.isEditable) return;
      event.preventDefault();
      void openTestOptions(who, skill);
    });
  }

  protected override async receiveItem(item: string, target: EventTarget | null): Promise<void> {
    if (skillAt(target) && this.isEditable) await this.dropOwnItem(item, target);
  }

  /** An item dropped on a skill becomes its equipment, wherever it came from. */
  protected override dropOwnItem(item: string, target: EventTarget | null): Promise<unknown> {
    const skill = skillAt(target);
    return skill
      ? perform("equipSkill", { who: this.document.ref, skill, item })
      : super.dropOwnItem(item, target);
  }
}
