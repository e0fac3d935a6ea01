import { t } from "../../platform/words.ts";
import type { Skill } from "../../rules/campaign/skills.ts";
import { takesSlot } from "../../rules/items/slots.ts";
import { choose } from "../base/ask.ts";
import { closest } from "../base/dom.ts";
import { submitEntry } from "../ledger/actions.ts";
import { perform } from "../perform.ts";
import { openAdvance, openTestOptions } from "./open.ts";
import type { CharacterSheet } from "./sheet.ts";

type Action = (this: CharacterSheet, event: PointerEvent, target: HTMLElement) => unknown;

export function skillAt(target: EventTarget | null): Skill | undefined {
  return closest(target, "[data-skill]")?.dataset.skill as Skill | undefined;
}

export const SHEET_ACTIONS: Record<string, Action> = {
  async pickEquipment(_event, target) {
    const skill = skillAt(target);
    if (!skill) return;
    const { id: who, items } = this.holder();
    const carried = items.filter(takesSlot).map(({ id, name }) => ({ value: id, label: name }));
    const question = t("Sheet.whichItem", { name: t(`Term.skill.${skill}`) });
    const item = await choose(t("Command.equipSkill"), question, [
      ...carried,
      { value: "", label: t("Sheet.noItem") },
    ]);
    if (item !== undefined) await perform("equipSkill", { who, skill, item: item || null });
  },

  testOptions() {
    return openTestOptions(this.document.ref);
  },

  advance() {
    return openAdvance(this.document.ref);
  },

  async fall() {
    await (await import("../aftermath/ask-fall.ts")).askFall(this.holder());
  },

  async buy() {
    await (await import("./item-tasks.ts")).buyArms(this.document.ref);
  },

  spendPoints() {
    return this.showRanks();
  },

  /** In edit mode every tile has Give and Drop. */
  makeRoom() {
    this.changeTab("skills", "primary");
    this.editing = true;
    return this.render();
  },

  enter(_event, button) {
    return submitEntry(button, (entry) => perform("addEntry", { who: this.document.ref, ...entry }));
  },

  showEarlier() {
    this.pages += 1;
    return this.render();
  },

  async exportLedger() {
    (await import("../ledger/csv.ts")).saveLedger(this.holder());
  },

  async takeOwnAmbition(_event, button) {
    await (await import("../ambitions/actions.ts")).takeOwnAmbition(this.document.ref, button);
  },

  async addAmbitionStep(_event, button) {
    await (await import("../ambitions/actions.ts")).addStep(this.document.ref, button);
  },

  async giveGem() {
    await (await import("./item-tasks.ts")).giveGem(this.document.ref);
  },
};
