import type { Data } from "../../common/data.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { sheetClassFor } from "../applications/sheet-registry.ts";
import type { Collection } from "../core/collection.ts";
import { client, game } from "../core/game.ts";
import { guarded } from "../core/hooks.ts";
import { TypeDataModel, type ModelContext } from "../data/model.ts";
import type { User } from "./user.ts";
import { WritableDocument } from "./writable-document.ts";

const sheets = new WeakMap<Document, ApplicationV2>();
const initializing = new WeakSet<Document>();
const unprepared = new WeakSet<Document>();

const systemOf = (document: Document): TypeDataModel | undefined =>
  "system" in document && document.system instanceof TypeDataModel ? document.system : undefined;

/** A document as a client has it: prepared, shown in applications, and told of its life cycle. */
export class Document extends WritableDocument {
  declare readonly apps: Record<string, ApplicationV2>;
  declare name: string;

  get collection(): Collection<Document> | undefined {
    if (!this.parent) return this.pack ? game.packs.get(this.pack) : game.collections.get(this.documentName);
    return Object.values(this.parent.collections).find(
      ({ documentName }) => documentName === this.documentName,
    );
  }

  get compendium(): Collection<Document> | null {
    return game.packs.get(this.pack) ?? null;
  }

  get sheet(): ApplicationV2 | null {
    const Sheet = sheets.has(this) ? undefined : sheetClassFor(this);
    if (Sheet) sheets.set(this, new Sheet({ document: this }));
    return sheets.get(this) ?? null;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  prepareData(): void {
    systemOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    systemOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections))
      for (const child of collection) child._safePrepareData();
  }

  prepareDerivedData(): void {}

  /** Prepares at most once after each initialisation, since preparing adds to what is there. */
  _safePrepareData(): void {
    if (unprepared.delete(this)) guarded(() => this.prepareData());
  }

  async _preCreate(_data: Data, _options: Data, _user: User): Promise<unknown> {
    return undefined;
  }

  async _preUpdate(_changes: Data, _options: Data, _user: User): Promise<unknown> {
    return undefined;
  }

  _onCreate(_data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
  }

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {
    for (const app of Object.values(this.apps)) if (app.hasFrame) void app.close();
  }

  static async _preCreateOperation(..._args: unknown[]): Promise<unknown> {
    return undefined;
  }
  static async _preUpdateOperation(..._args: unknown[]): Promise<unknown> {
    return undefined;
  }
  static async _preDeleteOperation(..._args: unknown[]): Promise<unknown> {
    return undefined;
  }
  static async _onCreateOperation(..._args: unknown[]): Promise<void> {}
  static async _onUpdateOperation(..._args: unknown[]): Promise<void> {}
  static async _onDeleteOperation(..._args: unknown[]): Promise<void> {}
  _onCreateDescendantDocuments(..._args: unknown[]): void {}
  _onUpdateDescendantDocuments(..._args: unknown[]): void {}
  _onDeleteDescendantDocuments(..._args: unknown[]): void {}

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperty(this, "apps", { value: {} });
  }

  protected override _initialize(): void {
    initializing.add(this);
    super._initialize();
    initializing.delete(this);
    unprepared.add(this);
    if (client.documentsReady && !(this.parent && initializing.has(this.parent))) this._safePrepareData();
  }
}
