import { difference, median, medianBy, sum, sumBy } from "es-toolkit";
import { inject } from "../browser/soak/probe.ts";
import { must } from "../browser/support/party.ts";
import { expect, type Tab } from "../browser/support/table.ts";

/** Far from anywhere that the bot has been, so that both worlds play the very same actions. */
const WILDS = { q: 900, r: 0 };

const ACTIONS = {
  "a skill test": (who) => ["useSkill", { who, skill: "law" }, [3]],
  "a travel step": () => ["travel", { to: { q: WILDS.q, r: -1 } }, [1, 5, 4, 2, 2, 3]],
  "End day": () => ["endDay", {}, Array(40).fill(1)],
};

/** Each tab's tries. The tabs take turns, so that the machine's moods touch them alike. */
async function inTurns<Time>(tabs: Tab[], tries: number, measure: (tab: Tab) => Promise<Time>) {
  const times = tabs.map((): Time[] => []);
  for (let left = tries; left > 0; left--)
    for (const [place, tab] of tabs.entries()) times[place].push(await measure(tab));
  return times;
}

/** From the call until all that follows from it is drawn. It is then undone. */
export async function timeOf(gm: Tab, action): Promise<number> {
  const { time, results } = await gm.evaluate(
    async ([name, args, faces]) => {
      const { run } = game.system.api;
      practiceTable.scriptDice(faces);
      const start = performance.now();
      const result = await run(name, args);
      await new Promise((resolve) => setTimeout(resolve));
      const time = performance.now() - start;
      await practiceTable.settled();
      const isUndoable = game.messages.get(result.id)?.system.undoable;
      const results = [result, isUndoable ? await run("undo", { id: result.id }) : result];
      await practiceTable.settled();
      return { time, results };
    },
    action(await gm.evaluate(() => traveler.someMember())),
  );
  expect(results).toMatchObject([{ ok: true }, { ok: true }]);
  return time;
}

export async function actionTimes(tabs: Tab[]) {
  for (const gm of tabs) {
    await inject(gm, "traveler");
    await gm.scriptDice(1, 1, 1, 1, 1, 1);
    await must(gm, "placeParty", { at: WILDS });
  }
  const times: Record<string, number[]> = {};
  for (const [name, action] of Object.entries(ACTIONS)) {
    await inTurns(tabs, 5, (gm) => timeOf(gm, action));
    times[name] = (await inTurns(tabs, 31, (gm) => timeOf(gm, action))).map(median);
  }
  return times;
}

export async function profileOf(gm: Tab, job: () => Promise<unknown>) {
  const devtools = await gm.context().newCDPSession(gm);
  await devtools.send("Profiler.enable");
  await devtools.send("Profiler.setSamplingInterval", { interval: 500 });
  await devtools.send("Profiler.start");
  await job();
  const { profile } = await devtools.send("Profiler.stop");
  await devtools.detach();
  return profile;
}

/**
 * The milliseconds of a reload that pass in the system's scripts, or in anything that they call. Foundry also goes
 * through the system's constructors as it builds each stored document, and that is given apart.
 */
async function ownStartUp(gm: Tab) {
  const { nodes, samples, timeDeltas } = await profileOf(gm, () => gm.restart().then(gm.settled));
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const under = (node, isWanted, inside = isWanted(node.callFrame)): number[] => [
    ...(inside ? [node.id] : []),
    ...(node.children ?? []).flatMap((id) => under(byId.get(id), isWanted, inside || undefined)),
  ];
  const own = under(nodes[0], ({ url }) => url.includes("/systems/"));
  const building = under(nodes[0], ({ functionName }) => functionName === "initializeDocuments");
  expect(Math.min(own.length, building.length)).toBeGreaterThan(0);
  const timeIn = (ids: Set<number>) => sum(timeDeltas.filter((_delta, at) => ids.has(samples[at]))) / 1000;
  return { own: timeIn(new Set(difference(own, building))), withDocuments: timeIn(new Set(own)) };
}

export async function startUpTimes(tabs: Tab[]) {
  const tries = await inTurns(tabs, 5, ownStartUp);
  return {
    own: tries.map((times) => medianBy(times, ({ own }) => own)),
    withDocuments: tries.map((times) => medianBy(times, ({ withDocuments }) => withDocuments)),
  };
}

const bytesOf = (data): number => Buffer.byteLength(JSON.stringify(data));

/** Of a stored world: its undo log, and all the rest but the chat. */
export function sizesOf({ messages: _chat, ...rest }) {
  const entries = rest.journal.flatMap(({ pages }) => pages).filter(({ type }) => type === "command");
  const log = sumBy(entries, ({ system }) => Buffer.byteLength(system.record));
  return { log, world: bytesOf(rest) - bytesOf(entries) };
}
