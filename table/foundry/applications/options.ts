import { uniq } from "es-toolkit";
import { deepClone, isData, type Data } from "../../common/data.ts";
import type { FormDataExtended } from "./form-data.ts";

export type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;
export type FormHandler = (
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
  options?: Data,
) => unknown;

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface Options extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons?: number[] }>;
  form: { handler?: FormHandler; submitOnChange: boolean; closeOnSubmit: boolean };
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
  tab?: string | Record<string, string>;
}

/** Options merge down the class chain: objects key by key, and lists end to end. */
export function mergeOptions(target: Data, layer: Data): Data {
  for (const [key, value] of Object.entries(layer)) {
    const current = target[key];
    if (Array.isArray(current) && Array.isArray(value)) target[key] = uniq([...current, ...value]);
    else target[key] = isData(current) && isData(value) ? mergeOptions(current, value) : deepClone(value);
  }
  return target;
}

/** An application's classes, from its own up to ApplicationV2. */
export function lineage(application: object): { name: string; DEFAULT_OPTIONS: Data }[] {
  const classes = [];
  for (
    let Class: object = application.constructor;
    "DEFAULT_OPTIONS" in Class;
    Class = Object.getPrototypeOf(Class)
  ) {
    classes.push(Class as { name: string; DEFAULT_OPTIONS: Data });
  }
  return classes;
}
