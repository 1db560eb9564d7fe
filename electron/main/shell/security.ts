import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { app, protocol, session, type ProtocolResponse } from 'electron';
import { tryDisk } from '../../disk/errors';

const BUNDLE = join(import.meta.dirname, '../renderer');

/** Set by `npm run dev` alone; an installed app never loads anything but its bundle. */
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_URL = DEV_SERVER ?? 'app://riposte/index.html';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  'trusted-types vue',
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
};

/** Node gives "null" as the origin of any app:// URL, so this compares the parts. */
export function isOurs(url: string): boolean {
  const page = new URL(PAGE_URL);
  const other = URL.canParse(url) ? new URL(url) : null;
  const isHotReload = DEV_SERVER !== undefined && other?.protocol === 'ws:';
  return other?.host === page.host && (other.protocol === page.protocol || isHotReload);
}

function serveBundle(url: string): ProtocolResponse {
  // The bundle is one folder and its assets. A name of this shape cannot lead anywhere else.
  const name = isOurs(url) ? /^\/((?:assets\/)?[\w-][\w.-]*)$/.exec(new URL(url).pathname)?.[1] : undefined;
  const type = TYPES[extname(name ?? '')];
  const body = name && type ? tryDisk(() => readFileSync(join(BUNDLE, name))) : undefined;
  if (!body?.ok || !type) return { statusCode: 404, data: Buffer.alloc(0) };
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': POLICY,
    'X-Content-Type-Options': 'nosniff',
  };
  return { data: body.value, headers };
}

/** The part that must be done before Electron is ready. */
export function secureProcess(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ]);

  // Chromium's own look-ups (proxy discovery, prefetching) pass by the request filter below.
  app.commandLine.appendSwitch('no-proxy-server');
  if (!DEV_SERVER) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');

  app.on('web-contents-created', (_event, contents) => {
    const forbid = (event: Electron.Event): void => {
      event.preventDefault();
    };
    contents.on('will-attach-webview', forbid);
    contents.on('will-frame-navigate', (event) => {
      if (!(DEV_SERVER && isOurs(event.url))) forbid(event);
    });
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  });
}

export function secureSession(): void {
  const { defaultSession } = session;
  // With no language there is no dictionary to download.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);

  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => {
    answer(false);
  });
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.setDevicePermissionHandler(() => false);
  defaultSession.on('will-download', (event) => {
    event.preventDefault();
  });
  // The bundle's own files are spared the round trip through this listener.
  const others = { urls: ['<all_urls>'], excludeUrls: ['app://riposte/*'] };
  defaultSession.webRequest.onBeforeRequest(others, ({ url }, answer) => {
    answer({ cancel: !isOurs(url) && !url.startsWith('devtools:') });
  });
  // protocol.handle would first load Node's whole fetch library, which adds a tenth to the launch time.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  protocol.registerBufferProtocol('app', ({ url }, answer) => {
    answer(serveBundle(url));
  });
}
