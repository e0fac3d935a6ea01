import { statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync } from "fflate";
import { mapValues } from "es-toolkit";
import { expect, test } from "vitest";
import { mergeLanguage } from "../../tools/build/language.ts";
import { refresh } from "../../tools/build/refresh.ts";
import { releaseManifest } from "../../tools/build/release.ts";
import { zipOf } from "../../tools/build/zip.ts";
import { formatFigure } from "../../tools/figure.ts";
import { contentsOf, scratch } from "./scratch.ts";

test("language files merge, whether their keys are nested or dotted", () => {
  const merged = mergeLanguage({ a: { CS: { Term: { one: "1" } } }, b: { "CS.Term": { two: "2" } } });
  expect(merged).toEqual({ CS: { Term: { one: "1", two: "2" } } });
});

test.each([
  [{ CS: { x: "1" } }, { "CS.x": "2" }],
  [{ CS: { x: "1" } }, { CS: { x: { y: "2" } } }],
  [{ CS: { x: { y: "1" } } }, { CS: { x: "2" } }],
])("a key defined twice names both files: %j and %j", (a, b) => {
  expect(() => mergeLanguage({ "a.json": a, "b.json": b })).toThrow(
    "CS.x is defined twice: in a.json and in b.json",
  );
});

test("a release's manifest points at its own zip, and at the newest manifest", () => {
  expect(releaseManifest("v1.2.0", { GITHUB_REPOSITORY: "owner/name" })).toMatchObject({
    version: "1.2.0",
    manifest: "https://github.com/owner/name/releases/latest/download/system.json",
    download: "https://github.com/owner/name/releases/download/v1.2.0/curved-sword.zip",
  });
  const elsewhere = { GITHUB_REPOSITORY: "owner/name", GITHUB_SERVER_URL: "https://git.example/" };
  expect(releaseManifest("1.2.0", elsewhere).url).toBe("https://git.example/owner/name");
  expect(() => releaseManifest("1.2", elsewhere)).toThrow('"1.2" is not a version');
  expect(() => releaseManifest("1.2.0", {})).toThrow("GITHUB_REPOSITORY");
});

test("the zip has one manifest, at its root", () => {
  const zip = zipOf(scratch({ "system.json": "plain", "lang/en.json": "{}" }), {
    "system.json": strToU8("released"),
  });
  expect(mapValues(unzipSync(zip), (file) => strFromU8(file))).toEqual({
    "system.json": "released",
    "lang/en.json": "{}",
  });
});

test("a rebuild into Foundry writes only what changed, and leaves the open packs alone", () => {
  const installed = scratch({
    "same.hbs": "1",
    "edited.css": "1",
    "gone.js": "1",
    "packs/foes/LOCK": "held",
  });
  utimesSync(join(installed, "same.hbs"), 0, 0);
  refresh(scratch({ "same.hbs": "1", "edited.css": "2", "new.js": "2", "packs/foes/LOCK": "" }), installed);
  expect(contentsOf(installed)).toEqual({
    "same.hbs": "1",
    "edited.css": "2",
    "new.js": "2",
    "packs/foes/LOCK": "held",
  });
  expect(statSync(join(installed, "same.hbs")).mtimeMs).toBe(0);
});

test("the benchmark marks a figure that misses its budget, or is no number", () => {
  expect(formatFigure({ name: "Zip", value: 3, unit: "MB", atMost: 3 })).toMatch(/3 MB +≤ 3 MB +ok$/);
  expect(formatFigure({ name: "Actions", value: 499_999, atLeast: 500_000 })).toMatch(
    /499,999 +≥ 500,000 +MISSED$/,
  );
  expect(formatFigure({ name: "Ratio", value: NaN, atMost: 2 })).toMatch(/MISSED$/);
});
