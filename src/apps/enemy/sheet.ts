import { foeOf } from "../../commands/stores/foes.ts";
import type { SwordActor } from "../../documents/actor.ts";
import { t } from "../../platform/words.ts";
import type { Foe } from "../../rules/campaign/foe.ts";
import { kitsFor } from "../../rules/combat/arming.ts";
import type { FieldValue } from "../base/field-value.ts";
import { template } from "../base/handlebars.ts";
import { bringIn } from "../fight/dragging.ts";
import { CarrierSheet } from "../items/carrier-sheet.ts";
import { perform } from "../perform.ts";

export class EnemySheet extends CarrierSheet<Foe> {
  static override DEFAULT_OPTIONS = { classes: ["cs-enemy"], position: { width: 560, top: 40 } };

  static override PARTS = {
    header: { template: template("enemy/header") },
    body: { template: template("enemy/body"), scrollable: [""] },
    turn: { template: template("enemy/turn") },
  };

  declare readonly document: SwordActor<"enemy">;

  protected override holder(): Foe {
    return foeOf(this.document);
  }

  protected override async view(): Promise<object> {
    const { document } = this;
    const notes = await this.enrich(document.system.notes);
    if (document.limited) return { notes };
    const { armory, natureView } = await import("./view.ts");
    const { slotRows } = await import("../items/slot-view.ts");
    const { turnView } = await import("../fight/turn-view.ts");
    const [campaign, foe] = [this.campaign(), this.holder()];
    return {
      ...natureView(foe),
      rows: slotRows(foe, campaign),
      turn: turnView(campaign, foe.id),
      notes,
      foe,
      unarmed: kitsFor(foe).length > 0,
      armory: this.editing && !document.pack && armory(),
      addToFight: game.user.isGM &&
        this.isEditable &&
        !this.editing &&
        !document.token && { label: t("Enemy.addToFight"), solid: true, press: () => bringIn(document.uuid) },
    };
  }

  protected override async onField(name: string, value: FieldValue): Promise<boolean> {
    if (name === "armory")
      return (await perform("takeItem", { who: this.document.ref, uuid: String(value) })).ok;
    if (name !== "system.stamina.max" || !this.isEditable) return super.onField(name, value);
    // A foe that was whole stays whole.
    const [was, max] = [this.document._source.system.stamina, Number(value)];
    const stamina = { max, value: was.value === was.max ? max : Math.min(was.value, max) };
    return (await this.document.update({ system: { stamina } })) !== undefined;
  }
}
