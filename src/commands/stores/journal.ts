import { t } from "../../platform/words.ts";
import type { ChangeSet } from "../engine/change-set.ts";

/** What each page holds, by its key. */
type Pages = Readonly<Record<string, object>>;

/** A record kept in a journal that only GMs see, with a page for each key. */
export function journalOf<Contents extends Pages>(id: string, type: "atlas" | "chronicle") {
  const pages = () =>
    (game.journal.get(id)?.pages.filter((page) => page.type === type) ?? []) as JournalEntryPage.OfType<
      typeof type
    >[];

  return {
    /** Each page's contents stay the same object until that page is written. */
    read: () =>
      Object.fromEntries(pages().map(({ system }) => [system.key, system.contents as object])) as Contents,

    /** Writes what differs in each page. A new key gets a page, and the first page its journal. */
    write(changes: ChangeSet, before: Pages, after: Pages): void {
      const changed = Object.entries(after).filter(([key, contents]) => contents !== before[key]);
      if (changed.length === 0) return;
      const stored = new Map(pages().map((page) => [page.system.key, page]));
      const created = changed.flatMap(([key, contents]) => {
        const page = stored.get(key);
        if (!page) return { _id: foundry.utils.randomID(), name: key, type, system: { key, contents } };
        changes.diff(page, "system.contents", before[key], contents);
        return [];
      });
      const journal = game.journal.get(id);
      if (journal) for (const page of created) changes.create("JournalEntryPage", page, journal);
      else changes.create("JournalEntry", { _id: id, name: t(`Journal.${type}`), pages: created });
    },
  };
}
