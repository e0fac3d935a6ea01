import { worldDocument } from "../../platform/documents.ts";
import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import { tellWatchers } from "./campaign-watch.ts";
import { EFFECT_ACTIONS, effectRows } from "./effects.ts";
import type { Edit, FieldValue } from "./field-value.ts";
import { pickImage } from "./open.ts";
import { updateField, updateRichText } from "./update-field.ts";
import { swordApplication, type RenderOptions } from "./window.ts";

const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

type AnyBase = Parameters<typeof swordApplication>[0];
type Subject = Actor.Implementation | Item.Implementation;

/** What Foundry adds to the options of a redraw that a write has caused. */
interface AfterWrite {
  renderContext?: string;
  renderData?: object;
}

/** These change nothing, so an observer may use them. */
const READ_ONLY_ACTIONS = [
  "tab",
  "openItem",
  "openEffect",
  "openMember",
  "openLink",
  "showEarlier",
  "exportLedger",
  "chronicle",
];

function isDeleted({ id, uuid }: Subject): boolean {
  return id !== null && !uuid.startsWith("Compendium.") && worldDocument(uuid) === null;
}

/** A sheet opens in play mode, where no stray click changes anything; its owner can switch to edit mode. */
function swordSheet<Document extends Subject>(Base: AnyBase) {
  return class SwordSheet extends swordApplication(Base) {
    static override DEFAULT_OPTIONS: object = {
      classes: ["cs-sheet"],
      window: { resizable: true },
      actions: { toggleMode: SwordSheet.#toggleMode, pickImage: SwordSheet.#pickImage, ...EFFECT_ACTIONS },
    };

    declare readonly document: Document;
    declare readonly isEditable: boolean;
    declare readonly isVisible: boolean;

    editing = false;

    override get title(): string {
      return this.document.name;
    }

    static #toggleMode(this: SwordSheet): void {
      this.finishTyping();
      this.editing = !this.editing;
      void this.render();
    }

    static async #pickImage(this: SwordSheet): Promise<void> {
      const [{ type }, current] = [this.document, this.document.img ?? ""];
      const onPick = (img: string): void => void this.onField("img", img);
      if (type !== "character" && type !== "person") return pickImage(current, onPick);
      await (await import("../people/face-picker.ts")).pickFace({ kind: type, current, onPick });
    }

    /** A sheet that this user may no longer see would stay open, and warn of that at each change. */
    protected override onCampaignChange(): void {
      if (this.isVisible) super.onCampaignChange();
      else void this.close();
    }

    /** Foundry asks for a redraw at each write to the document. One for them all will do, but for a new title. */
    protected override _canRender(options: RenderOptions & AfterWrite): false | undefined {
      const { renderContext, renderData = {}, force } = options;
      if (!renderContext || force || "name" in renderData)
        return super._canRender(options) as false | undefined;
      tellWatchers();
      return false;
    }

    /** Fields are filled from `source`, so that an Active Effect's bonus is never saved as the base value. */
    protected override async _prepareContext(
      options: RenderOptions & { isFirstRender: boolean },
    ): Promise<object> {
      const { document, isEditable: editable } = this;
      const editing = editable && this.editing;
      const mode = t(editing ? "Action.done" : "Action.edit");
      return {
        source: document._source,
        editable,
        editing,
        mode,
        effects: effectRows(document),
        limited: document.limited,
        isGM: game.user.isGM,
        ...(await super._prepareContext(options)),
      };
    }

    /** Foundry closes a deleted document's sheet only if it was open by then, not if it was still opening. */
    protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      if (isDeleted(this.document)) void this.close();
    }

    /** Foundry has just disabled every button of a sheet that is observed, or lies in a locked compendium. */
    protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      for (const button of this.element.querySelectorAll<HTMLButtonElement>("button:disabled")) {
        if (READ_ONLY_ACTIONS.includes(button.dataset.action ?? "")) button.disabled = false;
      }
    }

    protected override async onField(name: string, value: FieldValue, _edit?: Edit): Promise<boolean> {
      return this.isEditable && updateField(this.document, name, value);
    }

    protected override async saveField(name: string, value: FieldValue, edit: Edit): Promise<unknown> {
      if (isDeleted(this.document)) return false;
      if (edit.rich) return this.isEditable && updateRichText(this.document, name, edit.was, String(value));
      // While dice are in the air, the sheet may not show what someone else has saved.
      const theirs = foundry.utils.getProperty(this.document._source, name);
      const isUnseen = typeof theirs === "string" && theirs !== "" && edit.seen?.includes(theirs) === false;
      const saved = await super.saveField(name, value, edit);
      if (isUnseen && saved !== false) notify(t("Typing.replaced", { theirs }));
      return saved;
    }

    /** The HTML of a rich text field, with its links made and, for all but the owner, its secrets cut. */
    protected enrich(html: string): Promise<string> {
      const { TextEditor } = foundry.applications.ux;
      return TextEditor.implementation.enrichHTML(html, {
        secrets: this.document.isOwner,
        rollData: this.document.getRollData(),
        relativeTo: this.document,
      });
    }
  };
}

export class SwordActorSheet extends swordSheet<Actor.Implementation>(ActorSheetV2 as unknown as AnyBase) {}

export class SwordItemSheet extends swordSheet<Item.Implementation>(ItemSheetV2 as unknown as AnyBase) {}
