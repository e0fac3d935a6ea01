import type { Data } from "../../common/data.ts";
import { button, h } from "../../common/dom.ts";
import { TextEditor } from "../../foundry/applications/text-editor.ts";
import type { DocumentName } from "../../foundry/core/config.ts";
import { game } from "../../foundry/core/game.ts";
import type { Document } from "../../foundry/documents/document.ts";
import { Scene } from "../../foundry/documents/scene.ts";
import { fromUuid } from "../../foundry/documents/uuid.ts";
import type { WorldCollection } from "../../foundry/documents/world-collections.ts";
import type { MenuEntry } from "../menu.ts";
import { backgroundOf } from "../scene/backdrop.ts";
import { addressOf } from "../../foundry/applications/file-picker.ts";
import { attempt, watch } from "../watch.ts";
import { askToCreate, askToDelete, askOwnership } from "../windows/document-dialogs.ts";
import { openEffects } from "../windows/effect-list.ts";
import { entryList, searchBox } from "./entry-list.ts";
import { PlainTab } from "./tab.ts";

function menuFor(document: Document | undefined): (MenuEntry | false)[] {
  if (!document) return [];
  const { isGM } = game.user;
  return [
    document instanceof Scene && ["Show to everyone", "bullseye", () => document.activate()],
    "effects" in document.collections &&
      document.isOwner && ["Active Effects", "bolt", () => openEffects(document)],
    isGM && ["Ownership", "lock", () => askOwnership(document)],
    isGM && [
      "Duplicate",
      "copy",
      () => document.clone({ name: `${document.name} (Copy)` }, { save: true, addSource: true }),
    ],
    isGM && ["Delete", "trash", () => askToDelete(document)],
  ];
}

function indexEntry(document: Document): Data {
  const { _id, name, folder, img } = document._source;
  const picture = document instanceof Scene ? backgroundOf(document).src : img;
  return { _id, name, folder, img: typeof picture === "string" && addressOf(picture), uuid: document.uuid };
}

abstract class DocumentDirectory extends PlainTab {
  abstract readonly documentName: DocumentName;
  abstract readonly heading: string;

  get collection(): WorldCollection {
    return game.collections.get(this.documentName) as WorldCollection;
  }

  protected async _renderHTML(): Promise<Node[]> {
    const { documentName, collection } = this;
    const mayCreate = game.user.isGM && ["Actor", "Item", "Scene"].includes(documentName);
    const create =
      mayCreate && button(`Create ${documentName}`, "plus", () => attempt(() => askToCreate(documentName)));
    const entries = collection.filter(({ visible }) => visible).map(indexEntry);
    const folders = game.folders.map(({ _source }) => _source);
    return [
      h(
        "header",
        { class: "directory-header" },
        h("h2", {}, this.heading),
        h("div", { class: "header-actions action-buttons" }, create),
        searchBox(),
      ),
      entryList({ documentName, entries, folders, menu: ({ _id }) => menuFor(collection.get(String(_id))) }),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  protected override async _onFirstRender(): Promise<void> {
    const listing = () =>
      JSON.stringify([this.collection.filter(({ visible }) => visible).map(indexEntry), game.folders]);
    let drawn = listing();
    watch([this.documentName, "Folder"], [], () => drawn !== (drawn = listing()) && this.render());
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => attempt(() => this.#onDrop(event));
  }

  async #onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const dropped = await fromUuid(String(TextEditor.getDragEventData(event).uuid));
    if (dropped?.documentName !== this.documentName || dropped.collection === this.collection) return;
    await this.collection.documentClass.create(
      dropped.pack ? this.collection.fromCompendium(dropped) : dropped.toObject(),
    );
  }
}

export class ActorDirectory extends DocumentDirectory {
  static tabName = "actors";
  readonly documentName = "Actor";
  readonly heading = "Actors";
}

export class ItemDirectory extends DocumentDirectory {
  static tabName = "items";
  readonly documentName = "Item";
  readonly heading = "Items";
}

export class SceneDirectory extends DocumentDirectory {
  static tabName = "scenes";
  readonly documentName = "Scene";
  readonly heading = "Scenes";
}

export class JournalDirectory extends DocumentDirectory {
  static tabName = "journal";
  readonly documentName = "JournalEntry";
  readonly heading = "Journal";
}

export class RollTableDirectory extends DocumentDirectory {
  static tabName = "tables";
  readonly documentName = "RollTable";
  readonly heading = "Tables";
}
