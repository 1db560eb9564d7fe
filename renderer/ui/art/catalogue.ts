/** The icons in use, from the game-icons set. Each is listed with the words that call for it; the first match wins. */

export const PORTRAITS = {
  'goblin-head': 'goblin gremlin kobold',
  'orc-head': 'orc uruk',
  troll: 'troll',
  ogre: 'ogre brute',
  cyclops: 'giant titan cyclops',
  'spiked-dragon-head': 'dragon drake wyrm wyvern',
  hydra: 'hydra',
  minotaur: 'minotaur bull',
  'crowned-skull': 'lich necromancer',
  skeleton: 'skeleton bone skull',
  'shambling-zombie': 'zombie ghoul undead',
  spectre: 'ghost spectre wraith phantom spirit',
  'vampire-dracula': 'vampire dracula',
  'mummy-head': 'mummy',
  'daemon-skull': 'demon devil fiend imp',
  'wolf-head': 'wolf werewolf dog hound',
  'bear-head': 'bear',
  lion: 'lion tiger cat',
  rat: 'rat mouse scurrius',
  bat: 'bat',
  'spider-alt': 'spider',
  snake: 'snake cobra serpent',
  slime: 'slime ooze blob',
  'rock-golem': 'golem wall',
  'mimic-chest': 'mimic chest',
  'evil-tree': 'tree ent',
  'giant-squid': 'kraken squid octopus',
  'vintage-robot': 'robot droid bot widget android',
  'alien-stare': 'alien martian',
  'astronaut-helmet': 'trooper astronaut marine pilot',
  'witch-face': 'witch hag',
  'wizard-face': 'wizard mage sorcerer warlock merlin',
  'woman-elf-face': 'elf ranger archer',
  'dwarf-face': 'dwarf',
  'pirate-captain': 'pirate captain',
  'ninja-head': 'ninja assassin',
  'samurai-helmet': 'samurai',
  'viking-head': 'viking barbarian',
  cowled: 'rogue bandit thief robber',
  'old-king': 'king emperor',
  swordwoman: 'queen princess lady amazon',
  'overlord-helm': 'warlord bad evil dark villain boss',
  'centurion-helmet': 'guard soldier gladiator',
  'visored-helm': 'knight sir hero paladin player',
} as const;

/** The portraits for a name that matches no word. */
export const STRANGERS = [
  'barbute',
  'brutal-helm',
  'spartan-helmet',
  'viking-helmet',
  'elf-helmet',
  'light-helm',
  'warlock-hood',
  'black-knight-helm',
] as const;

export const ABILITIES = {
  fireball: 'fire flame burn blaze inferno ember',
  'acid-blob': 'acid poison venom toxic blight',
  'ice-bolt': 'ice frost freeze snow blizzard chill winter',
  'focused-lightning': 'lightning thunder shock spark bolt',
  'wave-strike': 'water wave tide',
  tornado: 'wind storm tornado',
  sunbeams: 'light holy sun',
  'shadow-grasp': 'shadow curse dark hex',
  'unlit-bomb': 'bomb grenade fuse',
  'ray-gun': 'blaster laser phaser ray',
  blunderbuss: 'blunderbuss gun pistol rifle musket',
  'bow-arrow': 'bow arrow dart',
  bolas: 'bola',
  slingshot: 'sling',
  cannon: 'cannon',
  'thorny-vine': 'thorn vine',
} as const;

/** Weapons strike in the hand, whereas abilities fly. */
export const WEAPONS = {
  fist: 'fist punch palm pommel',
  'battle-axe': 'axe cleave',
  'flanged-mace': 'mace club',
  warhammer: 'hammer smash',
  'spear-hook': 'spear lance pike',
  'plain-dagger': 'dagger knife',
  'piercing-sword': 'sword blade cutlass sabre saber katana',
  'wizard-staff': 'staff wand',
  'claw-slashes': 'claw bite fang pounce feed',
  whip: 'whip',
} as const;

/** What flies from a weapon that stays in the hand. */
export const MISSILES = {
  'bow-arrow': 'broadhead-arrow',
  'ray-gun': 'focused-lightning',
  blunderbuss: 'striking-balls',
  slingshot: 'stone-sphere',
  cannon: 'stone-sphere',
} as const;

/** The icons that are drawn pointing down and to the right. */
export const SLANTED: readonly IconName[] = [
  'fireball',
  'ice-bolt',
  'focused-lightning',
  'broadhead-arrow',
  'striking-balls',
  'spear-hook',
  'plain-dagger',
  'piercing-sword',
];

const SYMBOLS = [
  'broadsword',
  'sword-clash',
  'crossed-swords',
  'magic-swirl',
  'health-potion',
  'hearts',
  'checked-shield',
  'laurel-crown',
  'tombstone',
  'scroll-unfurled',
  'scales',
  'hourglass',
  'quick-slash',
  'shield-reflect',
  'sparkles',
  'round-star',
  'padlock',
  'crown',
  'poison-bottle',
  'broken-bone',
  'biceps',
  'knocked-out-stars',
  'breastplate',
  'bleeding-heart',
  'crystal-growth',
  'gauntlet',
  'trophy-cup',
] as const;

export type IconName =
  | keyof typeof PORTRAITS
  | keyof typeof ABILITIES
  | keyof typeof WEAPONS
  | (typeof MISSILES)[keyof typeof MISSILES]
  | (typeof STRANGERS)[number]
  | (typeof SYMBOLS)[number];

export const ICON_NAMES: readonly string[] = [
  ...Object.keys(PORTRAITS),
  ...STRANGERS,
  ...Object.keys(ABILITIES),
  ...Object.keys(WEAPONS),
  ...Object.values(MISSILES),
  ...SYMBOLS,
];

/** The hue of a portrait or a move's card, where its icon calls for one. */
export const HUES: Partial<Record<IconName, number>> = {
  'woman-elf-face': 290,
  'goblin-head': 140,
  'spiked-dragon-head': 35,
  tornado: 200,
  fireball: 45,
  sunbeams: 70,
  'focused-lightning': 95,
  'acid-blob': 130,
  'health-potion': 150,
  'ice-bolt': 215,
  broadsword: 255,
  'shield-reflect': 275,
  'shadow-grasp': 310,
};
