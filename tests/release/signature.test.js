// The release jar's library for Arm Macs, which nothing here can run.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { findSignature, readCodeDirectory, verifySignature } from './signature.js';

const CPU_TYPE_ARM64 = 0x0100000c;

const library = execFileSync('unzip', ['-p', 'build/NativeKB.jar', 'native/macos-aarch64/libnativekb.dylib'],
  { maxBuffer: 1 << 26 });

function flipped(at) {
  const copy = Buffer.from(library);
  copy[at] ^= 0x40;
  return copy;
}

test('the library is for Arm, and every page matches its signature', () => {
  assert.equal(library.readUInt32LE(4), CPU_TYPE_ARM64);
  verifySignature(library);
});

test('a flipped byte is found in any page', () => {
  const { pages, pageSize, signedSize } = readCodeDirectory(library);
  assert.ok(pages > 1);
  for (let page = 0; page < pages; page++) {
    const last = Math.min((page + 1) * pageSize, signedSize) - 1;
    assert.throws(() => verifySignature(flipped(last)), { message: `page ${page} does not match its hash` });
  }
});

test('a flipped byte is found in a stored hash', () => {
  assert.throws(() => verifySignature(flipped(readCodeDirectory(library).hashesAt)), /page 0 does not match/);
});

test('a library without the load command is refused', () => {
  assert.throws(() => verifySignature(flipped(findSignature(library).command)), /no LC_CODE_SIGNATURE/);
});

test('a library that was cut short, or has grown, is refused', () => {
  for (const file of [library.subarray(0, -1), Buffer.concat([library, Buffer.alloc(1)])]) {
    assert.throws(() => verifySignature(file), /does not end the file/);
  }
});
