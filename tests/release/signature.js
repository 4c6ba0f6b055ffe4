// Checks the code signature of a 64-bit Mach-O file. An Arm Mac kills a process that loads a library with a wrong one.
import { createHash } from 'node:crypto';

const MACH_O_64 = 0xfeedfacf;
const HEADER_SIZE = 32;
const LC_CODE_SIGNATURE = 0x1d;
const EMBEDDED_SIGNATURE = 0xfade0cc0;
const CODE_DIRECTORY = 0xfade0c02;
const CODE_DIRECTORY_SLOT = 0;
const SHA_256 = { type: 2, size: 32 };

function expect(condition, fault) {
  if (!condition) {
    throw new Error(fault);
  }
}

/** Gives where the load command is, and the part of the file that it points to. */
export function findSignature(file) {
  expect(file.readUInt32LE(0) === MACH_O_64, 'this is not a 64-bit Mach-O file');
  let command = HEADER_SIZE;
  for (let left = file.readUInt32LE(16); left > 0; left--) {
    if (file.readUInt32LE(command) === LC_CODE_SIGNATURE) {
      return { command, start: file.readUInt32LE(command + 8), size: file.readUInt32LE(command + 12) };
    }
    command += file.readUInt32LE(command + 4);
  }
  throw new Error('there is no LC_CODE_SIGNATURE');
}

/** Unlike the rest of the file, the signature is big-endian. */
export function readCodeDirectory(file) {
  const { start, size } = findSignature(file);
  expect(start + size === file.length, 'the signature does not end the file');
  expect(file.readUInt32BE(start) === EMBEDDED_SIGNATURE, 'the signature has the wrong magic number');
  const entry = Array.from({ length: file.readUInt32BE(start + 8) }, (_, i) => start + 12 + 8 * i)
    .find((at) => file.readUInt32BE(at) === CODE_DIRECTORY_SLOT);
  expect(entry, 'the signature has no code directory');

  const at = start + file.readUInt32BE(entry + 4);
  expect(file.readUInt32BE(at) === CODE_DIRECTORY, 'the code directory has the wrong magic number');
  expect(file[at + 36] === SHA_256.size && file[at + 37] === SHA_256.type, 'the hashes are not SHA-256');
  const directory = {
    hashesAt: at + file.readUInt32BE(at + 16),
    pages: file.readUInt32BE(at + 28),
    signedSize: file.readUInt32BE(at + 32),
    pageSize: 2 ** file[at + 39],
  };
  expect(directory.signedSize === start && directory.pages === Math.ceil(start / directory.pageSize),
    'the hashes do not cover everything before the signature');
  return directory;
}

/** Throws unless every page has the hash that the code directory gives it. */
export function verifySignature(file) {
  const { hashesAt, pages, signedSize, pageSize } = readCodeDirectory(file);
  for (let page = 0; page < pages; page++) {
    const bytes = file.subarray(page * pageSize, Math.min((page + 1) * pageSize, signedSize));
    const stored = file.subarray(hashesAt + page * SHA_256.size, hashesAt + (page + 1) * SHA_256.size);
    expect(createHash('sha256').update(bytes).digest().equals(stored), `page ${page} does not match its hash`);
  }
}
