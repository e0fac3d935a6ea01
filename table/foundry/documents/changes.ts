/** Tells the shell of every change, after the system has heard of it. */
export const changes = new EventTarget();
