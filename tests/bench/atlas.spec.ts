import { report } from "../browser/budget.ts";
import { openAtlas, setOut } from "../browser/support/atlas.ts";
import { run } from "../browser/support/party.ts";
import { expect, test } from "../browser/support/table.ts";

/** A radius of 58 holds 10,267 hexes. */
const RADIUS = 58;

test("the atlas pans and zooms at 10,000 hexes", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  await setOut(gm);
  await run(gm, "rollRegion", { seed: 7, radius: RADIUS });
  const span = Array.from({ length: 2 * RADIUS + 1 }, (_, place) => place - RADIUS);
  const at = span.flatMap((q) => span.filter((r) => Math.abs(q + r) <= RADIUS).map((r) => ({ q, r })));
  await run(gm, "setSight", { at, sight: "explored" });
  const atlas = await openAtlas(gm);
  await table.settled();

  // Real presses start each drag; the moves are sent from the page, one a frame, as a mouse's are.
  const viewport = atlas.getByRole("application");
  const box = await viewport.boundingBox();
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const gesture = (kind: "pan" | "rest" | "in" | "out", frames: number) =>
    viewport.evaluate(
      async (element, { kind, frames, x, y }) => {
        const times: number[] = [];
        let last = await new Promise(requestAnimationFrame);
        for (let frame = 1; frame <= frames; frame++) {
          const turn = (2 * Math.PI * frame) / frames;
          const spot = { clientX: x + 380 * Math.sin(turn), clientY: y + 300 * (1 - Math.cos(turn)) };
          const wheel = { clientX: x, clientY: y, deltaY: kind === "in" ? -100 : 100 };
          if (kind !== "rest")
            element.dispatchEvent(
              kind === "pan"
                ? new PointerEvent("pointermove", { ...spot, pointerId: 1 })
                : new WheelEvent("wheel", wheel),
            );
          const now = await new Promise(requestAnimationFrame);
          times.push(now - last);
          last = now;
        }
        return times;
      },
      { kind, frames, ...middle },
    );
  const times: number[] = [];
  const pan = async () => {
    times.push(...(await gesture("rest", 15)));
    await gm.mouse.move(middle.x, middle.y);
    await gm.mouse.down();
    times.push(...(await gesture("pan", 120)));
    await gm.mouse.up();
  };

  // At life size, at the smallest scale of each level of detail, and with the whole map in view; then back in.
  // The pause before each drag is counted, since that is when the map is drawn afresh.
  for (const notches of [2, 5, 12]) {
    await pan();
    times.push(...(await gesture("out", notches)));
  }
  await pan();
  expect(await atlas.locator("[data-layer=land] > g").count()).toBeGreaterThan(150);
  times.push(...(await gesture("in", 19)));
  await pan();

  const sorted = times.toSorted((a, b) => a - b);
  const value = sorted[Math.ceil(0.95 * sorted.length) - 1];
  report({
    name: "Atlas pan and zoom at 10,000 hexes, 95th percentile frame",
    value,
    unit: "ms",
    atMost: 33,
  });
});
