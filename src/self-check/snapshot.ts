import { isEqual, omit } from "es-toolkit";
import { ChangeSet } from "../commands/engine/change-set.ts";
import { write } from "../commands/engine/write.ts";
import type { AnyDocument } from "../platform/documents.ts";
import { SYSTEM_ID } from "../platform/system.ts";

type Source = { _id: string } & Record<string, unknown>;

/** The embedded collections that a check can touch, by the name of their documents. */
const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { items: "Item", effects: "ActiveEffect" },
  Item: { effects: "ActiveEffect" },
  Combat: { combatants: "Combatant" },
  JournalEntry: { pages: "JournalEntryPage" },
  RollTable: { results: "TableResult" },
  Scene: { tokens: "Token", notes: "Note", tiles: "Tile" },
};

/** Fights come before the scenes and actors that they point to, so that they are also the first to go. */
function collections(): Record<string, Iterable<AnyDocument>> {
  const { messages, combats, scenes, actors, items, journal, tables, macros, folders, users } = game;
  return {
    ChatMessage: messages,
    Combat: combats,
    Scene: scenes,
    Actor: actors,
    Item: items,
    JournalEntry: journal,
    RollTable: tables,
    Macro: macros,
    Folder: folders,
    // A full log makes room by dropping entries that players keep.
    User: users,
  };
}

function restore(
  changes: ChangeSet,
  name: string,
  now: Iterable<AnyDocument>,
  then: Source[],
  parent: AnyDocument | null,
): void {
  const missing = new Map(then.map((source) => [source._id, source]));
  for (const document of now) {
    const source = missing.get(document.id ?? "");
    missing.delete(document.id ?? "");
    if (!source) {
      changes.delete(document);
      continue;
    }
    if (isEqual(document._source, source)) continue;
    const embedded = EMBEDDED[name] ?? {};
    const current = document.toObject() as Source;
    for (const [key, value] of Object.entries(omit(source, ["_stats", ...Object.keys(embedded)]))) {
      changes.diff(document, key, current[key], value);
    }
    for (const [key, child] of Object.entries(embedded)) {
      restore(
        changes,
        child,
        Reflect.get(document, key) as Iterable<AnyDocument>,
        source[key] as Source[],
        document,
      );
    }
  }
  for (const source of missing.values()) changes.create(name, source, parent);
}

/** Those that have been saved. Any other has its default. */
function ownSettings(): Setting.Implementation[] {
  const saved = game.settings.storage.get("world") as foundry.documents.collections.WorldSettings;
  return saved.filter(({ key }) => key.startsWith(`${SYSTEM_ID}.`));
}

function settingsSnapshot(): () => Promise<void> {
  const saved = new Map(ownSettings().map(({ id, _source }) => [id, _source.value]));
  return async () => {
    for (const setting of ownSettings()) {
      const value = saved.get(setting.id);
      if (value === undefined) await setting.delete();
      else if (value !== setting._source.value) await setting.update({ value });
    }
  };
}

/** Remembers the world as it is. Gives the way to put it back, which tells whether that worked. */
export function worldSnapshot(): () => Promise<boolean> {
  const { worldTime } = game.time;
  const resetSettings = settingsSnapshot();
  const sources = Object.entries(collections()).map(([name, documents]) => ({
    name,
    then: [...documents].map((document) => document.toObject() as Source),
  }));
  const differences = ({ name, then }: (typeof sources)[number]) => {
    const set = new ChangeSet();
    restore(set, name, collections()[name] ?? [], then, null);
    return set.changes;
  };
  return async () => {
    for (const collection of sources) await write(differences(collection));
    if (game.time.worldTime !== worldTime) await game.time.advance(worldTime - game.time.worldTime);
    await resetSettings();
    return sources.flatMap(differences).length === 0;
  };
}
