import * as v from "valibot";
import { entryNumbered } from "../../rules/campaign/chronicle.ts";
import { wholeNumber } from "../../rules/core/arguments.ts";
import { MAX_TYPED } from "../../rules/core/typed-number.ts";
import { readAnswer, strikeAnswer } from "../../rules/day/oracle.ts";
import { rewriteChapter, strikeDeed } from "../../rules/story/editing.ts";
import { isReader } from "../../rules/secrets/viewer.ts";
import { addNote, editNote, removeEntry } from "../../rules/world/notes.ts";
import { id, index, name, prose } from "./args.ts";
import { command, type Permission } from "./command.ts";
import { anyone, byGM, partyMember } from "./permissions.ts";

const text = v.pipe(prose, v.nonEmpty("A note needs some words"));

const seen = { number: index, stamp: v.string() };

const itsAuthor: Permission<{ number: number }> = (sender, { number }, { chronicle }) => {
  const entry = entryNumbered(chronicle, number);
  return !entry || entry.values.user === sender.id;
};

/** Whoever first writes what an answer meant keeps the right to change it. One that they cannot see is gone, to them. */
const itsReader: Permission<{ id: string }> = (sender, args, { questions }) => {
  const asked = questions[args.id];
  return !asked?.reading || !isReader(sender, asked) || asked.reading.user === sender.id;
};

const was = v.optional(v.string());

export const NOTE_COMMANDS = {
  addNote: command({
    args: v.object({ text }),
    may: anyone,
    depends: [],
    quiet: true,
    rule: (play, { text }, { sender }) => addNote(play, { text, author: sender.name, user: sender.id }),
  }),
  editNote: command({
    args: v.object({ ...seen, text: prose, was }),
    may: itsAuthor,
    depends: [],
    quiet: true,
    rule: editNote,
  }),
  removeEntry: command({ args: v.object(seen), may: itsAuthor, depends: [], rule: removeEntry }),
  strikeDeed: command({
    ...byGM,
    args: v.object({
      lines: v.optional(v.array(id), []),
      ambition: v.optional(v.object({ of: id, step: v.optional(name) })),
    }),
    rule: strikeDeed,
  }),
  rewriteChapter: command({
    args: v.object({
      chapter: wholeNumber(1, MAX_TYPED),
      title: v.optional(name),
      recap: v.optional(prose),
      was,
    }),
    may: partyMember,
    depends: [],
    quiet: true,
    rule: rewriteChapter,
  }),
  readAnswer: command({
    args: v.object({ id, text: prose, was }),
    may: itsReader,
    depends: [],
    quiet: true,
    rule: (play, args, { sender }) => readAnswer(play, { ...args, user: sender.id }),
  }),
  // The question may have been asked in private.
  strikeAnswer: command({ ...byGM, args: v.object({ id }), card: "gm", rule: strikeAnswer }),
};
