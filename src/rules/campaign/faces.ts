/** Each is the name of a game-icons head. The dice fit one to a name, and leave those that are `picked` to users. */
export const FACES_BY_LOOK = {
  woman: "cleopatra nun-face woman-elf-face female-vampire witch-face figurehead".split(" "),
  man: `caesar barbarian monk-face wizard-face viking-head dwarf-face old-king pirate-captain mustache
    wisdom pharoah ogre robber-mask`.split(/\s+/),
  either: "egyptian-profile bandana ninja-head hood blindfold eyepatch one-eyed".split(" "),
  picked: `cowled bandit spy lucky-fisherman sun-priest plague-doctor-profile kenku-head doctor-face
    dwarf-helmet warlock-hood executioner-hood ninja-mask balaclava mummy-head third-eye tear-tracks sleepy
    sing`.split(/\s+/),
};

export const FACES = Object.values(FACES_BY_LOOK).flat();

export type Look = "woman" | "man";

/** A character's portrait is turquoise, and a person's is gold. */
export type FaceKind = "character" | "person";

export function facePath(kind: FaceKind, face: string): string {
  return `systems/curved-sword/assets/faces/${kind}/${face}.svg`;
}

/** The face that a picture shows, if it is one of ours. */
export function faceIn(img: string): string | undefined {
  return /\/assets\/faces\/\w+\/([\w-]+)\.svg$/.exec(img)?.[1];
}
