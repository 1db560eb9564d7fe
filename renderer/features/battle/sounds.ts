import { outcomeOf } from '#engine/battle';
import type { Turn } from '#engine/games';
import type { Cue, Scene } from '../../games/game';

/** A tone that glides from one pitch to another, in hertz, starting `at` seconds in. */
type Note = readonly [wave: OscillatorType, from: number, to: number, seconds: number, at?: number];

const THUD: Note = ['triangle', 190, 50, 0.16];

const SOUNDS: Record<Scene['kind'] | NonNullable<Scene['fate']> | 'end', readonly Note[]> = {
  lunge: [['sawtooth', 900, 200, 0.07], THUD],
  shot: [
    ['sawtooth', 220, 880, 0.12],
    ['triangle', 260, 55, 0.2, 0.1],
  ],
  clash: [['square', 1250, 1150, 0.06], ['square', 1560, 1400, 0.09, 0.08], THUD],
  heal: [
    ['sine', 440, 520, 0.09],
    ['sine', 590, 690, 0.09, 0.08],
    ['sine', 780, 930, 0.14, 0.16],
  ],
  parry: [['triangle', 1320, 1760, 0.22]],
  returned: [
    ['square', 1900, 1700, 0.12],
    ['triangle', 220, 50, 0.18, 0.14],
  ],
  missed: [['sine', 900, 260, 0.22]],
  cast: [['sine', 300, 600, 0.14]],
  fumble: [['sine', 200, 150, 0.18]],
  exchange: [THUD, ['triangle', 150, 45, 0.16, 0.11]],
  end: [
    ['triangle', 392, 392, 0.14, 0.25],
    ['triangle', 523, 523, 0.14, 0.38],
    ['triangle', 784, 784, 0.45, 0.51],
  ],
};

/** The notes for an effect's cue: the pitch rises as the effect lands, stabs as it does harm, and sinks as it ends. */
function tuneOf({ phase, sound: [wave, pitch] }: Cue, index: number): Note[] {
  const at = 0.2 + 0.14 * index;
  if (phase === 'ends') return [['sine', pitch * 1.5, pitch * 0.75, 0.2, at]];
  return phase === 'bites'
    ? [[wave, pitch * 1.2, pitch * 0.8, 0.07, at]]
    : [
        [wave, pitch, pitch * 1.1, 0.08, at],
        [wave, pitch * 1.5, pitch * 2, 0.14, at + 0.07],
      ];
}

const FANFARE = [392, 523, 659, 784, 659, 784, 1047].map((pitch, at, { length }): Note => [
  'triangle',
  pitch,
  pitch,
  at < length - 1 ? 0.16 : 0.7,
  1 + 0.13 * at,
]);

const VOLUME = 0.12;

let audio: AudioContext | undefined;
let rest: number | undefined;

function sound(context: AudioContext, [type, from, to, seconds, at = 0]: Note, volume: number): void {
  const start = context.currentTime + at;
  const tone = new OscillatorNode(context, { type, frequency: from });
  const loudness = new GainNode(context, { gain: volume });
  tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(loudness).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

function play(notes: readonly Note[], volume: number): void {
  const context = (audio ??= new AudioContext());
  void context.resume();
  for (const note of notes) sound(context, note, volume);
  // A running context keeps a thread busy, even in silence.
  clearTimeout(rest);
  rest = window.setTimeout(() => void context.suspend(), 3000);
}

export function playSound({ kind, fate, cues = [] }: Scene, { after }: Turn, force: number): void {
  const ending = outcomeOf(after) === null ? [] : SOUNDS.end;
  play([...SOUNDS[fate ?? kind], ...cues.flatMap(tuneOf), ...ending], VOLUME * (0.75 + force * 0.75));
}

export function playFanfare(): void {
  play(FANFARE, VOLUME);
}
