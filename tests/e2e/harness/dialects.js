// All that a bot says or hears differently from one version of the game to another.

function plainText(component) {
  if (typeof component === 'string') {
    return component;
  }
  // In NBT, a list of mixed types keeps its bare strings under an empty key.
  const text = component.text ?? component.translate ?? component[''] ?? '';
  return text + (component.extra ?? []).map(plainText).join('');
}

const LEGACY = {
  options: { version: '1.8.8' },
  footing: (onGround) => ({ onGround }),
  chat: (message) => ['chat', { message }],
  onLine: (client, hear) => client.on('chat', ({ message }) => hear(plainText(JSON.parse(message)))),
  acceptTeleport() {},
  explosionPush: ({ playerMotionX, playerMotionY, playerMotionZ }) => [playerMotionX, playerMotionY, playerMotionZ],
};

// minecraft-data has floats for the explosion's centre and push, where the game sends doubles.
const EXPLOSION_IN_DOUBLES = ['container', [{ type: 'vec3f64' }, { type: ['option', 'vec3f64'] }]];
const UNSIGNED = { timestamp: 0n, salt: 0n, offset: 0, acknowledged: Buffer.alloc(3) };

const MODERN = {
  options: {
    version: '1.21.4',
    customPackets: { 1.21: { play: { toClient: { types: { packet_explosion: EXPLOSION_IN_DOUBLES } } } } },
  },
  footing: (onGround) => ({ flags: { onGround } }),
  chat: (message) =>
    message.startsWith('/')
      ? ['chat_command', { command: message.slice(1) }]
      : ['chat_message', { message, ...UNSIGNED }],
  onLine: (client, hear) => client.on('systemChat', (chat) => hear(plainText(JSON.parse(chat.formattedMessage)))),
  acceptTeleport(client, teleportId) {
    client.write('teleport_confirm', { teleportId });
    // Until it hears this after a join, the server neither hurts the player nor takes their clicks.
    client.write('player_loaded', {});
  },
  explosionPush: ({ playerKnockback: push }) => (push ? [push.x, push.y, push.z] : [0, 0, 0]),
};

export function dialectFor(version) {
  if (/^1\.8(\.|$)/.test(version)) {
    return LEGACY;
  }
  if (version === MODERN.options.version) {
    return MODERN;
  }
  throw new Error(`the bots speak 1.8 and ${MODERN.options.version}, and this server is ${version}`);
}
