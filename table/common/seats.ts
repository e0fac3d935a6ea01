/** The users of every world, by the name that `?user=` takes. */
export const SEATS = {
  gm: { _id: "gamemaster000001", name: "Gamemaster", role: 4, color: "#f0928a" },
  gm2: { _id: "gamemaster000002", name: "Second GM", role: 4, color: "#e2c48c" },
  player1: { _id: "player0000000001", name: "Player 1", role: 1, color: "#58d1c5" },
  player2: { _id: "player0000000002", name: "Player 2", role: 1, color: "#9dba86" },
  player3: { _id: "player0000000003", name: "Player 3", role: 1, color: "#9cc6d2" },
} as const;

export type Seat = keyof typeof SEATS;
