// What is compared. To add a contender, add an entry: a name, its plugin, its knockback.yml, and the velocity packet
// that it gives to a sprint hit from two blocks north, in 1/8000 block per tick.

// A push of 0.45 is no server's own, so a plugin that does nothing cannot give it. JavaKnockback.java has the same.
const VANILLA_PROFILE = 'profiles:\n  bench: {extends: vanilla, horizontal: 0.45}\n';
const VANILLA_PACKET = [0, 3686, 7600];

export const PLUGINS = { java: 'JavaKnockback', nativeKb: 'NativeKB' };

/** The victim's kit is in the last rule, and the default profile would give another packet. */
function withKitRules(name, count) {
  const rules = Array.from({ length: count }, (_, index) => `  - {kit: kit${index + 1}, profile: bench}\n`);
  const config = `default-profile: vanilla\n${VANILLA_PROFILE}rules:\n${rules.join('')}`;
  return { name, plugin: PLUGINS.nativeKb, config, kit: `kit${count}`, packet: VANILLA_PACKET };
}

export const ONE_RULE = withKitRules('NativeKB 1 rule', 1);
export const MANY_RULES = withKitRules('NativeKB 1,000 rules', 1000);

/** Every ratio is over the first. The second shows the noise. */
const BARE = [{ name: 'bare' }, { name: 'bare again' }];

export const QUICK_CONTENDERS = [
  ...BARE,
  { name: 'Java plugin', plugin: PLUGINS.java, packet: VANILLA_PACKET },
  {
    name: 'NativeKB vanilla',
    plugin: PLUGINS.nativeKb,
    config: `default-profile: bench\n${VANILLA_PROFILE}`,
    packet: VANILLA_PACKET,
  },
];

export const CONTENDERS = [
  ...QUICK_CONTENDERS,
  { name: 'NativeKB mmc', plugin: PLUGINS.nativeKb, config: 'default-profile: mmc\n', packet: [0, 2897, 7067] },
  ONE_RULE,
  MANY_RULES,
];

const FAR_ARENA = 'arenas:\n  pit: {world: world, region: {from: [100, 0, 100], to: [120, 64, 120]}, profile: bench}\n';

/** None of these may change a mob's hit. */
export const MOB_CONTENDERS = [
  ...BARE,
  { name: 'Java plugin', plugin: PLUGINS.java },
  { name: 'NativeKB server', plugin: PLUGINS.nativeKb, config: 'default-profile: server\n' },
  {
    name: 'NativeKB server, an arena elsewhere',
    plugin: PLUGINS.nativeKb,
    config: `default-profile: server\n${VANILLA_PROFILE}${FAR_ARENA}`,
  },
];
