import { escape } from "es-toolkit";
import { asData, messageOf, type Data } from "../../common/data.ts";
import { CONST, type OwnershipLevel } from "../core/const.ts";
import { game, ui } from "../core/game.ts";
import { expandObject, getProperty } from "../core/objects.ts";
import type { Document } from "../documents/document.ts";
import { ApplicationV2 } from "./application.ts";
import { FilePicker } from "./file-picker.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Options, RenderOptions } from "./options.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    actions: { editImage: this.prototype._onEditImage },
    form: { handler: this.prototype._submitDocument },
  };

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, name, _source } = this.document;
    const key = `TYPES.${documentName}.${String(_source.type)}`;
    return game.i18n.has(key) ? `${game.i18n.localize(key)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as OwnershipLevel);
  }

  get isEditable(): boolean {
    return (
      !this.document.pack &&
      this.document.testUserPermission(game.user, this.options.editPermission as OwnershipLevel)
    );
  }

  protected override _initializeApplicationOptions(given: Data): Options {
    const options = super._initializeApplicationOptions(given);
    options.uniqueId = `${this.constructor.name}-${(options.document as Document).uuid.replaceAll(".", "-")}`;
    return options;
  }

  protected override _canRender(): boolean {
    if (!this.isVisible)
      ui.notifications.warn(`You do not have permission to view this ${this.document.documentName} sheet.`);
    return this.isVisible;
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if ("name" in asData(options.renderData)) options.window = { title: this.title, ...options.window };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    const about = { document, source: document._source, fields: document.schema.fields };
    return {
      ...(await super._prepareContext(options)),
      ...about,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  protected override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  protected override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  protected override _onClose(_options: Data): void {
    delete this.document.apps[this.id];
  }

  /** Links keep working: only form controls are disabled. */
  protected _toggleDisabled(disabled: boolean): void {
    const controls = this.window.content?.querySelectorAll(
      "input, select, textarea, button, fieldset, prose-mirror",
    );
    for (const control of controls ?? []) control.toggleAttribute("disabled", disabled);
  }

  protected _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  protected _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    const changes = this._processFormData(event, form, formData);
    this.document.differenceFrom(changes);
    return changes;
  }

  protected async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }

  private async _submitDocument(
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
  ): Promise<void> {
    if (!this.isEditable) return;
    try {
      await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData));
    } catch (error) {
      ui.notifications.error(escape(messageOf(error)));
      console.error(error);
    }
  }

  private async _onEditImage(_event: Event, target: HTMLElement): Promise<void> {
    if (!(target instanceof HTMLImageElement))
      throw new Error("The editImage action is available only for IMG elements.");
    if (!this.isEditable) return;
    const path = target.dataset.edit ?? "img";
    const callback = (src: string) => this.document.update({ [path]: src });
    await new FilePicker({ current: getProperty(this.document._source, path), callback }).browse();
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Document {
    return this.document;
  }

  get actor(): Document | null {
    return this.document.parent;
  }
}
