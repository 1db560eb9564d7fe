import { cpus } from 'node:os';
import { arena, command } from './arena';
import { arenaEstimates, cast } from './arena-estimates';
import { launch } from './launch';
import { gauntlet } from './gauntlet';
import { ladder, reasons } from './playing';
import { accusations, classes, faults, programs } from './programs';
import { reading } from './reading';
import { estimates, levels, memory, speed } from './solver';
import { slips } from './slips';
import { book } from './book';
import { arenaKeys, editor, history, keys, longBattle, longRecord, roster } from './window';

const BENCHMARKS = {
  launch,
  keys,
  'arena-keys': arenaKeys,
  'long-battle': longBattle,
  'long-record': longRecord,
  history,
  editor,
  roster,
  reading,
  solver: speed,
  arena,
  'arena-estimates': arenaEstimates,
  cast,
  command,
  reasons,
  ladder,
  gauntlet,
  memory,
  programs,
  classes,
  book,
  accusations,
  slips,
  faults,
  levels,
  estimates,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in BENCHMARKS));
if (unknown)
  throw new Error(
    `There is no benchmark called ${unknown}. There are: ${Object.keys(BENCHMARKS).join(', ')}.`,
  );

console.log(`${cpus().length} × ${cpus()[0]?.model}, ${process.platform}, Node ${process.version}`);
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(name);
  await run();
}
