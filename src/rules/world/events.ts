export type WorldEvent = never;

export type WorldRefusal = never;
