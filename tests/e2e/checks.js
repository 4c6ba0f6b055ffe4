// Every check, under the name that --only takes, in the order of playing.
//
// A check has a function for each start of the server in which it plays; suite.js lists the starts. The function takes
// the stage, the report, and what the check's function before it returned.

import { checkArenas } from './checks/arenas.js';
import { checkAskedKits, checkCombatModes } from './checks/asked-kits.js';
import { checkAttackBuffer, checkPacketListeners } from './checks/attack-buffer.js';
import { checkBareServer } from './checks/bare-server.js';
import { checkBlastsBesidePlugins } from './checks/blast-plugins.js';
import { checkBlastScales } from './checks/blast-scales.js';
import { checkBoosts } from './checks/boosts.js';
import { checkMissingLibrary, checkPermissions, checkSharedLabel } from './checks/commands.js';
import { checkDoctor } from './checks/doctor.js';
import { checkDroppedPushes, checkVelocityEvent } from './checks/dropped-pushes.js';
import { checkDummy } from './checks/dummy.js';
import { checkEvening, checkMorningAfter } from './checks/evening.js';
import { checkExplosions } from './checks/explosions.js';
import { checkOtherListeners, checkWorldVelocities, recordForeignVelocities } from './checks/foreign-velocity.js';
import { checkForksCommand } from './checks/fork-command.js';
import { checkHeldClicks } from './checks/held-clicks.js';
import { checkHistory, checkHistoryAfterRestart } from './checks/history.js';
import { checkHitDelay, recordLava } from './checks/hit-delay.js';
import { checkHitTable, checkHitTableWithListener } from './checks/hit-table.js';
import { checkIdle } from './checks/idle.js';
import { checkInGame } from './checks/in-game.js';
import { checkLateMoves } from './checks/late-moves.js';
import { checkMmc } from './checks/mmc.js';
import { checkMobVictims } from './checks/mob-victims.js';
import { checkFirstStart, checkGameProfiles, recordPlainHits } from './checks/neutral.js';
import { checkNpcs } from './checks/npcs.js';
import { checkOtherAttacks, recordOtherAttacks } from './checks/other-attacks.js';
import { checkOtherPlugins } from './checks/other-plugins.js';
import { checkPing } from './checks/ping.js';
import { checkProposals } from './checks/proposals.js';
import { checkDistantFights } from './checks/regions.js';
import { checkBrokenRestart, checkEdits, checkNewJar, checkServerReload } from './checks/reload.js';
import { checkResistance, recordFullResistance } from './checks/resistance.js';
import { checkRespawn } from './checks/respawn.js';
import { checkRivals } from './checks/rivals.js';
import { checkConditions, checkKits, checkPlaceholders, checkRulesAfterReload } from './checks/rules.js';
import { checkOnePacket, checkSentPackets } from './checks/sent.js';
import { checkSharedVelocities, checkSharedVelocitiesBare } from './checks/shared-velocity.js';
import { checkSideEffects } from './checks/side-effects.js';
import { checkSpecialAttacks, checkSpecialAttacksBare } from './checks/special-attacks.js';
import { checkSprint } from './checks/sprint.js';
import { checkSwitches } from './checks/switches.js';
import { checkWeapons } from './checks/weapons.js';

export const CHECKS = {
  'install': { bare: recordPlainHits, first: checkFirstStart },
  'evening': { first: checkEvening, second: checkMorningAfter },
  'doctor': { second: checkDoctor },
  'idle': { second: checkIdle },
  'game-profiles': { second: checkGameProfiles },
  'arenas': { second: checkArenas },
  'mmc': { second: checkMmc },
  'sprint': { second: checkSprint },
  'attack-buffer': { needs: 'attackBuffer', second: checkAttackBuffer },
  'packet-listeners': { needs: 'packetListeners', second: checkPacketListeners },
  'held-clicks': { needs: 'attackBuffer', second: checkHeldClicks },
  'hit-delay': { bare: recordLava, second: checkHitDelay },
  'velocity-event': { second: checkVelocityEvent },
  'one-packet': { second: checkOnePacket },
  'sent': { second: checkSentPackets },
  'table': { second: checkHitTable },
  'table-with-listener': { needs: 'knockbackEvent', second: checkHitTableWithListener },
  'mob-victims': { second: checkMobVictims },
  'weapons': { needs: 'playerKnockbackAttribute', second: checkWeapons },
  'side-effects': { needs: ['modernCombat', 'harmlessThrows'], second: checkSideEffects },
  'npcs': { needs: 'npcs', second: checkNpcs },
  'other-attacks': { bare: recordOtherAttacks, second: checkOtherAttacks },
  'special-attacks': { bare: checkSpecialAttacksBare, second: checkSpecialAttacks },
  'explosions': { second: checkExplosions },
  'blast-plugins': { needs: 'explosionKeys', second: checkBlastsBesidePlugins },
  'blast-scales': { needs: 'explosionKeys', second: checkBlastScales },
  'boosts': { second: checkBoosts },
  'switches': { second: checkSwitches },
  'resistance': { bare: recordFullResistance, second: checkResistance },
  'ping': { needs: 'pingCompensation', second: checkPing },
  'proposals': { second: checkProposals },
  'in-game': { needs: 'ARMOR_STAND', second: checkInGame },
  'dummy': { needs: 'ARMOR_STAND', second: checkDummy },
  'foreign-pushes': {
    bare: recordForeignVelocities,
    async second(stage, report, bare) {
      await checkWorldVelocities(stage, report, bare);
      await checkOtherListeners(stage, report, bare, 'after');
      return bare;
    },
    third: (stage, report, bare) => checkOtherListeners(stage, report, bare, 'before'),
  },
  'shared-pushes': { bare: checkSharedVelocitiesBare, second: checkSharedVelocities },
  'other-plugins': { second: checkOtherPlugins },
  'rivals': { third: checkRivals },
  'regions': { needs: 'regions', second: checkDistantFights },
  'late-moves': { needs: 'regions', second: checkLateMoves },
  'label': { needs: 'ownCommand', second: checkSharedLabel },
  'fork-command': { needs: 'ownCommand', second: checkForksCommand },
  'permissions': { second: checkPermissions },
  'history': { second: checkHistory, third: checkHistoryAfterRestart },
  'bare-server': { bare: checkBareServer },
  'server-reload': { needs: 'serverReload', second: checkServerReload },
  // It leaves the file broken at the end of one start, and is first to play in the next.
  'broken-file': { second: checkEdits, third: checkBrokenRestart, opens: 'third' },
  'kits': { practice: checkKits },
  'asked-kits': { practice: checkAskedKits },
  'combat-modes': { practice: checkCombatModes },
  'conditions': { practice: checkConditions },
  'placeholders': { practice: checkPlaceholders },
  'kept-assignments': { needs: 'serverReload', practice: checkRulesAfterReload },
  // Folia ticks a respawned player after the others, and a failed update leaves no plugin, so these play last.
  'dropped-pushes': { practice: checkDroppedPushes },
  'respawn': { practice: checkRespawn },
  'new-jar': { needs: 'serverReload', practice: checkNewJar },
  'no-library': { fourth: checkMissingLibrary },
};
