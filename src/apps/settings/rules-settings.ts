import { rulingUuid } from "../../data/compendia.ts";
import { ruleSettings } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import { keysOf } from "../../rules/core/records.ts";
import { DECIDERS, HOUSE_RULES, OPTIONAL_RULINGS, type RuleSetting } from "../../rules/core/settings.ts";
import { choicesOf, type FieldValue } from "../base/field-value.ts";
import { template } from "../base/handlebars.ts";
import { SwordWindow } from "../base/window.ts";

type Switch = RuleSetting | "narrateFirst";

/** The one page for how a table plays: who decides, and every optional ruling and house rule. A tick takes effect at once. */
export class RulesSettings extends SwordWindow {
  static override DEFAULT_OPTIONS = {
    id: "curved-sword-rules-settings",
    classes: ["cs-settings"],
    window: { title: "CS.Settings.title" },
    position: { width: 620 },
  };

  static override PARTS = { rules: { template: template("settings/rules"), scrollable: [""] } };

  protected override view(): object {
    const settings = ruleSettings();
    const row = (key: Switch) => ({
      key,
      on: settings[key],
      name: t(`Setting.${key}.name`),
      hint: t(`Setting.${key}.hint`),
    });
    const rulings = keysOf(OPTIONAL_RULINGS).map((key) => {
      const number = OPTIONAL_RULINGS[key];
      return { ...row(key), link: { uuid: rulingUuid(number), label: t("Settings.ruling", { number }) } };
    });
    return {
      deciders: choicesOf("Setting.decider", DECIDERS, settings.decider),
      sections: [
        { title: t("Settings.table"), decides: true, rows: [row("narrateFirst"), row("livingWorld")] },
        { title: t("Settings.rulings"), about: t("Settings.aboutRulings"), rows: rulings },
        { title: t("Settings.houseRules"), about: t("Settings.aboutHouseRules"), rows: HOUSE_RULES.map(row) },
      ],
    };
  }

  protected override onField(name: string, value: FieldValue): Promise<unknown> {
    const saved =
      name === "decider"
        ? game.settings.set(SYSTEM_ID, name, String(value))
        : game.settings.set(SYSTEM_ID, name as Switch, value === true);
    return saved.then(() => true);
  }
}
