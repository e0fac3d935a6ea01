import { range } from "es-toolkit";
import { knownCampaign } from "../../commands/known.ts";
import { actorFor } from "../../documents/actor.ts";
import { numeral, t } from "../../platform/words.ts";
import { SKILLS, type Skill } from "../../rules/campaign/skills.ts";
import { oddsOf } from "../../rules/character/skill-test.ts";
import type { Id } from "../../rules/core/actor.ts";
import { MOST_CHANCES, MOST_MODIFIER, SOURCES, type Modifier } from "../../rules/house-points/overlap.ts";
import { commandButton } from "../base/buttons.ts";
import { choicesOf, type FieldValue } from "../base/field-value.ts";
import { template } from "../base/handlebars.ts";
import { SwordWindow } from "../base/window.ts";
import { noChanceNote } from "../no-chance.ts";
import { pinToHotbar } from "./hotbar.ts";

const numbers = (from: number, to: number, signed = false) =>
  range(from, to + 1).map((value) => ({ value, label: numeral(value, signed) }));

/** A skill test with more to it than one click: modifiers, second chances, help. */
export class TestOptions extends SwordWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["cs-test-options"],
    position: { width: 380 },
    actions: { addModifier: TestOptions.#addModifier, pin: TestOptions.#pin },
  };

  static override PARTS = { body: { template: template("character/test-options") } };

  test = {
    who: "" as Id,
    skill: "bribe" as Skill,
    toPass: 0,
    toFail: 0,
    modifiers: [{ source: "position", amount: 0 }] as Modifier[],
  };

  override get title(): string {
    return t("Options.title", { name: actorFor(this.test.who)?.name ?? "" });
  }

  static #addModifier(this: TestOptions): void {
    this.test.modifiers.push({ source: "item", amount: 1 });
    void this.render();
  }

  static #pin(this: TestOptions): void {
    const { who, skill } = this.test;
    void pinToHotbar({ who, skill });
  }

  protected override view(): object {
    const { test } = this;
    const campaign = knownCampaign([test.who]);
    const character = campaign.characters[test.who];
    const pips = character ? oddsOf(campaign, character, test.skill, test.modifiers).pips : 0;
    const note = character && noChanceNote(campaign, character, test.skill, test.modifiers);
    return {
      test,
      about: t(`SkillHint.${test.skill}`),
      settings: campaign.settings,
      roll: commandButton(t("Options.roll", { pips }), "useSkill", test, { solid: true, key: "roll", note }),
      askHelp:
        campaign.settings.assistance &&
        commandButton(t("Help.ask"), "askForHelp", { who: test.who, task: test.skill }),
      skills: choicesOf("Term.skill", SKILLS),
      sources: choicesOf("Options.source", SOURCES),
      amounts: numbers(-MOST_MODIFIER, MOST_MODIFIER, true),
      chances: numbers(0, MOST_CHANCES),
    };
  }

  protected override onField(name: string, value: FieldValue): void {
    foundry.utils.setProperty(this.test, name, /skill|source/.test(name) ? value : Number(value));
    void this.render();
  }
}
