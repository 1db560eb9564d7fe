import { spawn } from 'node:child_process';
import { once } from 'node:events';

/**
 * A real, tiny file system, for failures that permission bits cannot give root. It is mounted in a namespace
 * of its own, which needs no privilege and goes when the shell that holds it does.
 */
export async function smallDisk(mountPoint: string) {
  const shell = spawn('unshare', ['--map-root-user', '--mount', 'sh'], {
    env: { ...process.env, DISK: mountPoint },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const closed = once(shell, 'close').then(() => ['The shell ended.']);

  async function run(command: string) {
    shell.stdin.write(`${command}; echo $?\n`);
    const [status] = await Promise.race([once(shell.stdout, 'data'), closed]);
    if (String(status).trim() !== '0') throw new Error(`${command} failed: ${status}`);
  }
  await run('mount -t tmpfs -o size=64k none "$DISK"');

  return {
    path: `/proc/${shell.pid}/root${mountPoint}`,
    fill: () => run('! cat /dev/zero >"$DISK/filler" 2>/dev/null'),
    makeReadOnly: () => run('mount -o remount,bind,ro "$DISK"'),
    remove: () => shell.stdin.end(),
  };
}
