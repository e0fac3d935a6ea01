import { readFileSync } from "node:fs";
import { sortBy, union } from "es-toolkit";
import { expect, test } from "./support/table.ts";

const page = readFileSync("docs/api.md", "utf8");
const examplesIn = (text: string) => [...text.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
const examples = examplesIn(page);
/** Macros in the wild follow the page as it was first released. That copy is never edited. */
const released = examplesIn(readFileSync("tests/fixtures/released-api.md", "utf8"));

/** `code; // → value` is a claim. */
const CLAIM = /^(.+); \/\/ → (.+)$/gm;

test("each example of the API page, now or as released, does what it says", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  // They share a world, and an encounter may bar the way for any that follow it.
  for (const code of sortBy(union(examples, released), [(one) => one.includes("rollEncounter")])) {
    const checked = code.replaceAll(CLAIM, "found.push($1); claimed.push($2);");
    const { found, claimed } = await gm.evaluate(
      `(async () => { const [found, claimed] = [[], []]; ${checked}; return { found, claimed }; })()`,
    );
    expect(claimed, code).toHaveLength(code.split("→").length - 1);
    expect(found, code).toEqual(claimed);
  }
});

test("each documented command is run by an example", () => {
  const commands = page.split("## Commands")[1].split("The result is")[0];
  const documented = [...commands.matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name);
  const run = [...examples.join().matchAll(/run\("(\w+)"/g)].map(([, name]) => name);
  expect(new Set(run)).toEqual(new Set(documented));
});

test("a macro may spell an id loosely, and is told of a misspelled key", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  const answers = await gm.evaluate(async () => {
    const { run, use } = game.system.api;
    const who = game.actors.find(({ type }) => type === "character").ref;
    const calls = [
      () => run("useSkill", { who, skill: "Glass Blowing" }),
      () => run("askOracle"),
      () => run("sendPursuers", { kind: "Marshals " }),
      () => run("addGroup", { group: "Bandits", count: 3 }),
      () => run("addEntry", { who, amount: 5, notes: "Toll" }),
      () => use({ who, skill: "hiding" }),
    ];
    const answers = [];
    for (const call of calls)
      answers.push(
        await call().then(
          ({ ok }) => ok,
          ({ message }) => message.split(".")[0],
        ),
      );
    return answers;
  });
  expect(answers).toEqual([true, true, true, "addGroup: bad count", "addEntry: bad notes", "use: bad skill"]);
});
