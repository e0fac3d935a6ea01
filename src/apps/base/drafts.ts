import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import { mergeLines } from "../../rules/core/merge-text.ts";
import { showUnsaved } from "./ask.ts";
import { valueOf, type Edit, type FieldValue, type FormField } from "./field-value.ts";
import * as fields from "./fields.ts";

/** What a user has put in a field, from the first key until it is saved. */
interface Draft {
  /** The field that last showed it, which may have left the screen. */
  field: FormField;
  text: string;
  /** The saved text that it was written over. */
  base: string;
  /** Saved values that this user has seen: the base, their own, and those they were told of. */
  known: string[];
  sent?: string | undefined;
  answer?: Promise<void> | undefined;
  refused: boolean;
  /** It has been laid over a drawing. */
  redrawn?: boolean;
}

/** Gives false if the value was refused. */
export type Save = (name: string, value: FieldValue, edit: Edit) => unknown;

/**
 * All of a window's unsaved input. It outlives every drawing and every closing, so a field is only a
 * view of its draft.
 */
export class Drafts {
  readonly #drafts = new Map<string, Draft>();
  /** Each field's saved value, as last drawn. */
  readonly #drawn = new Map<string, string>();
  readonly #save: Save;
  readonly #redraw: () => void;
  #quiet = false;
  /** From the moment that the window begins to close, though its fields are still on screen. */
  closed = false;

  constructor(save: Save, redraw: () => void) {
    this.#save = save;
    this.#redraw = redraw;
  }

  /** Redrawing and filling in fields raise events too. The user did not cause those. */
  quietly(task: () => void): void {
    const before = this.#quiet;
    this.#quiet = true;
    try {
      task();
    } finally {
      this.#quiet = before;
    }
  }

  /** Takes note of what the user has put in a field. */
  record(field: FormField, text = fields.readField(field)): void {
    if (this.#quiet) return;
    const key = fields.keyOf(field);
    const base = fields.isRichEditor(field) ? fields.readField(field) : (this.#drawn.get(key) ?? "");
    const draft = this.#drafts.get(key) ?? { field, text, base, known: [base], refused: false };
    if (draft.text !== text) this.#mark(Object.assign(draft, { text, sent: undefined }), false);
    this.#drafts.set(key, Object.assign(draft, { field }));
  }

  /** Reads the saved values of a new drawing, and lays the drafts over them. */
  fill(part: HTMLElement): void {
    for (const field of fields.fieldsIn(part)) {
      const key = fields.keyOf(field);
      this.#drawn.set(key, fields.readField(field));
      const draft = this.#drafts.get(key);
      if (!draft || fields.isRichEditor(field)) continue;
      fields.writeField(field, draft.text);
      draft.redrawn = true;
      if (draft.refused) field.ariaInvalid = "true";
    }
  }

  /** Follows each draft to its new field, and saves those that the redraw took the user away from. */
  afterRedraw(root: HTMLElement): void {
    this.closed = false;
    if (this.#drafts.size === 0) return;
    const shown = new Map(fields.fieldsIn(root).map((field) => [fields.keyOf(field), field]));
    for (const [key, draft] of [...this.#drafts]) {
      const field = (draft.field = shown.get(key) ?? draft.field);
      if (fields.isRichEditor(field)) this.#showInEditor(draft);
      else if (field !== root.ownerDocument.activeElement) this.#commit(key);
    }
  }

  /** Whether anything typed has yet to be saved or sent. */
  get hasWords(): boolean {
    return [...this.#drafts.values()].some(
      ({ field, text, base }) => fields.isTyped(field) && text !== base && text.trim() !== "",
    );
  }

  /** Saves one field. Only `again` sends what was refused once more. */
  commit(field: FormField, again = false): void {
    if (!this.#quiet) this.#commit(fields.keyOf(field), again);
  }

  commitAll(): void {
    for (const key of [...this.#drafts.keys()]) this.#commit(key);
  }

  /** Puts text in the field of a form, or in its twin if it has been redrawn. */
  put(field: FormField, text: string): void {
    const shown = this.#drafts.get(fields.keyOf(field))?.field ?? field;
    fields.writeField(shown, text);
    this.record(shown, text);
  }

  /** What the field of a form holds now, even if its window is closed. */
  textOf(field: FormField): string {
    return this.#drafts.get(fields.keyOf(field))?.text ?? fields.readField(field);
  }

  #commit(key: string, again = false): void {
    const draft = this.#drafts.get(key);
    if (!draft || fields.isInForm(draft.field)) return;
    const { field, text, answer: earlier } = draft;
    if (draft.sent === text && !(again && draft.refused)) return;
    const value = fields.isRichEditor(field) ? text : valueOf(field, field.closest(".application") ?? field);
    const unchanged = !earlier && fields.isTyped(field) && [draft.base, this.#drawn.get(key)].includes(text);
    if (value === undefined || unchanged) return this.#drop(key, draft);
    draft.sent = text;
    this.#mark(draft, false);
    if (fields.isRichEditor(field)) this.#showInEditor(draft);
    const send = () => this.#send(key, draft, text, value);
    // A merge must know whether the save before it went through.
    const answer = (earlier && fields.isLongText(field) ? earlier.then(send, send) : send()).finally(() => {
      if (draft.answer === answer) draft.answer = undefined;
    });
    draft.answer = answer;
  }

  async #send(key: string, draft: Draft, text: string, typed: FieldValue): Promise<void> {
    const { field, base } = draft;
    const drawn = this.#drawn.get(key) ?? base;
    if (fields.isTyped(field) && !fields.isLongText(field) && !draft.known.includes(drawn)) {
      notify(t("Typing.changedMeanwhile", { theirs: drawn }));
      draft.known.push((draft.base = drawn));
      return this.#mark(draft, true);
    }
    const merges = field.localName === "textarea" && drawn !== base;
    const value = merges ? mergeLines(base, String(typed), drawn) : typed;
    const edit = {
      subject: fields.subjectOf(field),
      was: merges ? drawn : base,
      seen: fields.isTyped(field) ? [...draft.known, drawn, String(value)] : undefined,
      rich: fields.isRichEditor(field),
    };
    const shown = fields.isTyped(field) ? String(value ?? "") : text;
    draft.known.push(shown);
    let saved = false;
    try {
      saved = (await this.#save(field.getAttribute("name") ?? "", value, edit)) !== false;
    } finally {
      if (saved) draft.base = String(typed ?? "");
      if (saved && merges) notify(t("Typing.merged"), "info");
      if (saved && this.#drawn.get(key) === drawn) this.#drawn.set(key, shown);
      // The draft has hidden what a drawing made of the save. A list of things to add, say, is blank again.
      if (draft.redrawn || (!saved && !fields.isTyped(field))) this.#redraw();
      if (draft.text === text) this.#settle(key, draft, saved);
    }
  }

  /** Words that were refused stay. A number, a choice or a tick goes back to what is saved. */
  #settle(key: string, draft: Draft, saved: boolean): void {
    const { field, text } = draft;
    if (saved || !fields.isTyped(field) || "number" in field.dataset) return this.#drop(key, draft);
    this.#mark(draft, true);
    if (field.isConnected && !this.closed) this.#showInEditor(draft);
    else if (fields.isLongText(field)) void showUnsaved(text, fields.isRichEditor(field));
  }

  #drop(key: string, draft: Draft): void {
    if (this.#drafts.get(key) === draft) this.#drafts.delete(key);
    this.#mark(draft, false);
    if (!fields.isRichEditor(draft.field)) fields.writeField(draft.field, this.#drawn.get(key) ?? draft.base);
  }

  #mark(draft: Draft, refused: boolean): void {
    draft.refused = refused;
    if (!fields.isRichEditor(draft.field)) draft.field.ariaInvalid = refused ? "true" : null;
  }

  /** A closed editor takes the draft, to open with. If that was refused, it opens at once. */
  #showInEditor({ field, text, refused }: Draft): void {
    if (!fields.isRichEditor(field) || field.open || !field.isConnected) return;
    this.quietly(() => {
      fields.writeField(field, text);
      if (refused) field.open = true;
    });
  }
}
