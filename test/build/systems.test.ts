import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { appFoldersAmong, partsOf } from '../../build/packaging/systems';
import { hasDisplay, onPrivateDisplay } from '../../build/setup/display';
import { complaintOf, tool } from '../../build/setup/shell';

const text = (path: string) => readFileSync(path, 'utf8');

describe.each([
  ['win32', 'x64'],
  ['darwin', 'x64'],
  ['darwin', 'arm64'],
  ['linux', 'x64'],
])('installing on %s %s', (os, cpu) => {
  type Locked = { os?: string[]; cpu?: string[]; optional?: boolean; optionalDependencies?: object };
  const locked = Object.entries<Locked>(JSON.parse(text('package-lock.json')).packages);
  const allows = (list: string[] = [], value: string) =>
    !list.includes(`!${value}`) && (list.includes(value) || list.every((each) => each.startsWith('!')));

  test('no required package leaves it out', () => {
    const unfit = locked.filter(
      ([, each]) => !each.optional && !(allows(each.os, os) && allows(each.cpu, cpu)),
    );
    expect(unfit.map(([path]) => path)).toEqual([]);
  });

  test('every native binary made for it is in the lock file', () => {
    const binaries = locked
      .flatMap(([, each]) => Object.keys(each.optionalDependencies ?? {}))
      .filter((name) => name.includes(`${os}-${cpu}`));
    expect(binaries.length).toBeGreaterThan(1);
    expect(binaries.filter((name) => !locked.some(([path]) => path.endsWith(name)))).toEqual([]);
  });
});

describe('the scripts', () => {
  test('start tools through Node, never a shell or a .cmd shim', () => {
    expect(tool('vitest', 'run')).toEqual([process.execPath, expect.stringMatching(/\.mjs$/), 'run']);
    expect(onPrivateDisplay('win32', ['a', 'b'])).toEqual(['a', 'b']);
    expect(onPrivateDisplay('darwin', ['a', 'b'])).toEqual(['a', 'b']);
  });

  test('look for a display only on Linux', () => {
    expect((['win32', 'darwin', 'linux'] as const).map((os) => hasDisplay(os, {}))).toEqual([
      true,
      true,
      false,
    ]);
    expect(hasDisplay('linux', { WAYLAND_DISPLAY: 'wayland-0' })).toBe(true);
  });

  test('say why a download failed', () => {
    const download = (script: string) => complaintOf([process.execPath, '-e', script]);
    expect(download('console.error(new Error("bad certificate").stack); process.exit(1)')).toBe(
      'Error: bad certificate',
    );
    expect(download('process.exit(3)')).toBe('It ended with status 3.');
    expect(download('')).toBeUndefined();
  });
});

test('the app of either Mac, and of Windows, is found to be read back', () => {
  expect(appFoldersAmong(['mac', 'mac-arm64', 'riposte-1.0.0-mac-x64.dmg', 'win-unpacked'])).toEqual([
    'mac',
    'mac-arm64',
    'win-unpacked',
  ]);
  expect(partsOf('darwin', 'dist/mac').resources).toBe('dist/mac/Riposte.app/Contents/Resources');
  expect(partsOf('win32', 'dist\\win-unpacked').executable).toBe('dist\\win-unpacked\\Riposte.exe');
});
