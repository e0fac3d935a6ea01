import { expect, onTestFinished, test, vi } from "vitest";

test("another module's `format` is never taken for ours", async () => {
  vi.stubGlobal("foundry", { data: { fields: {} } });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { FORMAT, formatOf } = await import("../../src/data/format.ts");
  const saved = (type: string) => ({ _source: { type, system: { format: FORMAT + 1 } } });
  expect(formatOf(saved("character"))).toBe(FORMAT + 1);
  expect(formatOf(saved("quest-log.quest"))).toBe(FORMAT);
});
