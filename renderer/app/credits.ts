interface Credit {
  readonly name: string;
  readonly by: string;
  readonly licence: string;
  /** The npm packages that this credit covers. Each has a licence file of its own. */
  readonly packages?: readonly string[];
  /** Files in build/licences, for work that comes with none. */
  readonly texts?: readonly string[];
}

export const CREDITS: readonly Credit[] = [
  {
    name: 'Game-icons.net',
    by: 'Lorc, Delapouite and the other game-icons.net artists; recoloured here',
    licence: 'CC BY 3.0, creativecommons.org/licenses/by/3.0',
    texts: ['cc-by-3.0'],
  },
  { name: 'Cinzel', by: 'the Cinzel Project Authors', licence: 'OFL 1.1', packages: ['@fontsource/cinzel'] },
  {
    name: 'Inter',
    by: 'the Inter Project Authors',
    licence: 'OFL 1.1',
    packages: ['@fontsource-variable/inter'],
  },
  { name: 'Electron', by: 'the Electron contributors', licence: 'MIT', packages: ['electron'] },
  {
    name: 'Vue',
    by: 'Evan You and contributors',
    licence: 'MIT',
    packages: ['vue', '@vue/reactivity', '@vue/runtime-core', '@vue/runtime-dom', '@vue/shared'],
  },
  { name: 'Pinia', by: 'Eduardo San Martin Morote', licence: 'MIT', packages: ['pinia'] },
  {
    name: 'xterm.js',
    by: 'the xterm.js authors',
    licence: 'MIT',
    packages: ['@xterm/xterm', '@xterm/addon-fit'],
  },
  {
    name: 'highlight.js',
    by: 'Ivan Sagalaev and contributors',
    licence: 'BSD 3-Clause',
    packages: ['highlight.js'],
  },
  { name: 'lowlight', by: 'Titus Wormer', licence: 'MIT', packages: ['lowlight', 'devlop'] },
  { name: 'fflate', by: 'Arjun Barrett', licence: 'MIT', packages: ['fflate'] },
  { name: 'jschardet', by: 'António Afonso', licence: '0BSD', packages: ['jschardet'] },
  { name: 'p-limit', by: 'Sindre Sorhus', licence: 'MIT', packages: ['p-limit', 'yocto-queue'] },
  { name: 'workerpool', by: 'Jos de Jong', licence: 'Apache 2.0', packages: ['workerpool'] },
  {
    name: 'Clang, LLD and libc++',
    by: 'the LLVM Project; built for WebAssembly by YoWASP',
    licence: 'Apache 2.0 with LLVM Exceptions, llvm.org/LICENSE.txt',
    texts: ['llvm', 'clang', 'lld', 'compiler-rt', 'libcxx'],
  },
  {
    name: 'wasi-libc',
    by: 'the WebAssembly Community Group, Rich Felker and the musl contributors',
    licence: 'Apache 2.0 or MIT, with parts under BSD licences',
    texts: ['wasi-libc', 'wasi-libc-mit', 'apache-2.0', 'musl', 'cloudlibc', 'musl-fts'],
  },
  { name: 'The YoWASP runtime', by: 'Catherine', licence: 'ISC', texts: ['yowasp-runtime'] },
  { name: 'nanotar', by: 'Pooya Parsa', licence: 'MIT', texts: ['nanotar'] },
  {
    name: 'browser_wasi_shim',
    by: 'bjorn3',
    licence: 'MIT or Apache 2.0',
    packages: ['@bjorn3/browser_wasi_shim'],
  },
  {
    name: 'Commander',
    by: 'TJ Holowaychuk',
    licence: 'MIT',
    packages: ['commander', '@commander-js/extra-typings'],
  },
  { name: 'yauzl', by: 'Josh Wolfe', licence: 'MIT', packages: ['yauzl', 'pend'] },
  { name: 'tree-kill', by: 'Peter Krumins', licence: 'MIT', packages: ['tree-kill'] },
  { name: 'yaml', by: 'Eemeli Aro', licence: 'ISC', packages: ['yaml'] },
  { name: 'fastest-levenshtein', by: 'Kasper Unn Weihe', licence: 'MIT', packages: ['fastest-levenshtein'] },
  { name: 'VueUse', by: 'Anthony Fu', licence: 'MIT', packages: ['@vueuse/core', '@vueuse/shared'] },
  { name: 'Valibot', by: 'Fabian Hiller', licence: 'MIT', packages: ['valibot'] },
  { name: 'pure-rand', by: 'Nicolas Dubien', licence: 'MIT', packages: ['pure-rand'] },
  { name: 'Papa Parse', by: 'Matthew Holt', licence: 'MIT', packages: ['papaparse'] },
  { name: '@exodus/bytes', by: 'Exodus Movement', licence: 'MIT', packages: ['@exodus/bytes'] },
  {
    name: 'atomically',
    by: 'Fabio Spampinato',
    licence: 'MIT',
    packages: ['atomically', 'stubborn-fs', 'stubborn-utils', 'when-exit'],
  },
];
