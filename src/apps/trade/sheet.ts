import type { GoodKind } from "../../rules/campaign/map/terrain.ts";
import { openAtlas } from "../atlas/open.ts";
import type { FieldValue } from "../base/field-value.ts";
import { template } from "../base/handlebars.ts";
import { SwordActorSheet } from "../base/sheet.ts";
import { openTradeBook } from "./open.ts";
import type { ShopSelection } from "./view/shop.ts";

const part = (name: string) => ({ template: template(`trade/${name}`), scrollable: [""] });

/** A settlement's market and services. Everyone in the party uses it, though only the GM owns it. */
export class SettlementSheet extends SwordActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["cs-settlement"],
    // To the left, so that on a small screen the cards of its deals stay in view.
    position: { left: 12, width: 1040, height: 720 },
    actions: {
      showWorking: SettlementSheet.#showWorking,
      chooseQuantity: SettlementSheet.#chooseQuantity,

      openTradeBook,
      openAtlas: () => openAtlas(),
    },
  };

  static override PARTS = {
    header: part("header"),
    nav: part("nav"),
    market: part("market"),
    arms: part("arms"),
    town: part("town"),
    notes: part("notes"),
    side: part("side"),
    foot: { template: template("sheet-foot") },
  };

  static override TABS = {
    primary: {
      tabs: [
        { id: "market", icon: "scales" },
        { id: "arms", icon: "anvil" },
        { id: "town", icon: "village" },
        { id: "notes", icon: "quill-ink" },
      ],
      initial: "market",
      labelPrefix: "CS.Trade.tab",
    },
  };

  readonly #selection: ShopSelection = {
    trader: "",
    wholeParty: true,
    quantity: 1,
    working: null,
    slug: "",
    qualities: [],
  };

  static #showWorking(this: SettlementSheet, _event: PointerEvent, { dataset }: HTMLElement): void {
    const good = dataset.value as GoodKind;
    this.#selection.working = this.#selection.working === good ? null : good;
    void this.render();
  }

  static #chooseQuantity(this: SettlementSheet, _event: PointerEvent, { dataset }: HTMLElement): void {
    this.#selection.quantity = Number(dataset.value);
    void this.render();
  }

  protected override async view(): Promise<object> {
    const { document } = this;
    const notes = document.is("settlement") && (await this.enrich(document.system.notes));
    if (document.limited) return { about: game.i18n.localize("TYPES.Actor.settlement"), notes };
    const { settlementView } = await import("./view/index.ts");
    return {
      ...settlementView(document.ref, this.#selection, this.editing),
      revealed: true,
      tabs: this._prepareTabs("primary"),
      notes,
    };
  }

  protected override async onField(name: string, value: FieldValue): Promise<boolean> {
    if (name in this.#selection) {
      Object.assign(this.#selection, { [name]: value });
      void this.render();
      return true;
    }
    if (name === "system.notes") return super.onField(name, value);
    const { editField } = await import("./fields.ts");
    return (await editField(this.document.ref, name, value)).ok;
  }

  /** Foundry would disable every button for a player, who shops here without owning the place. */
  protected _toggleDisabled(): void {
    // The templates offer each user only what they may use.
  }
}
