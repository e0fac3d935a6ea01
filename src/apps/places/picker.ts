import { t } from "../../platform/words.ts";
import { template } from "../base/handlebars.ts";
import { SwordWindow, type RenderOptions } from "../base/window.ts";
import { offersOn, SHELVES } from "./catalog.ts";
import { dropOnHex, dropOnRegion } from "./dropping.ts";
import type { PickTarget } from "./open.ts";

/** A list in which each click puts one thing on a hex or a region. It stays open for the next. */
class Picker extends SwordWindow {
  static override DEFAULT_OPTIONS = {
    id: "cs-picker",
    classes: ["cs-picker"],
    window: { title: "CS.Place.pickerTitle", resizable: true },
    position: { width: 420, height: 560, left: 40 },
  };

  static override PARTS = { list: { template: template("places/picker"), scrollable: [".cs-picker-list"] } };

  target: PickTarget = { name: "", region: "" };

  protected override view(): object {
    const { target } = this;
    const put = (uuid: string) =>
      "at" in target ? dropOnHex(target.at, uuid) : dropOnRegion(target.region, uuid);
    const shelves = SHELVES.filter((shelf) => "at" in target || shelf === "tables").map((shelf) => ({
      title: t(`Place.shelf.${shelf}`),
      offers: offersOn(shelf).map(({ uuid, name, source }) => ({
        label: name,
        source,
        key: uuid,
        press: () => put(uuid),
      })),
    }));
    return { name: target.name, shelves: shelves.filter(({ offers }) => offers.length > 0) };
  }

  /** What is on offer is no part of the campaign, and a redraw would lose the search. */
  protected override onCampaignChange(): void {
    // It is drawn anew whenever it is opened.
  }

  protected override listen(element: HTMLElement): void {
    element.addEventListener("input", () => this.#narrow());
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.querySelector("input")?.focus();
  }

  /** Every word typed must be in an entry or in its heading. */
  #narrow(): void {
    const { element } = this;
    const words = element.querySelector("input")?.value.toLowerCase().split(/\s+/) ?? [];
    for (const shelf of element.querySelectorAll<HTMLElement>(".cs-picker-list section")) {
      for (const entry of shelf.querySelectorAll("li")) {
        const text = `${shelf.ariaLabel} ${entry.textContent}`.toLowerCase();
        entry.hidden = !words.every((word) => text.includes(word));
      }
      shelf.hidden = !shelf.querySelector("li:not([hidden])");
    }
  }
}

const picker = new Picker();

export async function openPicker(target: PickTarget): Promise<void> {
  picker.target = target;
  await picker.render({ force: true });
}
