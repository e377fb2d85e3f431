// examples/psi, as its users run it, and against peers that misbehave.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { group } from 'fast-curves/fourq';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { ANSWERS, BLINDED, DONE, FRAME_POINTS } from '../../examples/psi/channel.js';
import { readItems } from '../../examples/psi/items.js';
import { accept, connect } from '../../examples/psi/network.js';
import { parseOptions } from '../../examples/psi/options.js';
import { PointSet } from '../../examples/psi/point-set.js';
import { createReporter } from '../../examples/psi/progress.js';
import { query, serve } from '../../examples/psi/protocol.js';
import { inRoot } from '../../scripts/lib/project.js';

const LOOPBACK = { host: '127.0.0.1', port: 0, timeout: 60 };
const FOURQ = { curve: 'fourq', onProgress() {} };

const folder = mkdtempSync(join(tmpdir(), 'psi-'));
afterAll(() => rmSync(folder, { recursive: true }));

let fileCount = 0;
function file(content, ending = 'txt') {
  const path = join(folder, `${fileCount++}.${ending}`);
  writeFileSync(path, content);
  return path;
}

const numbered = (count, step = 1) => Array.from({ length: count }, (_, i) => `item ${i * step}`);

/** The server's and the client's end of a connection. */
async function channels() {
  let client;
  const server = await accept(LOOPBACK, (port) => {
    client = connect({ ...LOOPBACK, port });
  });
  return [server, await client];
}

/** The port of a server that does whatever `behave` does with a socket. */
async function mockServer(behave) {
  const server = createServer((socket) => behave(socket.on('error', () => {}).resume()));
  onTestFinished(() => void server.close());
  await once(server.listen(0, LOOPBACK.host), 'listening');
  return server.address().port;
}

/** `ended` waits for all holders of the program's pipes, so for its child too. */
function start(args, env = {}) {
  const child = spawn(process.execPath, [inRoot('examples/psi/psi.js'), ...args], {
    env: { ...process.env, ...env },
  });
  onTestFinished(() => void child.kill());
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  return { child, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

const run = (args, env) => start(args, env).ended;

describe('the intersection', () => {
  test.each([
    ['overlapping sets', 'fourq', numbered(50, 2), numbered(70, 3)],
    ['overlapping sets', 'gls254', numbered(70, 3), numbered(50, 2)],
    ['equal sets', 'fourq', numbered(9), numbered(9).reverse()],
    ['disjoint sets', 'fourq', ['a', 'b'], ['A', 'ab']],
    ['an empty server', 'fourq', [], ['a']],
    ['an empty client', 'fourq', ['a'], []],
    ['empty sets', 'fourq', [], []],
    ['long items', 'fourq', ['x'.repeat(1e5)], ['x'.repeat(1e5 + 1), 'x'.repeat(1e5)]],
    ['several frames', 'fourq', numbered(FRAME_POINTS + 1, 2), numbered(2 * FRAME_POINTS)],
  ])('of %s on %s is that of a Set', async (_, curve, theirs, ours) => {
    const [server, client] = await channels();
    const settings = { ...FOURQ, curve };
    const held = new Set(theirs);
    expect(
      await Promise.all([serve(server, theirs, settings), query(client, ours, settings)]),
    ).toEqual([
      ours.length,
      { common: ours.filter((item) => held.has(item)), peerCount: theirs.length },
    ]);
  });

  test('compares whole points, also where their hashes collide', () => {
    const points = Buffer.alloc(4 * 32, 4);
    for (const [i, last] of [1, 2, 1, 3].entries()) points[32 * i + 31] = last;
    const set = new PointSet(3);
    set.addAll(points.subarray(0, 3 * 32));
    expect([0, 1, 2, 3].map((i) => set.has(points, i))).toEqual([true, true, true, false]);
  });

  test('shows a client a fresh scalar and a fresh order in every run', async () => {
    const items = numbered(32);
    const domain = Buffer.from('fast-curves psi v1 fourq');
    const bare = group.hashToGroupBatch(
      items.map((item) => Buffer.from(item)),
      domain,
    );
    // For unblinded points, the answers are the server's own points in the order of its file.
    async function observe() {
      const [server, client] = await channels();
      const served = serve(server, items, FOURQ);
      await client.greet('fourq', 32);
      const seen = await client.receive({ [BLINDED]: 32 });
      await client.send(BLINDED, bare);
      const answers = await client.receive({ [ANSWERS]: 32 });
      await Promise.all([client.send(DONE), served]);
      client.close();
      const [sent, inOrder] = [seen, answers].map((f) => f.points.toString('hex').match(/.{64}/g));
      return { sent, order: sent.map((point) => inOrder.indexOf(point)) };
    }
    const [first, second] = [await observe(), await observe()];
    expect(first.order.toSorted((a, b) => a - b)).toEqual([...items.keys()]);
    expect(first.order).not.toEqual(second.order);
    expect(new Set([...first.sent, ...second.sent]).size).toBe(64);
  });
});

describe('a file', () => {
  const text = 'Zoë\nb c\n名前\n';
  const utf16 = () => Buffer.from(`\ufeff${text}`, 'utf16le');

  test.each([
    ['LF', text],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['no final newline', text.trimEnd()],
    ['a byte order mark', `\ufeff${text}`],
    ['blank lines and padding', text.replaceAll('\n', ' \n\n\t\n ')],
    ['repeats', text + text],
    ['decomposed accents', text.normalize('NFD')],
  ])('may have %s', async (_, content) => {
    expect(await readItems(file(content))).toEqual(['Zoë', 'b c', '名前']);
  });

  test.each([
    ['Latin-1', Buffer.from('Zoë\n', 'latin1')],
    ['unmarked UTF-16', Buffer.from('abc\n', 'utf16le')],
    ['UTF-16LE', utf16()],
    ['UTF-16BE', utf16().swap16()],
    ['UTF-32', Buffer.from('fffe000061000000', 'hex')],
  ])('is refused in %s', async (_, content) => {
    await expect(readItems(file(content))).rejects.toThrow('Save it as UTF-8');
  });
});

describe('a CSV file', () => {
  const read = (text, column) => readItems(file(text, 'csv'), column);
  const emails = ['ann@example.com', 'bob@example.com'];
  const [ann, bob] = emails;

  test.each([
    [`"${ann}"\r\n"${bob}"`],
    [`${ann},\n,\n${bob},\n`],
    [`;${ann}\n;${bob}\n`],
    [`${ann}\n${bob}\n`, 'email'],
    [`email\n${ann}\n${bob}\n`, 'email'],
    [`\ufeffemail,state\n${ann},checked\n${bob}\n`, 'email'],
    [`name,email\n"Doe, ""Ann""\nsecond line",${ann}\r\nBob, ${bob} \r`, 'email'],
    [`name;email\nDoe, Ann, Dr;${ann}\n;\nBob;${bob}\n`, 'email'],
    [`name\temail\nAnn\t${ann}\nBob\t${bob}\n`, 'email'],
    [`sep=;\nGuests, May, all\n\nname; EMail \nAnn;${ann}\nBob;${bob}\n`, 'email'],
    [`email,n\n${ann},1\nemail,n\n${bob},2\n`, 'email'],
  ])('may be %j', async (text, column) => {
    expect(await read(text, column)).toEqual(emails);
  });

  test('may be empty', async () => {
    expect(await read('')).toEqual([]);
  });

  test.each([
    [
      `email,state\n${ann},checked`,
      undefined,
      'several columns. Give --column one of "email", "state"',
    ],
    [
      `email;state\n${ann};checked`,
      'mail',
      'no column "mail". Give --column one of "email", "state"',
    ],
    [`${'a\n'.repeat(99)}b,c`, undefined, 'several columns'],
    [`email,Email\n${ann},${bob}`, 'email', '2 columns named "email"'],
    [`name,email\nDoe, Ann,${ann}`, 'email', 'row 2 has more cells'],
    [`name,email\n"Ann,${ann}\nBob,${bob}`, 'email', 'row 2 has a quote'],
  ])('is refused, case %#', async (text, column, message) => {
    await expect(read(text, column)).rejects.toThrow(message);
  });

  test('may have its column named apart from that of the other side', async () => {
    const files = [`n,to\n1,${ann}\n2,${bob}`, `from;n\n${bob};1`].map((text) => file(text, 'csv'));
    const args = ['local', ...files, '--quiet', '--column=to', '--column=from'];
    expect(await run(args)).toEqual({ code: 0, stdout: `${bob}\n`, stderr: '' });
  });
});

describe('a peer is refused', () => {
  const hello = (rest) => Buffer.concat([Buffer.from('fc-psi'), Buffer.from(rest, 'hex')]);
  const withOneItem = (frames) => hello(`010000000001${frames}`);

  describe.each([
    ['client', query],
    ['server', serve],
  ])('by the %s', (_, role) => {
    test.each([
      ['speaks another protocol', 'no'],
      ['speaks version 2, not 1', hello('02')],
      ['uses gls254, not fourq', hello('010100000001')],
      ['has 4294967295 items', hello('0100ffffffff')],
      ['(kind 9, 1 points)', withOneItem('090001')],
      ['(kind 1, 65535 points)', withOneItem('01ffff')],
      ['(kind 3, 0 points)', withOneItem('030000')],
      ['not on the curve', withOneItem(`010001${'ff'.repeat(32)}`)],
      ['of small order', withOneItem(`010001${'00'.repeat(32)}`)],
    ])('with "%s"', async (message, bytes) => {
      const port = await mockServer((socket) => socket.write(bytes));
      const channel = await connect({ ...LOOPBACK, port });
      await expect(role(channel, ['a'], FOURQ)).rejects.toThrow(message);
    });

    test.each([
      ['went away', 60, (socket) => socket.end(withOneItem('01000100'))],
      ['went away', 60, (socket) => socket.once('data', () => socket.resetAndDestroy())],
      ['was silent', 0.05, () => {}],
    ])('when it %s', async (message, timeout, behave) => {
      const port = await mockServer(behave);
      const channel = await connect({ ...LOOPBACK, port, timeout });
      await expect(role(channel, ['a'], FOURQ)).rejects.toThrow(message);
    });

    test('when it sends a byte now and then', async () => {
      const port = await mockServer((socket) => {
        socket.write(hello('010000002000012000'));
        const timer = setInterval(() => socket.write('a'), 10);
        socket.on('close', () => clearInterval(timer));
      });
      const channel = await connect({ ...LOOPBACK, port, timeout: 0.3 });
      await expect(role(channel, ['a'], FOURQ)).rejects.toThrow('too slow');
    });
  });

  test.each([
    ['not in the group', 'ff'.repeat(32)],
    ['not in the group', '00'.repeat(32)],
    ['of small order', '01'.padEnd(64, '0')],
  ])('when its answer is %s', async (message, point) => {
    const port = await mockServer((socket) => socket.write(hello(`010000000000020001${point}`)));
    const channel = await connect({ ...LOOPBACK, port });
    await expect(query(channel, ['a'], FOURQ)).rejects.toThrow(message);
  });
});

describe('the command', () => {
  const [theirs, ours] = [file('pear\r\nZoë\r\nfig'), file('Zoë\napple\npear\npear\n')];
  const missing = join(folder, 'missing.txt');

  test('runs both sides, also on wasm', async () => {
    const { code, stdout, stderr } = await run(['local', theirs, ours], {
      FAST_CURVES_BACKEND: 'wasm',
    });
    expect([code, stdout]).toEqual([0, 'Zoë\npear\n']);
    expect(stderr).toContain("2 of 3 items are among the server's 3.\n");
  });

  test('serves one client on loopback, and then no other', async () => {
    const server = start(['serve', theirs, '--port=0']);
    const [line] = await once(server.child.stderr, 'data');
    const args = ['query', ours, '--quiet', '--port', line.match(/127\.0\.0\.1 port (\d+)/)[1]];
    expect(await run(args)).toEqual({ code: 0, stdout: 'Zoë\npear\n', stderr: '' });
    expect(await server.ended).toMatchObject({ code: 0, stdout: '' });
    expect(await run(args)).toMatchObject({ code: 1, stderr: expect.stringContaining('refused') });
  });

  test.each([
    ['server', [missing, ours]],
    ['client', [theirs, missing]],
  ])("names the %s's missing file", async (_, files) => {
    const stderr = `psi: cannot read ${missing}: no such file or directory\n`;
    expect(await run(['local', ...files])).toEqual({ code: 1, stdout: '', stderr });
  });

  test('says when its port is taken', async () => {
    const port = await mockServer(() => {});
    await expect(accept({ ...LOOPBACK, port }, () => {})).rejects.toThrow('already in use');
  });

  test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGKILL'])(
    'leaves no server behind after %s',
    async (signal) => {
      // The server's port never reaches the client, so it would listen for ever.
      const hook = "if (process.send) process.send = () => console.error('listening');";
      const { child, ended } = start(['local', theirs, ours], {
        NODE_OPTIONS: `--import="data:text/javascript,${encodeURIComponent(hook)}"`,
      });
      await once(child.stderr, 'data');
      child.kill(signal);
      expect(await ended).toEqual({ code: null, stdout: '', stderr: 'listening\n' });
    },
  );

  test('explains its use', async () => {
    expect(await run([])).toMatchObject({ code: 2, stderr: expect.stringContaining('serve FILE') });
  });

  test.each([
    ['local a', 'two files'],
    ['query a.txt --column email', 'ends in .csv'],
    ['local a b --port 1', 'its own host and port'],
    ['serve a --host=', 'must not be empty'],
    ['query a --port 0', '--port must be'],
    ['query a --threads 1.5', '--threads must be'],
    ['query a --curve b233', 'fourq or gls254'],
  ])('refuses "%s"', (line, message) => {
    expect(() => parseOptions(line.split(' '))).toThrow(message);
  });
});

describe('progress', () => {
  function report(isTTY) {
    const written = [];
    let done = 0;
    const reporter = createReporter(
      { isTTY, write: (text) => written.push(text) },
      () => done * 1e3,
    );
    reporter.begin();
    while (done < 100) reporter.progress(++done, 100);
    reporter.clear();
    return written;
  }

  test('is a bar on a terminal', () => {
    const written = report(true);
    expect(written[49]).toBe(`\r[${'#'.repeat(15)}${'.'.repeat(15)}]  50%, about 50 s left\x1b[K`);
    expect(written.at(-1)).toBe('\r\x1b[K');
  });

  test('is ten plain lines in a log', () => {
    expect(report(false).join('')).toMatch(/^([ \d]{3}%, about \d+ s left\n){10}$/);
  });
});
