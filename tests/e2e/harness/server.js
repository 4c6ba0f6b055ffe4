// One server process, from its start to its exit.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import net from 'node:net';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { withDeadline } from './deadline.js';
import { Probe } from './probe.js';
import { prepareFolder } from './server-folder.js';

const BASE_OPTIONS = ['-Xmx1G', '-Djava.awt.headless=true'];

async function freePort() {
  const listener = net.createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

export class Server {
  probe = new Probe();
  /** The console's lines so far. */
  lines = [];
  port;
  /** What the running server calls its build. */
  name;
  /** The game's version, such as "1.21.4", as the running server reports it. */
  version;
  #process;
  #exited;
  #kill = () => this.#process.kill('SIGKILL');

  /** `kind` is what server-kind.js returns. */
  constructor(kind, folder, logFile) {
    this.kind = kind;
    this.folder = folder;
    this.logFile = logFile;
  }

  /** Resolves with the server held at the end of its first tick. */
  async start({ java, serverJar, plugins, javaOptions }) {
    const probePort = await this.probe.listen();
    this.port = await freePort();
    prepareFolder(this.folder, { port: this.port, kind: this.kind, plugins });
    const { platform, npcs } = this.kind;
    const probeOptions = [`-Dprobe.port=${probePort}`, `-Dprobe.platform=${platform}`, `-Dprobe.npcs=${npcs}`];
    // The jar runs where it lies, as its manifest may name files beside it.
    const options = [...BASE_OPTIONS, ...probeOptions, ...javaOptions, '-jar', serverJar, ...this.kind.arguments];
    this.#process = spawn(java, options, { cwd: this.folder });
    process.on('exit', this.#kill);
    this.#process.stdin.on('error', (error) => this.probe.abandon(error));
    this.#record(this.#process.stdout);
    this.#record(this.#process.stderr);
    this.#exited = once(this.#process, 'close').then(
      ([status, signal]) => this.probe.abandon(new Error(`the server exited with ${status ?? signal}`)),
      (error) => this.probe.abandon(error),
    );
    await this.probe.firstHold();
    this.name = await this.probe.ask('get-version');
    this.version = this.name.match(/MC: ([\d.]+)/)?.[1];
  }

  type(command) {
    this.#process.stdin.write(`${command}\n`);
  }

  /** Lets the server shut down and save. */
  async stop() {
    this.probe.hangUp();
    await withDeadline(this.#exited, 'the server to stop');
  }

  /** Ends the process if it still runs. */
  async dispose() {
    this.probe.hangUp();
    if (this.#process) {
      this.#kill();
      await this.#exited;
      process.off('exit', this.#kill);
    }
  }

  #record(stream) {
    createInterface({ input: stream }).on('line', (text) => {
      const line = stripVTControlCharacters(text);
      // A console may follow each line with an empty one.
      if (line === '') {
        return;
      }
      this.lines.push(line);
      appendFileSync(this.logFile, `${line}\n`);
    });
  }
}
