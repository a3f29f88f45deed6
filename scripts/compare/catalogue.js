// What the release offers: its worlds, presets, zones, patterns and rules.

/** @type {Record<string, { presets: string[], zones: string[], states: number }>} */
export const WORLDS = {
  life: { presets: [], zones: [], states: 2 },
  outbreak: {
    presets: ["Apocalypse", "Wandering dead zone", "The citizens win"],
    zones: ["dead", "rehab"],
    states: 4,
  },
  epidemic: {
    presets: ["Local spread", "Travel", "Flatten the curve", "Herd immunity", "Endemic"],
    zones: ["quarantine", "hospital"],
    states: 7,
  },
  mandala: {
    presets: [
      ...["Rose window", "Porcelain", "Sea urchin", "Henna", "Lotus", "Sampler", "Whirlpool"],
      ...["Trefoil", "Mask"],
    ],
    zones: [],
    states: 2,
  },
};

export const PATTERNS = `Block, Beehive, Loaf, Boat, Ship, Tub, Pond, Long boat, Barge, Mango,
  Eater, fishhook, Snake, Aircraft carrier, Ship tie, Blinker, Toad, Beacon, Clock, Pulsar, Caterer,
  Mold, Octagon 2, Fumarole, Unix, Figure eight, Kok's galaxy, Tumbler, Pentadecathlon,
  Queen bee shuttle, Twin bees shuttle, Glider, Lightweight spaceship, LWSS, MWSS, HWSS,
  Schick engine, Loafer, Copperhead, Weekender, Canada goose, Gosper glider gun, Simkin glider gun,
  Puffer train, Blinker puffer, Block-laying switch engine, R-pentomino, Acorn, Rabbits,
  B-heptomino, Pi-heptomino, Herschel, Thunderbird, Century, Diehard, replicator`.split(/,\s+/);

export const APGCODES = [
  ...["xs4_33", "xs6_696", "xp2_7", "xp2_7e", "xq4_153", "xq4_6frc", "xq4_153/b3s23"],
  ...["xp15_4r4z4r4", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "xq4_153/b36s23"],
  ...["xp30_w33z8kqrqk8zzzx33", "xs8_33y133", "xs5_33", "yl144_1_16_afb5f3db909e6", "ov_s23"],
];

export const RULES = [
  ...["B3/S23", "B36/S23", "s23b36", "B36_S23", "23/36", "B2/S", "B/S", "B3/S012345678"],
  ...["B2-a/S12", "B3/S2-i34q", "B2ce3ai/S23-k", "B2/S34H", "B1/S1V", "B1357/S1357", "B0/S8"],
  ...["B0123478/S01234678", "B03/S23", "Life", "HighLife", "Day & Night", "seeds", "Maze", "2x2"],
];

/** Rules that are refused, or that only a file may name. */
export const ODD_RULES = [
  ...["B3/S23:T12,9", "B3/S23:P12,9", "B36/S23:T8", "B3/S23:K8,8*", "B3/S23:T0,8", "B3/S23:S8"],
  ...["LifeHistory", "B2/S/C3", "345/2/4", "R5,C0,M1,S34..58,B34..45,NM", "W110", "MAPAAAA"],
  ...["WireWorld", "B9/S23", "B3/S2x", "B3", ""],
];
