// All that a bot says or hears differently from one version of the game to another.

import minecraft from 'minecraft-protocol';
import { PACKET_SCALE } from './packets.js';

const MAIN_HAND = 0;
const ATTACK = 1;
const STAB = 7;
const ACTION_BAR = 2;

export function plainText(component) {
  if (typeof component === 'string') {
    return component;
  }
  // In NBT, a list of mixed types keeps its bare strings under an empty key.
  const text = component.text ?? component.translate ?? component[''] ?? '';
  return text + (component.extra ?? []).map(plainText).join('');
}

const V1_8 = {
  options: { version: '1.8.8' },
  footing: (onGround) => ({ onGround }),
  attack: (entityId) => ['use_entity', { target: entityId, mouse: ATTACK, sneaking: false }],
  swing: () => ['arm_animation', { hand: MAIN_HAND }],
  sprint: (entityId, isOn) =>
    ['entity_action', { entityId, actionId: isOn ? 'start_sprinting' : 'stop_sprinting', jumpBoost: 0 }],
  useItem: () => ['block_place', {
    location: { x: -1, y: -1, z: -1 }, direction: -1, heldItem: { blockId: -1 }, cursorX: 0, cursorY: 0, cursorZ: 0,
  }],
  chat: (message) => ['chat', { message }],
  onLine: (client, hear) => client.on('chat', ({ message }) => hear(plainText(JSON.parse(message)))),
  /** Listeners that tell `see(component, isActionBar)` of each line. */
  screen: (see) => ({ chat: ({ message, position }) => see(JSON.parse(message), position === ACTION_BAR) }),
  acceptTeleport() {},
  endTick() {},
  /** A velocity packet's vector, in 1/8000 block per tick. */
  velocity: ({ velocity: { x, y, z } }) => [x, y, z],
  explosionPush: ({ playerMotionX, playerMotionY, playerMotionZ }) => [playerMotionX, playerMotionY, playerMotionZ],
};

const V1_12 = {
  ...V1_8,
  options: { version: '1.12.2' },
  useItem: (yaw) => ['use_item', { hand: MAIN_HAND, sequence: 0, rotation: { x: yaw, y: 0 } }],
  acceptTeleport: (client, teleportId) => client.write('teleport_confirm', { teleportId }),
};

const UNSIGNED = { timestamp: 0n, salt: 0n, offset: 0, acknowledged: Buffer.alloc(3), checksum: 0 };

const V1_21 = {
  ...V1_12,
  options: { version: '1.21.4' },
  footing: (onGround) => ({ flags: { onGround } }),
  chat: (message) =>
    message.startsWith('/')
      ? ['chat_command', { command: message.slice(1) }]
      : ['chat_message', { message, ...UNSIGNED }],
  onLine: (client, hear) => client.on('systemChat', (chat) => hear(plainText(JSON.parse(chat.formattedMessage)))),
  screen: (see) => ({
    systemChat: ({ formattedMessage, positionId }) => see(JSON.parse(formattedMessage), positionId === ACTION_BAR),
    action_bar: ({ text }) => see(text.type === 'string' ? text.value : text.value.text.value, true),
  }),
  acceptTeleport(client, teleportId) {
    V1_12.acceptTeleport(client, teleportId);
    // Until it hears this after a join, the server neither hurts the player nor takes their clicks.
    client.write('player_loaded', {});
  },
  endTick: (client) => client.write('tick_end', {}),
  explosionPush: ({ playerKnockback: push }) => (push ? [push.x, push.y, push.z] : [0, 0, 0]),
};

const V26_1 = {
  ...V1_21,
  options: { version: '26.1' },
  attack: (entityId) => ['attack', { entityId }],
  swing: () => ['arm_animation', { hand: 'main_hand' }],
  stab: () => ['block_dig', { status: STAB, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 }],
  useItem: (yaw) => ['use_item', { hand: 'main_hand', sequence: 0, rotation: { x: yaw, y: 0 } }],
  /** The decimals mark a packet as rounded, not truncated. See packets.js. */
  velocity: ({ velocity: { x, y, z } }) => [x, y, z].map((axis) => (axis * PACKET_SCALE).toFixed(2)),
};

const DIALECTS = [[/^1\.8(\.|$)/, V1_8], [/^1\.12\.2$/, V1_12], [/^1\.21\.4$/, V1_21], [/^26\.1(\.|$)/, V26_1]];

export function dialectFor(version) {
  const found = DIALECTS.find(([pattern]) => pattern.test(version));
  if (!found) {
    const spoken = DIALECTS.map(([, { options }]) => options.version).join(', ');
    throw new Error(`the bots speak ${spoken}, and this server is ${version}`);
  }
  return found[1];
}

/** Returns a minecraft-protocol client that is logging in to the server, on this machine. */
export function connect(username, { port, version }, options = {}) {
  const { options: own } = dialectFor(version);
  return minecraft.createClient({ host: '127.0.0.1', auth: 'offline', ...own, ...options, port, username });
}
