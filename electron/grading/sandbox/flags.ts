/** What Clang is told, and why. */

/** All that a program may use. */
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
  // Whatever Clang can let pass, some student's compiler does.
  ...['-Wno-everything', '-fno-strict-return', '-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE'],
  ...WARNINGS.flatMap((name) => [`-W${name}`, `-Wno-error=${name}`]),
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

/** With these a `catch` crashes the compiler unless exceptions are ignored, and then a run ends at its first throw. */
export const REPORT_STORES = [
  ...['-fignore-exceptions', '-Xclang', '-fsanitize-coverage-type=1'],
  ...['-Xclang', '-fsanitize-coverage-trace-stores'],
];

/** Headers that a project's template includes, and that are seldom handed in. */
export const STAND_INS = { 'pch.h': '', 'stdafx.h': '', bits: { 'stdc++.h': '#include <usual.h>' } };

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
