import { stableId } from "../../../src/data/compendia.ts";
import manifest from "../../../system.json" with { type: "json" };

export interface Document {
  _id: string;
  name: string;
  [field: string]: unknown;
}

export interface Pack {
  documents: Document[];
  /** Their names, in order. */
  folders?: string[];
}

/** The oldest version that we support: Foundry migrates old data forwards, and cannot read newer. */
const STATS = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id };

export function stamped(document: Document): Document {
  return { ...document, _stats: STATS };
}

/** The collections of documents that are written inside this one. */
export function embeddedIn(document: Document): [field: string, children: Document[]][] {
  return ["items", "pages", "results"]
    .filter((field) => field in document)
    .map((field) => [field, document[field] as Document[]]);
}

/** Foundry leaves gaps, so that a document can be dragged between two others. */
export function sortAt(place: number): number {
  return (place + 1) * 1000;
}

export function folderId(name: string): string {
  return stableId(`folder${name.replaceAll(/[^a-z]/gi, "")}`);
}

export function picture(path: string): string {
  return `systems/${manifest.id}/assets/${path}.svg`;
}

/** Gives a document's own id first, and then ids for what it holds. */
export function idsFor(slug: string): () => string {
  const id = stableId(slug);
  let issued = 0;
  return () => (issued++ === 0 ? id : `${id.slice(0, -4)}x${String(issued).padStart(3, "0")}`);
}
