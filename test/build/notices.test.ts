import { expect, test } from 'vitest';
import { noticesOf, uncredited } from '../../build/notices';
import { CREDITS } from '../../renderer/app/credits';

test('the notices hold the texts that the compiler’s package lacks', () => {
  const notices = noticesOf(CREDITS);
  for (const words of [
    'LLVM Exceptions to the Apache 2.0 License',
    'The libc++ library is dual licensed',
    'Rich Felker, et al.',
    'Nuxi',
    'Pooya Parsa <',
  ])
    expect(notices).toContain(words);
});

test('shipped work with no licence text, or with no credit, is refused', () => {
  const credit = { name: 'X', by: '', licence: '' };
  expect(() => noticesOf([credit])).toThrow('no licence text');
  expect(() => noticesOf([{ ...credit, packages: ['@yowasp/clang'] }])).toThrow('no licence file');
  expect(uncredited(['/a/node_modules/yaml/x.js', 'C:\\a\\node_modules\\@b\\c\\x.js', '/a/own.ts'])).toEqual([
    '@b/c',
  ]);
});
