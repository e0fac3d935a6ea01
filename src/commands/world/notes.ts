import * as v from "valibot";
import { entryNumbered } from "../../rules/world/chronicle.ts";
import { addNote, editNote, removeEntry } from "../../rules/world/notes.ts";
import { command } from "../define.ts";
import { anyone, type Permission } from "../permissions.ts";
import { index, prose } from "./args.ts";

const text = v.pipe(prose, v.nonEmpty("A note needs some words"));

const itsAuthor: Permission<{ number: number }> = (user, { number }, { chronicle }) => {
  const entry = entryNumbered(chronicle, number);
  return !entry || entry.values.user === user.id;
};

export const NOTE_COMMANDS = {
  addNote: command({
    args: v.object({ text }),
    may: anyone,
    quiet: true,
    load: (note, { sender }) => ({ ...note, author: sender.name, user: sender.id ?? "" }),
    rule: addNote,
  }),
  editNote: command({ args: v.object({ number: index, text }), may: itsAuthor, quiet: true, rule: editNote }),
  removeEntry: command({ args: v.object({ number: index }), may: itsAuthor, rule: removeEntry }),
};
