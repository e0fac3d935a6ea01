import type { Data } from "../../common/data.ts";

type Phase = "dragstart" | "dragend" | "dragover" | "dragenter" | "dragleave" | "drop";

interface Configuration {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector: string | null | undefined) => boolean>>;
  callbacks?: Partial<Record<Phase, (event: DragEvent) => unknown>>;
}

export const setDragData = (event: DragEvent, data: Data): void =>
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));

export class DragDrop {
  constructor(private readonly configuration: Configuration = {}) {}

  static get implementation(): typeof DragDrop {
    return this;
  }

  /** Sets the `on…` properties, so binding again replaces the handlers and never doubles them. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.configuration;
    const canDrag = permissions.dragstart?.(dragSelector) ?? true;
    const canDrop = permissions.drop?.(dropSelector) ?? true;
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragend = (event) => void callbacks.dragend?.(event);
      element.ondragstart = (event) => {
        if (canDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const targets =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const element of targets) {
      for (const phase of ["dragover", "dragenter", "dragleave", "drop"] as const) {
        const handle = (event: DragEvent) => {
          event.preventDefault();
          callbacks[phase]?.(event);
        };
        element[`on${phase}`] = canDrop ? handle : null;
      }
    }
    return this;
  }
}
