import { mapValues, pickBy, zipObject } from "es-toolkit";
import type { Id } from "../core/actor.ts";
import type { EventOf, GameEvent } from "../core/events.ts";
import type { Play, Rule } from "../core/play.ts";

/** Each follows one call of `play.verdict`. */
export type Verdict = EventOf<"tested" | "struck" | "saveRolled">;

/** The GM's word on an action's skill tests, strikes and saves: whether each passes, by the name of its roll. */
export type Turned = Readonly<Record<string, boolean>>;

/** Rolls that keep the numbers they were first made with, by name. */
export type FirstTries = Readonly<Record<string, Verdict>>;

/** What is settled about a roll that is being played again. */
export interface Precedent<Type extends Verdict["type"]> {
  /** The GM's word on it. */
  ruled?: boolean | undefined;
  first?: EventOf<Type> | undefined;
}

export function isVerdict(event: GameEvent): event is Verdict {
  return event.type === "tested" || event.type === "struck" || event.type === "saveRolled";
}

/**
 * Names an action's rolls in turn. Played again, it may have more or fewer, so a name counts only the roller's
 * own, and a save's only those since the strike that called for it.
 */
function namer(): (type: Verdict["type"], who: Id) => string {
  const counts: Record<string, number> = {};
  let strike = "";
  return (type, who) => {
    const whose = type === "saveRolled" ? `${strike}>${who}` : who;
    const name = `${whose}#${(counts[whose] = (counts[whose] ?? 0) + 1)}`;
    if (type === "struck") strike = name;
    return name;
  };
}

/** The name of each verdict's roll. */
export function rollsIn(events: readonly GameEvent[]): string[] {
  const nameOf = namer();
  return events.filter(isVerdict).map(({ type, who }) => nameOf(type, who));
}

/** The rolls among these events. Give only those up to a roll that is changed, since the rest may follow from it. */
export function firstTriesIn(events: readonly GameEvent[]): FirstTries {
  return zipObject(rollsIn(events), events.filter(isVerdict));
}

export function passes(verdict: Verdict): boolean {
  if (verdict.type === "tested") return verdict.passed;
  return verdict.type === "struck" ? verdict.hit : verdict.saved;
}

/** The rulings that stand. One that has been turned back to agree with its die must not bind a re-roll. */
export function rulingsIn(events: readonly GameEvent[]): Turned {
  return mapValues(pickBy(firstTriesIn(events), ({ turned }) => !!turned) as FirstTries, passes);
}

/** The rule, with its rolls named, and these verdicts in place of the dice's. */
export function withVerdicts<Choice>(
  rule: Rule<Choice>,
  turned: Turned,
  firstTries: FirstTries = {},
): Rule<Choice> {
  return (play, choice) => {
    const nameOf = namer();
    let [roll, sequel] = ["", ""];
    const verdict = <Type extends Verdict["type"]>(type: Type, who: Id): Precedent<Type> => {
      roll = nameOf(type, who);
      const first = firstTries[roll];
      return { ruled: turned[roll], first: first?.type === type ? (first as EventOf<Type>) : undefined };
    };
    const emit: Play["emit"] = (event) => {
      // The dice that follow from a test are for one outcome: a pickpocket's takings are not the marshals' die.
      if (event.type === "tested") sequel = `${roll} ${event.passed}`;
      roll = sequel;
      play.emit(event);
    };
    rule({ ...play, verdict, emit, dice: { d6: (named = roll) => play.dice.d6(named) } }, choice);
  };
}
