import { expect, test } from 'vitest';
import { bytesToSave, readScenario } from '#engine/files';

/** The bytes were made by Python's codecs, and so owe nothing to the library that reads them. */
const NAMES = [
  ['Windows-1251', 'Иван', 'c8e2e0ed', 'Огонь', 'cee3eeedfc'],
  ['Windows-1250', 'Łukasz', 'a3756b61737a', 'Błyskawica', '42b379736b6177696361'],
  ['Windows-1252', 'Hélène', '48e96ce86e65', 'Épée', 'c970e965'],
  ['Windows-1253', 'Ηρακλής', 'c7f1e1eaebdef2', 'Φωτιά', 'd6f9f4e9dc'],
  ['Windows-1254', 'Ayşe', '4179fe65', 'Kılıç', '4bfd6cfde7'],
  ['gb18030', '孙悟空', 'cbefcef2bfd5', '火球术', 'bbf0c7f2caf5'],
  ['Shift_JIS', '勇者', '97458ed2', 'ファイア', '8374834083438341'],
  ['EUC-KR', '용사', 'bfebbbe7', '불꽃', 'bad2b2c9'],
  ['Big5', '孫悟空', 'ae5daea9aac5', '如意金箍棒', 'a670b74eaaf7e354b4ce'],
] as const;

test.each(NAMES)(
  'a file saved as %s keeps the name %s, and is saved that way again',
  (encoding, name, nameHex, spell, spellHex) => {
    const fileWith = (health: number) =>
      Buffer.concat([
        Buffer.from(nameHex, 'hex'),
        Buffer.from(` ${health} `),
        Buffer.from(spellHex, 'hex'),
        Buffer.from('\r\nTroll 250 Club\r\n5 25\r\n15 35\r\n20 30\r\n'),
      ]);
    const reading = readScenario(fileWith(157), 'characterInfo.txt');
    expect(reading).toMatchObject({
      scenario: { fighters: [{ name, ability: spell }, { name: 'Troll' }] },
      notices: [{ message: expect.stringContaining(encoding) }],
    });
    const edited = readScenario(Buffer.from(reading.text.replace('157', '160')), 'characterInfo.txt');
    expect(edited.ok && bytesToSave(edited, 'characterInfo.txt', {}, reading.saving)).toSatisfy(({ value }) =>
      fileWith(160).equals(value),
    );
  },
);
