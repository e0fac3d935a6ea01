import { button, h, iconButton } from "../../common/dom.ts";
import { sanitize } from "../data/sanitize.ts";

/** `<prose-mirror>`: a plain rich-text box. It reports a change when saved, not as one types. */
export class ProseMirrorElement extends HTMLElement {
  #enriched: Node[] | undefined;
  #editor: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor?.innerHTML ?? this.getAttribute("value") ?? "";
  }

  set value(html: string) {
    this.setAttribute("value", html);
    if (this.#editor) this.#editor.innerHTML = sanitize(html);
  }

  get open(): boolean {
    return this.#editor !== undefined;
  }

  set open(open: boolean) {
    if (open && !this.open) this.#edit();
    else if (!open && this.open) this.#save();
  }

  connectedCallback(): void {
    if (this.#enriched) return;
    this.#enriched = [...this.childNodes];
    this.classList.add("editor", "prosemirror");
    if (this.hasAttribute("toggled") || this.hasAttribute("disabled")) this.#show();
    else this.#edit();
  }

  #show(): void {
    this.#editor = undefined;
    const toggle = iconButton("Edit", "pen-to-square", () => this.#edit().focus());
    toggle.classList.add("toggle");
    toggle.disabled = this.hasAttribute("disabled");
    this.classList.replace("active", "inactive");
    this.replaceChildren(h("div", { class: "editor-content" }, ...(this.#enriched ?? [])), toggle);
  }

  #edit(): HTMLElement {
    const attributes = {
      class: "editor-content ProseMirror",
      contenteditable: "true",
      role: "textbox",
      "aria-multiline": "true",
    };
    const editor = h("div", { ...attributes, "aria-label": this.ariaLabel ?? "Rich text" });
    editor.innerHTML = sanitize(this.value);
    this.#editor = editor;
    this.classList.add("active");
    this.replaceChildren(
      h(
        "div",
        { class: "editor-menu" },
        button("Save", "floppy-disk", () => this.#save()),
      ),
      editor,
    );
    return editor;
  }

  #save(): void {
    this.setAttribute("value", this.value);
    if (this.hasAttribute("toggled")) this.#show();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
