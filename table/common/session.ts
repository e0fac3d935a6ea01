import { SEATS, type Seat } from "./seats.ts";

const query = new URLSearchParams(location.search);
const problems: string[] = [];

function choice<T extends string>(name: string, allowed: readonly [T, ...T[]]): T {
  const given = query.get(name)?.trim().toLowerCase() ?? allowed[0];
  const found = allowed.find((value) => value === given);
  if (!found) problems.push(`"${given}" is no ${name} here: choose ${allowed.join(", ")}.`);
  return found ?? allowed[0];
}

const seat = choice("user", Object.keys(SEATS) as [Seat, ...Seat[]]);

/** Who this tab is and which Foundry it imitates, from its address. */
export const session = {
  seat,
  userId: SEATS[seat]._id as string,
  generation: Number(choice("version", ["14", "13"])),
  firstWorld: choice("world", ["sample", "empty"]),
  problems,
};

export const isV14 = session.generation === 14;

export function addressWith(changes: Record<string, string>): string {
  return `?${new URLSearchParams({ ...Object.fromEntries(query), ...changes })}`;
}
