import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_PORT, portFrom, serve } from "../../tools/cli/play.ts";
import { scratch } from "./scratch.ts";

test("the table is served on loopback, and a second one on its port says so", async () => {
  const table = scratch({ "index.html": "the table", "a b/c.js": "script" });
  const { server, address } = await serve(table, 0);
  onTestFinished(() => void server.close());
  expect(server.address().address).toBe("127.0.0.1");
  expect(await (await fetch(`${address}?v=13`)).text()).toBe("the table");
  expect((await fetch(`${address}a%20b/c.js`)).headers.get("content-type")).toContain("javascript");
  expect((await fetch(`${address}missing.svg`)).status).toBe(404);
  await expect(serve(table, server.address().port)).rejects.toThrow("is in use");
});

test("a table that was never built says so", async () => {
  await expect(serve(scratch(), 0)).rejects.toThrow("npm run build");
});

test("PORT is a port, or a message", () => {
  expect([undefined, "", " 8080 ", "0"].map((typed) => portFrom(typed))).toEqual([
    DEFAULT_PORT,
    DEFAULT_PORT,
    8080,
    0,
  ]);
  for (const typed of ["abc", "-1", "80.5", "65536"]) expect(() => portFrom(typed)).toThrow(`not "${typed}"`);
});
