import type { Data } from "../../common/data.ts";
import { button, h, iconButton } from "../../common/dom.ts";
import { instances } from "../../foundry/applications/life-cycle.ts";
import type { Document } from "../../foundry/documents/document.ts";
import { PlainSheet } from "./plain-sheet.ts";

class EffectList extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { position: { width: 360 } };

  override get title(): string {
    return `Active Effects: ${this.document.name}`;
  }

  protected async _renderHTML(): Promise<Node[]> {
    const { document } = this;
    const row = (effect: Document) =>
      h(
        "div",
        { class: "effect-row" },
        button(effect.name, "pen", () => effect.sheet?.render({ force: true })),
        iconButton(`Delete ${effect.name}`, "trash", () => effect.delete()),
      );
    const data = { name: "New effect", img: "icons/svg/aura.svg" };
    const add = () => document.createEmbeddedDocuments("ActiveEffect", [data], { renderSheet: true });
    return [...document.getEmbeddedCollection("ActiveEffect").map(row), button("Add an effect", "plus", add)];
  }
}

export function openEffects(document: Document): Promise<unknown> {
  const list = new EffectList({ document });
  return (instances.get(list.id) ?? list).render({ force: true });
}
