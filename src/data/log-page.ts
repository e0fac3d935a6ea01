import { oneOf, text } from "./fields.ts";
import { formatSchema } from "./format.ts";

export const LOG_STATUSES = ["pending", "done", "undone"] as const;

/** One command in the log. Its record is kept as text, so that Foundry never merges or cleans it. */
export const logPageSchema = () => ({ ...formatSchema(), status: oneOf(LOG_STATUSES), record: text() });
