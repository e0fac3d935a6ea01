export interface VocationProfile {
  /** A stock path is named by the slug of its first vocation. */
  path: string;
  tier: number;
  /** The slugs of the items that come with it. */
  pack: readonly string[];
}

export const DEBT_PER_TIER = 100;

export const MAX_TIER = 5;

/** Each path's vocations from tier I to V, with their packs. */
const PATHS = {
  ascetic: {
    ascetic: ["walking-stick"],
    shepherd: ["tan-robes", "shepherds-crook"],
    pilgrim: ["brown-robes", "scripture-of-the-song", "harpsichord"],
    priest: ["white-robes", "censer", "scripture-of-the-stars", "scripture-of-the-divine-dynasty"],
    crusader: ["heavy-armor", "mace", "horse", "scripture-of-the-god-kings", "apothecary-herbs"],
  },
  beggar: {
    beggar: ["tattered-outfit"],
    laborer: ["wheelbarrow", "handaxe"],
    accountant: ["abacus", "puffy-outfit", "writing-kit"],
    vendor: ["street-outfit", "business-license", "horse", "vendor-stall"],
    merchant: ["oxen", "covered-wagon", "curved-sword", "bribe-pouch", "glass-beads"],
  },
  nomad: {
    nomad: ["greatsword"],
    warrior: ["medium-armor", "curved-sword"],
    soldier: ["light-armor", "halberd", "flute"],
    sellsword: ["light-armor", "shield", "curved-sword", "glass-pipe"],
    freelance: ["heavy-armor", "spear", "curved-sword", "crossbow", "lovers-favor"],
  },
  page: {
    page: ["writing-kit"],
    courier: ["travel-outfit", "road-map"],
    diplomat: ["fancy-outfit", "writing-kit", "seal-of-safety"],
    agent: ["unassuming-outfit", "book-on-etiquette", "writing-kit", "forging-kit"],
    spy: ["sneaking-outfit", "spyglass", "incriminating-evidence", "forged-documents", "sling"],
  },
  prospector: {
    prospector: ["hide-outfit"],
    woodsman: ["handaxe", "smoking-pipe"],
    trapper: ["fur-outfit", "beartrap", "crossbow"],
    tamer: ["circus-outfit", "meat-treats", "donkey", "wagon-cage"],
    marksman: ["garish-outfit", "longbow", "trophy", "tracking-hound", "horse"],
  },
  student: {
    student: ["school-outfit"],
    scrivener: ["ink-stained-outfit", "writing-kit", "rune-rubbing-kit"],
    scholar: ["scholar-outfit", "writing-kit", "eyeglasses"],
    librarian: ["book-on-engineering", "book-on-law", "book-on-runes", "book-on-plants"],
    professor: [
      "learned-outfit",
      "eyeglasses",
      "writing-kit",
      "book-on-translating-runes",
      "book-on-rhetoric",
    ],
  },
  hermit: {
    hermit: ["loincloth"],
    witch: ["squalid-robes", "raven"],
    mage: ["monochrome-robes", "wand", "writing-kit"],
    sorcerer: ["bright-robes", "orb", "book-on-sixth-sense", "unnamed-item"],
    wizard: ["starry-robes", "walking-staff", "astrolabe", "writing-kit", "rune-rubbing-kit"],
  },
};

export const VOCATIONS: Record<string, VocationProfile> = Object.fromEntries(
  Object.entries(PATHS).flatMap(([path, packs]) =>
    Object.entries(packs).map(([slug, pack], index) => [slug, { path, tier: index + 1, pack }]),
  ),
);
