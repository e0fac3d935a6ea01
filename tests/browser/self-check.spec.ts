import { worldOf } from "./support/party.ts";
import { expect, test, VERSIONS } from "./support/table.ts";

for (const version of VERSIONS) {
  test(`the self-check passes on v${version}, and leaves the world as it found it`, async ({ table }) => {
    const gm = await table.open("gm", { version, world: version === 13 ? "empty" : "sample" });
    await table.settled();
    const before = await worldOf(gm);
    const report = await gm.evaluate(() => game.system.api.selfCheck());
    expect(report).toMatch(/: [1-9]\d+ passed, 0 failed/);
    expect(await worldOf(gm)).toEqual(before);
  });
}

test("a step that fails is reported, and the world is still put back", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  await table.settled();
  const before = await worldOf(gm);
  const report = await gm.evaluate(() => {
    Hooks.on("curvedSword.preCommand", (name) => name !== "undo");
    return game.system.api.selfCheck();
  });
  expect(report).toMatch(/FAIL .*undo was refused: A module stopped that/);
  expect(await worldOf(gm)).toEqual(before);
});
