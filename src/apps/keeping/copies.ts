import { mapValues } from "es-toolkit";
import { knownCampaign } from "../../commands/known.ts";
import { allowedImport } from "../../documents/importing.ts";
import type { Chunk } from "../../rules/campaign/map/atlas.ts";
import { settlementIdIn } from "../../rules/campaign/map/features.ts";
import { shownHex } from "../../rules/campaign/map/sites.ts";

/**
 * A page for a copy of the atlas. A hex only points to its settlement, which goes when the map starts over. So in
 * a copy it holds the name, size and occupations itself, and the settlement is founded again from those.
 */
export function withOwnSettlements<Page extends { type: string; system: object }>(page: Page): Page {
  const { key, contents } = page.system as { key: string; contents: Chunk };
  if (page.type !== "atlas" || !key.includes(",")) return page;
  const campaign = knownCampaign();
  const hexes = mapValues(contents, (hex) =>
    (settlementIdIn(hex) ?? "") in campaign.settlements ? shownHex(campaign, hex) : hex,
  );
  return { ...page, system: { ...page.system, contents: hexes } };
}

export class SwordJournal extends JournalEntry {
  override async importFromJSON(json: string): Promise<this> {
    const allowed = allowedImport(this, json);
    return allowed ? super.importFromJSON(allowed) : this;
  }

  /** Export Data calls this too. What keeps its id, as in an Adventure, travels along with its settlements. */
  override toCompendium<Options extends ClientDocument.ToCompendiumOptions | undefined = undefined>(
    pack?: foundry.documents.collections.CompendiumCollection.Any | null,
    options?: Options,
  ) {
    const data = super.toCompendium(pack, options);
    const { pages } = data as { pages: { type: string; system: object }[] };
    return options?.keepId ? data : { ...data, pages: pages.map(withOwnSettlements) };
  }
}
