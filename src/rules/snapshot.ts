import { current, isDraft, type Draft } from "immer";

/**
 * A part of the campaign as it now stands, for reading only. Read through a rule's draft, each thing inside it
 * would get a proxy of its own.
 */
export function snapshot<Part>(part: Part): Part {
  return isDraft(part) ? current(part as Draft<Part>) : part;
}
