import { clamp } from "es-toolkit";
import { knownCampaign } from "../../commands/known.ts";
import { t } from "../../platform/words.ts";
import { MAX_NAME_LENGTH } from "../../rules/core/actor.ts";
import { daysOf } from "../../rules/story/chapter.ts";
import { MAX_NOTE_LENGTH } from "../../rules/world/notes.ts";
import type { Edit, FieldValue } from "../base/field-value.ts";
import { template } from "../base/handlebars.ts";
import { submitForm } from "../base/submit.ts";
import { SwordWindow, type RenderOptions } from "../base/window.ts";
import { perform } from "../perform.ts";
import { bookOf, spreadsOf, type Book } from "./book.ts";
import { spanText } from "./view.ts";

/** A book with more chapters has a list of them too. */
const MOST_TABS = 3;

function chaptersView({ numbers, lastDay }: Book, shown: number) {
  const tabOf = (number: number) => {
    const [name, span] = [t("Chronicle.chapter", { number }), spanText(daysOf(number, lastDay))];
    return { value: number, name, span, label: `${name} · ${span}`, chosen: number === shown };
  };
  return {
    tabs: numbers.length <= MOST_TABS ? numbers.map(tabOf) : [],
    list: numbers.length > MOST_TABS && numbers.map(tabOf),
    previous: shown > 1 && tabOf(shown - 1),
    next: shown < numbers.length && tabOf(shown + 1),
  };
}

class ChronicleWindow extends SwordWindow {
  static override DEFAULT_OPTIONS = {
    id: "cs-chronicle",
    classes: ["cs-chronicle"],
    window: { title: "CS.Chronicle.title", resizable: true },
    position: { width: 1000, height: 700 },
    actions: {
      addNote: ChronicleWindow.#addNote,
      turnTo: ChronicleWindow.#onTurn,
      toggleEditing: ChronicleWindow.#toggleEditing,
      saveBook: ChronicleWindow.#saveBook,
      shareChapter: ChronicleWindow.#shareChapter,
    },
  };

  static override PARTS = {
    book: { template: template("chronicle/window"), scrollable: [".cs-story", ".cs-front"] },
  };

  /** The chapter that was turned to. With none, it is the last. */
  #chosen: number | undefined;
  #shown = 1;
  #last = 1;
  #editing = false;
  readonly #unfolded = new Set<string>();
  /** Where the page is kept. A reader who is at the end follows the story as it grows. */
  #scroll: "top" | "end" | undefined = "end";

  protected override async view(): Promise<object> {
    const book = bookOf(knownCampaign());
    this.#last = book.numbers.length;
    const shown = (this.#shown = clamp(this.#chosen ?? Infinity, 1, this.#last));
    const editing = this.#editing;
    const mode = editing ? "editing" : "reading";
    return {
      ...(await spreadsOf(book, [shown], { mode, unfolded: this.#unfolded })),
      chapters: chaptersView(book, shown),
      editing,
      live: true,
      limit: MAX_NOTE_LENGTH,
      titleLimit: MAX_NAME_LENGTH,
    };
  }

  /** A field's name says what it is part of, and which one: `entry.12`, `reading.<id>`, `title.2` or `recap.2`. */
  protected override async onField(
    name: string,
    value: FieldValue,
    { subject, was }: Edit,
  ): Promise<boolean> {
    const [part, id = ""] = name.split(".");
    const [text, number] = [String(value), Number(id)];
    if (part === "entry") return (await perform("editNote", { number, stamp: subject, text, was })).ok;
    if (part === "reading") return (await perform("readAnswer", { id, text, was })).ok;
    const words = part === "title" ? { title: text } : { recap: text, was };
    return (await perform("rewriteChapter", { chapter: number, ...words })).ok;
  }

  protected override listen(element: HTMLElement): void {
    const follow = ({ target }: Event): void => {
      const story = element.querySelector(".cs-story");
      if (!story || story !== target) return;
      const isAtEnd = story.scrollHeight - story.scrollTop - story.clientHeight < 2;
      this.#scroll = isAtEnd && !this.#chosen ? "end" : undefined;
    };
    const remember = ({ target }: Event): void => {
      if (target instanceof HTMLDetailsElement)
        this.#unfolded[target.open ? "add" : "delete"](target.dataset.fold ?? "");
    };
    element.addEventListener("scroll", follow, { capture: true });
    element.addEventListener("toggle", remember, { capture: true });
    element.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement) this.#turnTo(Number(target.value));
    });
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const [story, scroll] = [this.element.querySelector(".cs-story"), this.#scroll];
    if (scroll)
      requestAnimationFrame(() => story?.scrollTo({ top: scroll === "end" ? story.scrollHeight : 0 }));
  }

  #turnTo(number: number): void {
    this.finishTyping();
    this.#chosen = number < this.#last ? number : undefined;
    this.#scroll = this.#chosen ? "top" : "end";
    void this.render();
  }

  static #onTurn(this: ChronicleWindow, _event: PointerEvent, { dataset }: HTMLElement): void {
    this.#turnTo(Number(dataset.chapter));
  }

  /** A note is written on today's page. */
  static async #addNote(this: ChronicleWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    [this.#chosen, this.#scroll] = [undefined, "end"];
    this.element.querySelector<HTMLElement>(".cs-new-note textarea")?.focus();
    await submitForm(
      button,
      async ({ text = "" }) => text.trim() === "" || (await perform("addNote", { text })).ok,
    );
  }

  static #toggleEditing(this: ChronicleWindow): void {
    this.#editing = !this.#editing;
    void this.render();
  }

  static async #saveBook(): Promise<void> {
    await (await import("./export.ts")).askToSave();
  }

  static #shareChapter(this: ChronicleWindow): Promise<void> {
    return this.once(async () => (await import("./export.ts")).shareChapter(this.#shown));
  }
}

export const chronicleWindow = new ChronicleWindow();
