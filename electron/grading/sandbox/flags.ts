/** The flags that Clang is given, each with its reason. */

/** The most memory that a student's program may use. */
export const MEMORY_BYTES = 128 << 20;
/** What the linker says of variables that do not fit in that, and what a write of more does. */
export const TOO_LARGE = 'maximum memory too small';

/** The warnings that usually mean a bug. */
const WARNINGS = [
  ...['uninitialized', 'return-type', 'parentheses', 'empty-body', 'unused-comparison', 'array-bounds'],
  ...['division-by-zero', 'constant-logical-operand', 'string-plus-int', 'infinite-recursion'],
];

export const FLAGS = [
  ...['-fwasm-exceptions', '-fno-color-diagnostics', '-ferror-limit=8', '-isystem', 'support'],
  // Whatever Clang can let pass, some student's compiler does, except for a `return` that does not fit its function.
  ...['-Wno-everything', '-fno-strict-return', '-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE'],
  ...WARNINGS.flatMap((name) => [`-W${name}`, `-Wno-error=${name}`]),
  '-Werror=return-mismatch',
  ...['-Wno-logical-op-parentheses', '-Wno-dangling-else', '-Wno-parentheses-equality'],
  ...['-D_WASI_EMULATED_PROCESS_CLOCKS', '-D_WASI_EMULATED_SIGNAL', '-D_WASI_EMULATED_GETPID'],
  '-ftrivial-auto-var-init=pattern',
  // Clang would fold away a division by what it can see is 0.
  ...['-Xclang', '-fsanitize=integer-divide-by-zero', '-Xclang', '-fsanitize-minimal-runtime'],
];

export const LINKING = [
  ...['-lwasi-emulated-process-clocks', '-lwasi-emulated-signal', '-lc-printscan-long-double'],
  `-Wl,--stack-first,-z,stack-size=${1 << 20},--max-memory=${MEMORY_BYTES}`,
];

/** Gives a table of lines, and has each line's reads and writes of files reach the host at once. See runtime.cpp. */
export const WITH_LINES = [
  '-gline-tables-only',
  '-Wl,--wrap=fopen,--wrap=_ZNSt3__28ios_base4initEPv,--wrap=_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi',
];

/** Reports each load, store and comparison. A `catch` then crashes the compiler, so a run ends at its first throw. */
export const WITH_VALUES = [
  '-fignore-exceptions',
  ...[
    'type=1',
    'no-prune',
    'trace-loads',
    'trace-stores',
    'trace-cmp',
    'ignorelist=support/library.txt',
  ].flatMap((flag) => ['-Xclang', `-fsanitize-coverage-${flag}`]),
];

const including = (headers: string): string =>
  headers.replace(/\S+ ?/g, (name) => `#include <${name.trim()}>\n`);

/** Headers that only one compiler has, or that a project's template includes and that are seldom handed in. */
export const STAND_INS = {
  ...Object.fromEntries(
    ['pch.h', 'stdafx.h', 'tchar.h', 'io.h', 'direct.h', 'process.h', 'dos.h'].map((name) => [name, '']),
  ),
  bits: {
    'stdc++.h': including('usual.h bitset cfloat complex forward_list regex string_view valarray variant'),
  },
};

/** What is built ahead of time, by the name that it is kept under. Without these a build is only slower. */
export const PREBUILT = {
  'runtime.o': ['-std=gnu++20', '-O1', '-c', 'support/runtime.cpp'],
  'usual.pch': [
    '-std=gnu++20',
    '-xc++-header',
    '-fpch-instantiate-templates',
    '-Xclang',
    '-fno-pch-timestamp',
    'support/usual.h',
  ],
};
