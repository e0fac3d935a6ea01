import { json, oneOf, text } from "./fields.ts";
import { formatSchema } from "./format.ts";

/**
 * A page of the atlas, the calendar or the chronicle: a chunk of hexes, a party's journey, or a leaf of entries. Its
 * contents are plain JSON that only commands write. With a field for each fact of each hex, every client
 * would validate half a million values to open a large map.
 */
export const keyedPageSchema = () => ({ ...formatSchema(), key: text(), contents: json<object>() });

export const LOG_STATUSES = ["pending", "done", "undone"] as const;

/** One command in the log. Its record is kept as text, so that Foundry never merges or cleans it. */
export const logPageSchema = () => ({ ...formatSchema(), status: oneOf(LOG_STATUSES), record: text() });
