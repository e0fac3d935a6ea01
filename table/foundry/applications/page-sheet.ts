import { DocumentSheetV2 } from "./document-sheet.ts";
import { HandlebarsApplicationMixin, type Part } from "./handlebars-mixin.ts";

/** The sheet of a system's own type of page. Opened alone it edits; its journal draws `VIEW_PARTS`. */
export class JournalEntryPageHandlebarsSheet extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static VIEW_PARTS: Record<string, Part> = {};
  static EDIT_PARTS: Record<string, Part> = {};

  override _configureRenderParts(): Record<string, Part> {
    return (this.constructor as typeof JournalEntryPageHandlebarsSheet).EDIT_PARTS;
  }
}
