// All that a bot says or hears differently from one version of the game to another.

import gameData from 'minecraft-data';
import minecraft from 'minecraft-protocol';
import { PACKET_SCALE } from './packets.js';
import { isAtLeast } from './versions.js';

const MAIN_HAND = 0;
const UP = 1;
const ATTACK = 1;
const STAB = 7;
const ACTION_BAR = 2;
const ARM_SWING = 1;
const EYE_HEIGHT = Math.fround(1.62);

export function plainText(component) {
  if (typeof component === 'string') {
    return component;
  }
  // In NBT, a list of mixed types keeps its bare strings under an empty key.
  const text = component.text ?? component.translate ?? component[''] ?? '';
  return text + (component.extra ?? []).map(plainText).join('');
}

const V1_8 = {
  /** The height of the feet in a packet that places the bot. */
  feet: (y) => y,
  movement: (pose, onGround) => ({ ...pose, onGround }),
  attack: (entityId) => ['use_entity', { target: entityId, mouse: ATTACK, sneaking: false }],
  swing: () => ['arm_animation', { hand: MAIN_HAND }],
  sprint: (entityId, isOn) =>
    ['entity_action', { entityId, actionId: isOn ? 'start_sprinting' : 'stop_sprinting', jumpBoost: 0 }],
  useItem: () => ['block_place', {
    location: { x: -1, y: -1, z: -1 }, direction: -1, heldItem: { blockId: -1 }, cursorX: 0, cursorY: 0, cursorZ: 0,
  }],
  clickTop: (location) => ['block_place', {
    ...V1_8.useItem()[1], location, direction: UP, hand: MAIN_HAND, insideBlock: false, worldBorderHit: false,
    sequence: 0,
  }],
  respawn: () => ['client_command', { payload: 'perform_respawn', actionId: 'perform_respawn' }],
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

const V1_7 = {
  ...V1_8,
  feet: (y) => y - EYE_HEIGHT,
  // minecraft-data has the two heights' names the wrong way round.
  movement: (pose, onGround) => ({ ...pose, stance: pose.y, y: pose.y + EYE_HEIGHT, onGround }),
  swing: () => ['arm_animation', { entityId: 0, animation: ARM_SWING }],
  useItem: () => ['block_place', { ...V1_8.useItem()[1], location: { x: -1, y: 255, z: -1 } }],
};

const V1_9 = {
  ...V1_8,
  useItem: (yaw) => ['use_item', { hand: MAIN_HAND, sequence: 0, rotation: { x: yaw, y: 0 } }],
  acceptTeleport: (client, teleportId) => client.write('teleport_confirm', { teleportId }),
};

const V1_17 = {
  ...V1_9,
  screen: (see) => ({ ...V1_9.screen(see), action_bar: ({ text }) => see(JSON.parse(text), true) }),
};

/** The fields of every version since chat is signed. A packet leaves out those that it does not have. */
const UNSIGNED = {
  timestamp: 0n, salt: 0n, offset: 0, messageCount: 0, acknowledged: Buffer.alloc(3), checksum: 0,
  argumentSignatures: [], signedPreview: false, previousMessages: [],
};

const V1_19 = {
  ...V1_17,
  chat: (message) => message.startsWith('/')
    ? ['chat_command', { command: message.slice(1), ...UNSIGNED }]
    : ['chat_message', { message, ...UNSIGNED, signature: Buffer.alloc(0) }],
  onLine: (client, hear) => client.on('systemChat', (chat) => hear(plainText(JSON.parse(chat.formattedMessage)))),
  screen: (see) => ({
    systemChat: ({ formattedMessage, positionId }) => see(JSON.parse(formattedMessage), positionId === ACTION_BAR),
    action_bar: V1_17.screen(see).action_bar,
  }),
};

const V1_19_3 = {
  ...V1_19,
  chat: (message) => (message.startsWith('/') ? V1_19.chat(message) : ['chat_message', { message, ...UNSIGNED }]),
};

const V1_20_3 = {
  ...V1_19_3,
  screen: (see) => ({
    ...V1_19.screen(see),
    action_bar: ({ text }) => see(text.type === 'string' ? text.value : text.value.text.value, true),
  }),
};

const V1_21_2 = {
  ...V1_20_3,
  movement: (pose, onGround) => ({ ...pose, flags: { onGround } }),
  endTick: (client) => client.write('tick_end', {}),
  explosionPush: ({ playerKnockback: push }) => (push ? [push.x, push.y, push.z] : [0, 0, 0]),
};

const V1_21_4 = {
  ...V1_21_2,
  acceptTeleport(client, teleportId) {
    V1_9.acceptTeleport(client, teleportId);
    // Until it hears this after a join, the server neither hurts the player nor takes their clicks.
    client.write('player_loaded', {});
  },
};

const V1_21_9 = {
  ...V1_21_4,
  stab: () => ['block_dig', { status: STAB, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 }],
  /** The decimals mark a packet as rounded, not truncated. See packets.js. */
  velocity: ({ velocity: { x, y, z } }) => [x, y, z].map((axis) => (axis * PACKET_SCALE).toFixed(2)),
};

const V26_1 = {
  ...V1_21_9,
  attack: (entityId) => ['attack', { entityId }],
  swing: () => ['arm_animation', { hand: 'main_hand' }],
  useItem: (yaw) => ['use_item', { hand: 'main_hand', sequence: 0, rotation: { x: yaw, y: 0 } }],
};

/** Each holds until the next. */
const DIALECTS = [
  ['1.7', V1_7], ['1.8', V1_8], ['1.9', V1_9], ['1.17', V1_17], ['1.19', V1_19], ['1.19.3', V1_19_3],
  ['1.20.3', V1_20_3], ['1.21.2', V1_21_2], ['1.21.4', V1_21_4], ['1.21.9', V1_21_9], ['26.1', V26_1],
];

export function dialectFor(version) {
  return DIALECTS.findLast(([first]) => isAtLeast(version, first))[1];
}

/** Returns a minecraft-protocol client that is logging in to the server, on this machine. */
export function connect(username, { port, version }, options = {}) {
  const spoken = gameData(version)?.version.minecraftVersion;
  if (!spoken) {
    throw new Error(`the bots cannot speak ${version}. They need a newer minecraft-protocol.`);
  }
  return minecraft.createClient({ host: '127.0.0.1', auth: 'offline', version: spoken, ...options, port, username });
}
