import { readCharacter } from "../../commands/stores/characters.ts";
import type { SwordActor } from "../../documents/actor.ts";
import { itemName, numeral, t } from "../../platform/words.ts";
import type { Character } from "../../rules/character/character.ts";
import { pointsLeft } from "../../rules/character/points.ts";
import type { Skill } from "../../rules/character/skills.ts";
import { ledgerOf } from "../../rules/debt/ledger.ts";
import { statementOf } from "../../rules/debt/statement.ts";
import { freeSlots, takesSlot } from "../../rules/items/slots.ts";
import { choose } from "../base/ask.ts";
import { template } from "../base/window.ts";
import { CarrierSheet } from "../items/carrier-sheet.ts";
import { perform } from "../perform.ts";
import { debtView, pathView } from "./header-view.ts";
import { skillsView } from "./skills-view.ts";

const LATEST_LINES = 5;

function skillAt(target: Element): Skill | undefined {
  return target.closest<HTMLElement>("[data-skill]")?.dataset.skill as Skill | undefined;
}

export class CharacterSheet extends CarrierSheet<Character> {
  static override DEFAULT_OPTIONS = {
    classes: ["cs-character"],
    position: { width: 780, height: 730 },
    actions: { pickEquipment: CharacterSheet.#pickEquipment },
  };

  static override PARTS = {
    header: { template: template("character/header") },
    tabs: { template: template("character/tabs") },
    skills: { template: template("character/skills"), scrollable: [".cs-skills", ".cs-slots"] },
    notes: { template: template("character/notes"), scrollable: [""] },
  };

  static override TABS = {
    primary: {
      tabs: [
        { id: "skills", icon: "compass" },
        { id: "notes", icon: "quill-ink" },
      ],
      initial: "skills",
      labelPrefix: "CS.Sheet.tab",
    },
  };

  declare readonly document: SwordActor<"character">;

  static async #pickEquipment(
    this: CharacterSheet,
    _event: PointerEvent,
    target: HTMLElement,
  ): Promise<void> {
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
  }

  protected override holder(): Character {
    return readCharacter(this.document);
  }

  protected override async view(): Promise<object> {
    const notes = await this.enrich(this.document.system.notes);
    if (this.document.limited) return { notes };
    const [campaign, character] = [this.campaign(), this.holder()];
    const statement = statementOf(ledgerOf(campaign, character));
    const path = pathView(campaign, character);
    const free = freeSlots(character);
    return {
      notes,
      character,
      path,
      next: path.find(({ next }) => next)?.name,
      debt: debtView(campaign, character, statement),
      tabs: this._prepareTabs("primary"),
      points: Math.max(0, pointsLeft(character)),
      groups: skillsView(campaign, character),
      latest: statement.slice(-LATEST_LINES).map(({ line }) => ({
        day: line.day,
        text: t(`Ledger.${line.reason}`, { count: line.count, subject: itemName(line.subject ?? "") }),
        amount: numeral(line.amount, true),
        owed: line.amount > 0,
      })),
      slots: {
        rows: this.slotRows(character, campaign),
        used: character.slots - free,
        free: Math.max(0, free),
        over: Math.max(0, -free),
      },
    };
  }

  /** An item dropped on a skill becomes its equipment. */
  protected override dropOwnItem(item: string, target: Element): Promise<unknown> {
    const skill = skillAt(target);
    return skill
      ? perform("equipSkill", { who: this.document.ref, skill, item })
      : super.dropOwnItem(item, target);
  }
}
