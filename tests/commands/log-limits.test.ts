import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { countToDrop } from "../../src/commands/engine/log-limits.ts";

function aLog() {
  const entries = [];
  function add(command, size = 1000) {
    entries.push({ command, status: "done", size });
    entries.splice(0, countToDrop(entries));
  }
  function undo(command) {
    const undone = entries.find((entry) => entry.command === command);
    add("undo");
    undone.status = "undone";
  }
  const standing = () =>
    entries
      .filter(({ command, status }) => command !== "undo" && status === "done")
      .map(({ command }) => command);
  return { entries, add, undo, standing };
}

test("the last hundred actions can all be undone, one after another", () => {
  const log = aLog();
  for (const action of range(150)) log.add(action);
  expect(log.entries.map(({ command }) => command)).toEqual(range(50, 150));
  for (const action of range(149, 49, -1)) {
    log.undo(action);
    expect(log.standing()).toEqual(range(50, action));
  }
});

test("actions that were undone fill no more than 200 entries", () => {
  const log = aLog();
  for (const action of range(150)) {
    log.add(action);
    log.undo(action);
  }
  expect(log.entries).toHaveLength(200);
});

test("the log keeps to 2 MB, but always has its last action", () => {
  const log = aLog();
  for (const action of range(3)) log.add(action, 1_000_000);
  expect(log.standing()).toEqual([1, 2]);
  log.add("huge", 3_000_000);
  expect(log.standing()).toEqual(["huge"]);
});
