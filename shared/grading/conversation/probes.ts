/**
 * The numbers that the checks put in their files. A program may word its messages as it likes, so a number's size has to
 * say what it is: each range here lies apart from the others that it is used with, and all lie below every health.
 * A single number stands for a range of two values, whose ends can both be seen to come up.
 */

/** Rounds, menu keys and counts of potions are no larger. */
export const LARGEST_COUNT = 20;
/** Every roll is smaller, and every usual health larger. */
export const LEAST_HEALTH = 1000;
/** How far a health may fall, and rise, and still be known as that fighter's. */
export const HEALTH_SPAN = { below: 1560, above: 900 };

/**
 * The ranges' minimums, unless a check sets its own. A Fight is judged by the gap between two rolls, so its range may
 * lie high.
 */
export const USUAL = { attack: 31, fight: 311, ability: 47, potion: 13 };
/** While the keys are learnt, each action is told by its roll. No Fight can do the damage of another action. */
export const LEARNING = { attack: 131, fight: [201, 300], ability: 173, potion: 111 } as const;

/** A range wide enough that two rolls seldom agree. */
export const WIDE = [101, 190] as const;
/** A wide range for a Fight, whose damage is then smaller than either of its rolls. */
export const WIDE_FIGHT = [201, 290] as const;
/** A Fight that nearly always fells a fighter with a few points of health. */
export const WILD_FIGHT = [101, 990] as const;
/** Damage that a message can state, and that is no count. */
export const STATED = { blow: [121, 190], fight: [401, 520], potion: [61, 90] } as const;

/** Blows that only pass the turn: one that barely hurts, a slight one, and one that a potion cannot quite mend. */
export const SCRATCH = [1, 2] as const;
export const SLIGHT_BLOW = 3;
export const LIGHT_BLOW = 21;
export const BLOW_BEFORE_POTION = 39;
/** More than a usual blow takes, so that each potion is capped. */
export const LARGE_POTION = 151;

/** A potion that leaves a fighter less than another potion short of full health, after one usual blow. */
export const NEARLY_FILLING = 31;
/** A health like a sample file's. Whatever it can come to lies from `least` to `most`, and the blow and potion lie below. */
export const SMALL = { health: 77, blow: [7, 8], potion: [41, 42], least: 45, most: 400 } as const;

/** The least health, and damage, in the tries at ending a battle on exactly 0. */
export const EXACT_BLOW = 131;
/** A range whose blow takes a fighter with a few points of health far below 0. */
export const OVERKILL = [901, 902] as const;

/** A battle with every action by each fighter. The one with less health then falls to the fifth of the foe's abilities. */
export const FULL_BATTLE = { attack: WIDE, ability: [711, 740], potion: [61, 80], lastBlows: 9 } as const;
