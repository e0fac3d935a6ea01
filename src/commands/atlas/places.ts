// A place on a map scene is a note, which opens a page of the journal that has the scene's id.
import type { AnyDocument } from "../../platform/documents.ts";
import { SYSTEM_ID, systemPath } from "../../platform/system.ts";
import type { Coord } from "../../rules/campaign/map/geometry.ts";
import type { MapScene, Place } from "../definitions/map.ts";
import type { ChangeSet } from "../engine/change-set.ts";
import { storedAt } from "../engine/change.ts";
import { OUR_FLAG, type Projection } from "./frame.ts";

/** Six letters or digits for a whole number of either sign. */
function digits(value: number): string {
  return (value + 36 ** 6 / 2).toString(36).padStart(6, "0");
}

export function idForHex(kind: "Spot" | "Part" | "Land", { q, r }: Coord): string {
  return `${kind}${digits(q)}${digits(r)}`;
}

/** What was last written there is kept in a flag, which tells our words from the GM's. */
function isAsWritten(document: AnyDocument, path: string): boolean {
  const words = (html: unknown) =>
    new DOMParser().parseFromString(String(html), "text/html").body.textContent;
  const [now, written] = [storedAt(document, path), storedAt(document, OUR_FLAG)];
  // Every page is asked at each step, and parsing is slow.
  return now === written || words(now) === words(written);
}

function isOurs(document: AnyDocument): boolean {
  return storedAt(document, OUR_FLAG) !== undefined && document.id?.startsWith("Spot") === true;
}

export function noteData({ id }: MapScene, { at }: Place, projection: Projection) {
  return {
    _id: idForHex("Spot", at),
    entryId: id,
    pageId: idForHex("Spot", at),
    ...projection.pointAt(at, 25, -24),
    texture: { src: systemPath("assets/art/map-note.svg") },
    iconSize: 32,
    fontSize: 20,
    global: true,
    flags: { [SYSTEM_ID]: { atlas: true } },
  };
}

export function writeNotes(
  changes: ChangeSet,
  scene: Scene.Implementation,
  map: MapScene,
  projection: Projection,
): void {
  const wanted = new Set(map.places.map(({ at }) => idForHex("Spot", at)));
  for (const note of scene.notes) if (isOurs(note) && !wanted.has(note.id ?? "")) changes.delete(note);
  for (const place of map.places) {
    if (!scene.notes.has(idForHex("Spot", place.at)))
      changes.create("Note", noteData(map, place, projection), scene);
  }
}

function pageData({ at, name, html }: Place) {
  return {
    _id: idForHex("Spot", at),
    name,
    type: "text",
    text: { content: html },
    flags: { [SYSTEM_ID]: { atlas: html } },
  };
}

export function writePages(changes: ChangeSet, { id, name, places }: MapScene): void {
  const { OBSERVER, INHERIT, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const journal = game.journal.get(id);
  if (!journal) {
    return changes.create("JournalEntry", {
      _id: id,
      name,
      ownership: { default: OBSERVER },
      pages: places.map(pageData),
    });
  }
  const shelved = `flags.${SYSTEM_ID}.shelved`;
  const wanted = new Map(places.map((place) => [idForHex("Spot", place.at), place]));
  for (const page of journal.pages.filter(isOurs)) {
    const place = wanted.get(page.id ?? "");
    const untouched = isAsWritten(page, "text.content");
    if (place && untouched) {
      if (storedAt(page, OUR_FLAG) !== place.html)
        changes.set(page, { "text.content": place.html, [OUR_FLAG]: place.html });
      changes.set(page, { name: place.name });
    }
    if (place && storedAt(page, shelved))
      changes.set(page, { "ownership.default": INHERIT, [shelved]: false });
    if (place) continue;
    // The GM's own words about a hex that is hidden again are kept, out of the players' sight.
    if (untouched) changes.delete(page);
    else changes.set(page, { "ownership.default": NONE, [shelved]: true });
  }
  for (const [key, place] of wanted)
    if (!journal.pages.has(key)) changes.create("JournalEntryPage", pageData(place), journal);
}
