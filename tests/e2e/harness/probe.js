// The suite's end of the line to the probe plugin. See probe/Lockstep.java for the protocol.

import { once } from 'node:events';
import net from 'node:net';
import { createInterface } from 'node:readline';
import { START_PATIENCE_MS, withDeadline } from './deadline.js';

export class Probe {
  #listener = net.createServer({ noDelay: true }, (socket) => this.#accept(socket));
  #socket;
  #waiting;
  #failure;

  /** Returns the port for the probe to call. */
  async listen() {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    return this.#listener.address().port;
  }

  /** Resolves at the end of the server's first tick. */
  firstHold() {
    return this.#answer('the server to start', START_PATIENCE_MS);
  }

  /** Runs one of the actions of probe/Actions.java or probe/Scenery.java, and returns its result. */
  ask(request) {
    this.#socket.write(`${request}\n`);
    return this.#answer(`the probe to answer "${request}"`);
  }

  /** Fails the request under way and all later ones. */
  abandon(error) {
    this.#failure = error;
    this.#waiting?.reject(error);
  }

  /** The probe takes this as the order to shut the server down. */
  hangUp() {
    this.#socket?.destroy();
    this.#listener.close();
  }

  // After the server's /reload a new probe calls, and answers the "tick" that the old one was given.
  #accept(socket) {
    this.#socket = socket;
    createInterface({ input: socket })
      .on('line', (line) => this.#waiting.resolve(line))
      .on('error', (error) => this.abandon(error));
  }

  async #answer(what, patienceMs) {
    if (this.#failure) {
      throw this.#failure;
    }
    const answer = new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
    const [status, ...words] = (await withDeadline(answer, what, patienceMs)).split(' ');
    const result = words.join(' ');
    if (status !== 'ok') {
      throw new Error(`got ${result} while waiting for ${what}`);
    }
    return result;
  }
}
