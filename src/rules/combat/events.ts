export type CombatEvent = never;

export type CombatRefusal = never;
