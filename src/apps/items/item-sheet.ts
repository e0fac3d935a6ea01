import { kebabCase } from "es-toolkit";
import { readCampaign } from "../../commands/stores/campaign.ts";
import { itemLikeness, specOf } from "../../commands/stores/items.ts";
import { SwordItem } from "../../documents/item.ts";
import { notify } from "../../platform/notify.ts";
import { numeral, t } from "../../platform/words.ts";
import { takesSlot } from "../../rules/items/slots.ts";
import { catalogOf } from "../../rules/items/stock.ts";
import { DEBT_PER_TIER } from "../../rules/items/vocations.ts";
import type { FieldValue } from "../base/field-value.ts";
import { SwordItemSheet } from "../base/sheet.ts";
import { template } from "../base/window.ts";

/**
 * One sheet serves every type of item: its rows come from the item's schema. Named `ItemSheet`, it would fire
 * the hooks of Foundry's old sheet, whose listeners expect jQuery.
 */
export class PropertySheet extends SwordItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["cs-item"],
    position: { width: 460 },
    actions: {
      unpack(this: PropertySheet, _event: PointerEvent, { dataset }: HTMLElement): void {
        void this.onField("system.pack", this.#pack().toSpliced(Number(dataset.place), 1));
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

  #vocationView(tier: number) {
    const catalog = catalogOf(readCampaign())
      .filter(takesSlot)
      .map((spec) => ({ slug: spec.slug, ...itemLikeness(spec) }));
    return {
      debt: numeral(tier * DEBT_PER_TIER),
      pack: this.#pack().map(
        (slug) => catalog.find((item) => item.slug === slug) ?? { name: t("ItemSheet.missing", { slug }) },
      ),
      catalog: catalog.toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang)),
    };
  }

  protected override async view(): Promise<object> {
    const { schemaRows } = await import("./schema-rows.ts");
    const spec = specOf(this.document);
    const { description } = this.document.system as Item.OfType<"gear">["system"];
    return {
      type: game.i18n.localize(`TYPES.Item.${spec.type}`),
      rows: schemaRows(this.document),
      vocation: spec.type === "vocation" && this.#vocationView(spec.tier),
      description: await this.enrich(description),
    };
  }

  protected override onField(name: string, value: FieldValue): Promise<boolean> {
    if (name === "packed") return super.onField("system.pack", [...this.#pack(), String(value)]);
    // Ids match whatever their case or spacing: "Nomad " is the path `nomad`.
    const isId = name === "system.slug" || name === "system.path";
    return super.onField(name, isId ? kebabCase(String(value)) : value);
  }

  protected override listen(element: HTMLElement): void {
    if (this.document.type !== "vocation") return;
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", async (event) => {
      const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
        uuid?: string;
      };
      if (!uuid || (event.target as Element).closest("prose-mirror")) return;
      const item = await fromUuid(uuid);
      const packable = item instanceof SwordItem && !item.parent && takesSlot(specOf(item));
      if (packable) await this.onField("packed", specOf(item).slug);
      else notify(t("ItemSheet.cannotPack"));
    });
  }
}
