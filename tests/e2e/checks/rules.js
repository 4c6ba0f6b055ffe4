// Rules choose a profile by kit, effect, item, permission, client and placeholder.

import { useConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { SERVER_RELOAD } from '../harness/stage.js';
import { serverHas } from '../harness/traits.js';
import { isAtLeast } from '../harness/versions.js';
import { landings } from './hit-delay.js';
import { hit } from './scenes.js';

const PUSHES = { plain: 0.25, combo: 0.5, boxing: 0.75 };

const withRules = (...rules) => `default-profile: plain
profiles:
  plain: {horizontal: ${PUSHES.plain}, vertical: 0.25, friction: 0}
  combo: {extends: plain, horizontal: ${PUSHES.combo}, hit-delay: 4}
  boxing: {extends: plain, horizontal: ${PUSHES.boxing}, hit-delay: 16}
rules:
${rules.map((rule) => `  - ${rule}\n`).join('')}`;

const hitOf = (profile, options) => velocity([0, 2000, PUSHES[profile] * 8000], options);
const duel = (stage, words) => stage.typeInConsole(`duel ${words}`, /duel done/);

export async function checkKits(stage, report) {
  await useConfig(stage, withRules('{kit: Combo, profile: combo}', '{kit: [boxing, sumo], profile: boxing}'));
  const [attacker, victim] = await stage.join('OtherAttacker', 'OtherVictim');
  async function fight(name, profile, otherProfile) {
    await stage.arrange({}, { attacker, victim, x: 12.5 });
    await stage.attacker.attack(stage.victim);
    await attacker.attack(victim);
    report.packets(name, await stage.finish(), [hitOf(otherProfile, { to: 'OtherVictim' }), hitOf(profile)]);
  }

  await fight('before any match', 'plain', 'plain');
  await duel(stage, 'combo Attacker Victim');
  await duel(stage, 'Boxing OtherAttacker OtherVictim');
  await fight('two duels in one world', 'combo', 'boxing');
  const why = await stage.wholeAnswer('kb why Victim', /Last hit/);
  report.hasLine('kit, kb why', why, /Profile combo: rule 1 .*kit Combo/);
  report.equal("a kit's profile, hits land in ticks", await landings(stage, 4), '0, 2, 4');
  await duel(stage, 'combo');
  await stage.tick(2);
  report.equal('one match has ended, hits land in ticks', await landings(stage), '0, 10');
  await fight('one match has ended', 'plain', 'boxing');
  await duel(stage, 'Boxing');
  await fight('both matches have ended', 'plain', 'plain');
  await stage.leave(attacker, victim);

  if (serverHas(stage, 'forkProfiles')) {
    const forks = await stage.probe('find-fork-profile vanilla default');
    await useConfig(stage, withRules(`{kit: ${forks}, profile: combo}`));
    report.packets("no profile of the fork's", await hit(stage), [hitOf('plain')]);
    await stage.probe(`set-fork-profile Victim ${forks}`);
    report.packets("the fork's profile as a kit", await hit(stage), [hitOf('combo')]);
    await duel(stage, 'any Attacker Victim');
    await duel(stage, 'any');
    report.packets("the fork's profile after a match", await hit(stage), [hitOf('plain')]);
  }
}

export async function checkConditions(stage, report) {
  const isOld = stage.server.kind.combat === 'legacy';
  const sword = serverHas(stage, 'WOODEN_SWORD') ? 'WOODEN_SWORD' : 'WOOD_SWORD';
  async function check(name, gear, profile) {
    report.packets(name, await hit(stage, { gear }), [hitOf(profile)]);
  }

  for (const effect of ['haste', 'FAST_DIGGING']) {
    await useConfig(stage, withRules(`{effect: ${effect}, profile: combo}`));
    const added = serverHas(stage, 'HASTE') ? 'HASTE' : 'FAST_DIGGING';
    await check(`effect ${effect}, on the attacker`, [`add-effect Attacker ${added}`], 'plain');
    await check(`effect ${effect}, on the victim`, [`add-effect Victim ${added}`], 'combo');
  }
  for (const item of ['minecraft:wooden_sword', 'WOOD_SWORD']) {
    const answer = await useConfig(stage, withRules(`{item: '${item}', profile: combo}`));
    report.hasNoLine(`item ${item}, warnings`, answer, /warning/);
    await check(`item ${item}, held by the victim`, [`give Victim ${sword}`], 'plain');
    await check(`item ${item}, held by the attacker`, [`give Attacker ${sword}`], 'combo');
  }
  const answer = await useConfig(stage, withRules('{item: stik, profile: combo}', '{item: hand, profile: boxing}'));
  report.hasLine('a misspelt item', answer, /rule 1 asks for 'stik'.*Did you mean 'STICK'/);
  await check('an empty hand', [], 'boxing');

  // The second is a permission that operators have by default.
  for (const permission of ['kb.vip', 'nativekb.bench']) {
    await useConfig(stage, withRules(`{permission: ${permission}, profile: combo}`));
    await check(`permission ${permission}, an operator`, ['set-operator Victim true'], 'plain');
    await check(`permission ${permission}, given to one`, [`set-permission Victim ${permission} true`], 'combo');
    await check(`permission ${permission}, given`, ['set-operator Victim false'], 'combo');
    await check(`permission ${permission}, taken away`, [`set-permission Victim ${permission} false`], 'plain');
  }

  await useConfig(stage, withRules('{client: 1.8, profile: combo}', '{client: 1.9+, world: world, profile: boxing}'));
  await check('client', [], isOld ? 'combo' : 'boxing');
  await useConfig(stage, withRules('{client: 1.9 - 1.20.4, profile: combo}', '{client: 1.20.5+, profile: boxing}'));
  const newer = isAtLeast(stage.server.kind.version, '1.20.5') ? 'boxing' : 'combo';
  await check('a range of clients', [], isOld ? 'plain' : newer);
}

export async function checkPlaceholders(stage, report) {
  if (!stage.server.lines.some((line) => /Enabling PlaceholderAPI/.test(line))) {
    report.skip('placeholders', 'they need --with PlaceholderAPI.jar');
    return;
  }
  await stage.probe('set-kit Victim boxing set-operator Victim true');
  await useConfig(stage, withRules('{kit: boxing, profile: boxing}'));
  const parse = () => stage.typeInChat(stage.victim,
    '/papi parse me got %nativekb_profile%/%nativekb_kit%/%nativekb_hit-delay%/%nativekb_rule%', /got /);
  const expected = /got boxing\/boxing\/16\/rule 1 \(knockback.yml:7\): kit boxing/;
  report.hasLine('our placeholders', await parse(), expected);
  await stage.typeInConsole('papi reload', /registered/);
  report.hasLine('our placeholders after /papi reload', await parse(), expected);
  await stage.probe('set-operator Victim false');
  await stage.typeInConsole('kb kit Victim none', /Removed the kit/);

  await useConfig(stage, withRules("{placeholder: '%practice_name%', equals: Attacker, profile: boxing}",
    "{placeholder: '%practice_name%', equals: victim, profile: combo}"));
  report.packets("another plugin's placeholder", await hit(stage), [hitOf('combo')]);
}

export async function checkRulesAfterReload(stage, report) {
  await useConfig(stage, withRules('{kit: boxing, profile: boxing}'));
  await stage.typeInConsole('kb kit Victim boxing', /Set the kit/);
  await stage.typeInConsole('kb assign * combo', /Assigned profile/);
  await stage.typeInConsole(...SERVER_RELOAD);
  report.packets('an assignment after /reload', await hit(stage), [hitOf('combo')]);
  await stage.typeInConsole('kb clear *', /Cleared the assigned profile/);
  report.packets('a kit after /reload', await hit(stage), [hitOf('boxing')]);
  await stage.typeInConsole('kb kit Victim none', /Removed the kit/);
}
