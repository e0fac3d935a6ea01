import type { Data } from "../../common/data.ts";
import { button, h } from "../../common/dom.ts";
import { PlainApplication } from "../../foundry/applications/application.ts";
import { instances } from "../../foundry/applications/life-cycle.ts";
import { game } from "../../foundry/core/game.ts";
import type { CompendiumCollection } from "../../foundry/documents/compendium.ts";
import { entryList, searchBox } from "./entry-list.ts";
import { PlainTab } from "./tab.ts";

const GLYPHS: Record<string, string> = {
  Actor: "user",
  Item: "suitcase",
  Scene: "map",
  JournalEntry: "book-open",
  RollTable: "table-list",
};

class Compendium extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["directory", "compendium-directory"],
    window: { resizable: true, icon: "fa-solid fa-book-atlas" },
    position: { left: 12, top: 12, width: 260, height: 560 },
  };

  protected async _renderHTML(): Promise<Node[]> {
    const pack = this.options.pack as CompendiumCollection;
    const { documentName, index, folders } = pack;
    const bringIn = ({ _id }: Data) =>
      game.collections.get(documentName)?.importFromCompendium(pack, String(_id));
    return [
      h("header", { class: "directory-header" }, searchBox()),
      entryList({
        documentName,
        entries: index.contents,
        folders: folders.contents,
        menu: (entry) => [game.user.isGM && ["Import", "download", () => bringIn(entry)]],
      }),
    ];
  }
}

function openPack(pack: CompendiumCollection): Promise<unknown> {
  const id = `compendium-${pack.metadata.name}`;
  return (instances.get(id) ?? new Compendium({ id, pack, window: { title: pack.title } })).render({
    force: true,
  });
}

export class CompendiumDirectory extends PlainTab {
  static tabName = "compendium";

  protected async _renderHTML(): Promise<Node[]> {
    const row = (pack: CompendiumCollection) =>
      h(
        "li",
        { class: "pack", "data-pack": pack.collection },
        button(pack.title, GLYPHS[pack.documentName] ?? "book", () => openPack(pack)),
      );
    return [
      h(
        "header",
        { class: "directory-header" },
        h("h2", {}, "Compendia"),
        h("div", { class: "header-actions action-buttons" }),
      ),
      h("ol", { class: "directory-list" }, ...game.packs.filter(({ visible }) => visible).map(row)),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  protected override async _onFirstRender(): Promise<void> {
    for (const pack of game.packs) Object.assign(pack, { render: () => openPack(pack) });
  }
}
