import { isEqual, kebabCase, pick } from "es-toolkit";
import { knownCampaign } from "../../commands/known.ts";
import { specOf } from "../../commands/stores/items.ts";
import { SwordItem } from "../../documents/item.ts";
import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import { keysOf } from "../../rules/core/records.ts";
import type { ItemSpec } from "../../rules/items/item.ts";
import { takesSlot } from "../../rules/items/slots.ts";
import { findItem } from "../../rules/items/stock.ts";
import { PLAIN_WEAPONS, type WeaponKind } from "../../rules/items/weapons.ts";
import { closest, droppedUuid } from "../base/dom.ts";
import type { FieldValue } from "../base/field-value.ts";
import { template } from "../base/handlebars.ts";
import { SwordItemSheet } from "../base/sheet.ts";

/**
 * One sheet serves every type of item: its rows come from the item's schema. Named `ItemSheet`, it would fire
 * the hooks of Foundry's old sheet, whose listeners expect jQuery.
 */
export class PropertySheet extends SwordItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["cs-item"],
    position: { width: 460, top: 40 },
    actions: {
      unpack(this: PropertySheet, _event: PointerEvent, { dataset }: HTMLElement): void {
        void this.onField("system.pack", this.#pack().toSpliced(Number(dataset.place), 1));
      },
      togglePlay(this: PropertySheet): void {
        const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
        void this.onField("ownership.default", this.document.isInPlay ? NONE : OBSERVER);
      },
    },
  };

  static override PARTS = {
    header: { template: template("items/header") },
    properties: { template: template("items/properties") },
    description: { template: template("items/description") },
  };

  #pack(): string[] {
    const spec = specOf(this.document);
    return spec.type === "vocation" ? [...spec.pack] : [];
  }

  protected override async view(): Promise<object> {
    const { itemView } = await import("./view.ts");
    const { description } = this.document.system as Item.OfType<"gear">["system"];
    return { ...itemView(this.document), description: await this.enrich(description) };
  }

  /** A weapon of another kind takes that kind's usual numbers, wherever it still had the old kind's. */
  async #changeKind(weapon: ItemSpec<"weapon">, kind: WeaponKind): Promise<boolean> {
    const [was, now] = [PLAIN_WEAPONS[weapon.kind], PLAIN_WEAPONS[kind]];
    const usual = keysOf(was).filter((key) => isEqual(weapon[key], was[key]));
    return (await this.document.update({ system: { ...pick(now, usual), kind } })) !== undefined;
  }

  protected override onField(name: string, value: FieldValue): Promise<boolean> {
    const spec = specOf(this.document);
    if (name === "system.kind" && spec.type === "weapon") return this.#changeKind(spec, value as WeaponKind);
    if (name === "packed") return super.onField("system.pack", [...this.#pack(), String(value)]);
    // Ids match whatever their case or spacing: "Curved Sword " is `curved-sword`.
    return super.onField(name, name === "system.slug" ? kebabCase(String(value)) : value);
  }

  protected override listen(element: HTMLElement): void {
    if (this.document.type !== "vocation") return;
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", async (event) => {
      const uuid = droppedUuid(event);
      if (!uuid || closest(event.target, "prose-mirror")) return;
      const item = await fromUuid(uuid);
      const spec = item instanceof SwordItem && !item.parent && findItem(knownCampaign(), item.slug);
      if (spec && takesSlot(spec)) await this.onField("packed", spec.slug);
      else notify(t("ItemSheet.cannotPack"));
    });
  }
}
