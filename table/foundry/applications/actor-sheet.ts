import type { Data } from "../../common/data.ts";
import { closest } from "../../common/dom.ts";
import { Hooks } from "../core/hooks.ts";
import type { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { setDragData } from "./drag-drop.ts";
import type { RenderOptions } from "./options.ts";
import { TextEditor } from "./text-editor.ts";

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): Document | null {
    return this.actor.token;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const element of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      element.draggable = this.isEditable;
      element.ondragstart = (event) => {
        if (this.isEditable) void this._onDragStart(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const accept = (event: DragEvent): void => {
      event.preventDefault();
      if (event.type === "drop") void this._onDrop(event);
    };
    for (const phase of ["ondragover", "ondragenter", "ondrop"] as const)
      this.element[phase] = this._canDragDrop() ? accept : null;
  }

  protected _canDragDrop(): boolean {
    return this.isEditable;
  }

  protected async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  protected async _onDrop(event: DragEvent): Promise<unknown> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return null;
    const dropped = typeof data.uuid === "string" ? await fromUuid(data.uuid) : null;
    return dropped && this._onDropDocument(event, dropped);
  }

  protected async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    return dropped.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, dropped) : null;
  }

  protected async _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return null;
  }

  protected async _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    return effect.parent === this.actor ? null : this.#copy(effect);
  }

  /** An item of the actor's own is sorted; any other is copied, not moved. */
  protected async _onDropItem(event: DragEvent, item: Document): Promise<unknown> {
    return item.parent === this.actor ? this._onSortItem(event, item) : this.#copy(item);
  }

  protected async _onSortItem(event: DragEvent, item: Document): Promise<unknown> {
    const target = this.actor.items.get(closest(event, "[data-item-id]")?.dataset.itemId);
    return target && target !== item ? item.update({ sort: Number(target._source.sort) - 1 }) : null;
  }

  async #copy(original: Document): Promise<unknown> {
    return (
      (await this.actor.createEmbeddedDocuments(original.documentName, [original.toObject()]))[0] ?? null
    );
  }
}
