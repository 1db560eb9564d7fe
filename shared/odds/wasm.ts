/** As much of WebAssembly as it takes to write one function over a memory. Each instruction is a function of its operands. */

export interface Memory {
  readonly buffer: ArrayBufferLike;
  readonly grow: (pages: number) => number;
}

declare const WebAssembly: {
  Memory: new (limits: { initial: number; maximum: number; shared: boolean }) => Memory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { f: (...numbers: number[]) => number } };
};

export type Code = readonly number[];

const PAGE = 2 ** 16;
const MOST_PAGES = 2 ** 15;
const TYPES = { i32: 0x7f, f64: 0x7c, v128: 0x7b };

const counted = (count: number): Code =>
  count < 128 ? [count] : [(count % 128) + 128, ...counted(count >> 7)];
const sized = (code: Code): Code => [...counted(code.length), ...code];
const named = (letter: string): Code => sized([letter.charCodeAt(0)]);

const op =
  (...opcode: number[]) =>
  (...operands: Code[]): Code => [...operands.flat(), ...opcode];

const simd = (opcode: number, ...immediates: number[]): ReturnType<typeof op> =>
  op(0xfd, ...counted(opcode), ...immediates);

export const i32 = {
  /** From 0 to 63. */
  of: (value: number): Code => [0x41, value],
  equals: op(0x46),
  isBelow: op(0x48),
  add: op(0x6a),
  and: op(0x71),
  or: op(0x72),
  shiftLeft: op(0x74),
};

type Bytes = 4 | 8 | 16;

/** Vectors, of which only the first so many bytes are loaded or stored, at an offset from an address. The rest load as zero. */
export const v128 = {
  load: (bytes: Bytes, address: Code, offset: number): Code =>
    simd({ 4: 0x5c, 8: 0x5d, 16: 0x00 }[bytes], 0, offset)(address),
  store: (bytes: Bytes, address: Code, offset: number, value: Code): Code =>
    (bytes === 16 ? simd(0x0b, 0, offset) : simd(bytes === 4 ? 0x5a : 0x5b, 0, offset, 0))(address, value),
  or: simd(0x50),
};

export const i32x4 = {
  lane: (lane: number, vector: Code): Code => simd(0x1b, lane)(vector),
  abs: simd(0xa0),
  add: simd(0xae),
  sub: simd(0xb1),
  min: simd(0xb6),
  truncate: simd(0xfc),
};

export const f64x2 = {
  splat: simd(0x14),
  add: simd(0xf0),
  sub: simd(0xf1),
  mul: simd(0xf2),
  from: simd(0xfe),
};

export const set = (variable: Code, value: Code): Code => [...value, 0x21, ...variable.slice(1)];
export const when = (test: Code, body: Code[]): Code => [...test, 0x04, 0x40, ...body.flat(), 0x0b];
export const asLongAs = (test: Code, body: Code[]): Code => [
  0x03,
  0x40,
  ...when(test, [...body, [0x0c, 1]]),
  0x0b,
];
export const either = (test: Code, yes: Code[], no: Code[]): Code => [
  ...test,
  0x04,
  0x40,
  ...yes.flat(),
  0x05,
  ...no.flat(),
  0x0b,
];

type Variables<Name extends string> = Record<Name, keyof typeof TYPES>;

/** Compiles a function that gives an i32 when it is first needed, and binds it to a memory. */
export function assemble<Parameter extends string, Local extends string>(
  parameters: Variables<Parameter>,
  locals: Variables<Local>,
  bodyOf: (variable: (name: Parameter | Local) => Code) => Code[],
): (memory: Memory) => (...numbers: number[]) => number {
  const typesOf = (variables: Variables<string>): number[] =>
    Object.values(variables).map((type) => TYPES[type]);
  function compile(isShared: boolean): object {
    const names = Object.keys({ ...parameters, ...locals });
    const body = bodyOf((name) => [0x20, names.indexOf(name)]).flat();
    const declared = typesOf(locals).flatMap((type) => [1, type]);
    const sections = {
      1: [0x60, ...sized(typesOf(parameters)), 1, TYPES.i32],
      2: [...named('m'), ...named('m'), 2, isShared ? 3 : 1, 0, ...counted(MOST_PAGES)],
      3: [0],
      7: [...named('f'), 0, 0],
      10: sized([declared.length / 2, ...declared, ...body, 0x0b]),
    };
    const bytes = Object.entries(sections).flatMap(([id, entry]) => [Number(id), ...sized([1, ...entry])]);
    return new WebAssembly.Module(Uint8Array.from([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, ...bytes]));
  }
  const modules: object[] = [];
  return (memory) =>
    new WebAssembly.Instance((modules[Number(isShared(memory))] ??= compile(isShared(memory))), {
      m: { m: memory },
    }).exports.f;
}

export const isShared = ({ buffer }: Memory): boolean => !(buffer instanceof ArrayBuffer);

/** A memory of at least that size: the spare one if it will do, with whatever it holds. */
export function memoryOf(bytes: number, shared: boolean, spare?: Memory): Memory {
  const pages = Math.ceil(bytes / PAGE);
  if (!spare || (shared && !isShared(spare)))
    return new WebAssembly.Memory({ initial: pages, maximum: MOST_PAGES, shared });
  if (spare.buffer.byteLength < bytes) spare.grow(pages - spare.buffer.byteLength / PAGE);
  return spare;
}
