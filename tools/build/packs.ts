import { PACKS, type PackName } from "../../src/data/compendia.ts";
import { PACK_SOURCES, remove, write } from "./files.ts";
import { folderId, sortAt, stamped, type Pack } from "./packs/document.ts";
import { foes } from "./packs/foes.ts";
import { equipment, vocations } from "./packs/items.ts";
import { scenes } from "./packs/scenes.ts";
import { wanderers } from "./packs/wanderers.ts";

const CONTENTS: Partial<Record<PackName, () => Pack>> = { vocations, equipment, foes, wanderers, scenes };

/** Writes each pack's documents and folders as JSON: the practice table reads them so, and Foundry's packs are compiled from them. */
export function buildPacks(): void {
  remove(PACK_SOURCES);
  for (const [name, contents] of Object.entries(CONTENTS)) {
    const { documents, folders = [] } = contents();
    const type = PACKS[name as PackName];
    const folderDocuments = folders.map((name, place) =>
      stamped({ _id: folderId(name), name, type, folder: null, sorting: "m", sort: sortAt(place) }),
    );
    write(`${PACK_SOURCES}/${name}.json`, JSON.stringify(documents));
    write(`${PACK_SOURCES}/${name}.folders.json`, JSON.stringify(folderDocuments));
  }
}
