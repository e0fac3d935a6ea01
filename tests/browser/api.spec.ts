import { readFileSync } from "node:fs";
import { expect, test } from "./support/table.ts";

const page = readFileSync("docs/api.md", "utf8");
const examples = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

/** `code; // → value` is a claim. */
const CLAIM = /^(.+); \/\/ → (.+)$/gm;

for (const [place, code] of examples.entries()) {
  test(`example ${place + 1} of the API page does what it says`, async ({ table }) => {
    const gm = await table.open("gm", { world: "sample" });
    const checked = code.replaceAll(CLAIM, "found.push($1); claimed.push($2);");
    const { found, claimed } = await gm.evaluate(
      `(async () => { const [found, claimed] = [[], []]; ${checked}; return { found, claimed }; })()`,
    );
    expect(claimed).toHaveLength(code.split("→").length - 1);
    expect(found).toEqual(claimed);
  });
}

test("each documented command is run by an example", () => {
  const commands = page.split("## Commands")[1].split("The result is")[0];
  const documented = [...commands.matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name);
  const run = [...examples.join().matchAll(/run\("(\w+)"/g)].map(([, name]) => name);
  expect(new Set(run)).toEqual(new Set(documented));
});
