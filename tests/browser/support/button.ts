import type { Locator } from "@playwright/test";

/** A string names the whole button, and a pattern any part of it. */
export const button = (within: Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: typeof name === "string" });
