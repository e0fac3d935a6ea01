/** Hexes a day. */
export const SPEED = { foot: 1, mounted: 3, flying: 6 } as const;

export const MOUNTS = {
  horse: { speed: SPEED.mounted, price: 100 },
  donkey: { speed: SPEED.mounted, price: 100 },
  oxen: { speed: SPEED.mounted, price: 100 },
  "flying-mount": { speed: SPEED.flying, price: 0 },
} as const;
