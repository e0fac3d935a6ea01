// A slip in config.d.ts silently turns every stored document into `any`. Then this stops compiling.
type IsAny<Type> = 0 extends 1 & Type ? true : false;

export const storedActorsAreTyped: IsAny<Actor.Stored> = false;
