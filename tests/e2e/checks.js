// Every check, under the name that --only takes, in the order of playing.
//
// A check has a function for each start of the server in which it plays; suite.js lists the starts. The function takes
// the stage, the report, and what the check's function before it returned.

import { checkArenas } from './checks/arenas.js';
import { checkAttackBuffer } from './checks/attack-buffer.js';
import { checkBareServer } from './checks/bare-server.js';
import { checkMissingLibrary, checkPermissions } from './checks/commands.js';
import { checkEvening, checkMorningAfter } from './checks/evening.js';
import { checkOtherListeners, checkWorldVelocities, recordForeignVelocities } from './checks/foreign-velocity.js';
import { checkMmc } from './checks/mmc.js';
import { checkFirstStart, checkGameProfiles, recordPlainHits } from './checks/neutral.js';
import { checkOtherAttacks, recordOtherAttacks } from './checks/other-attacks.js';
import { checkPing } from './checks/ping.js';
import { checkProposals } from './checks/proposals.js';
import { checkDistantFights } from './checks/regions.js';
import { checkBrokenRestart, checkEdits, checkServerReload } from './checks/reload.js';
import { checkResistance } from './checks/resistance.js';
import { checkSharedVelocities, checkSharedVelocitiesBare } from './checks/shared-velocity.js';
import { checkSpecialAttacks, checkSpecialAttacksBare } from './checks/special-attacks.js';

export const CHECKS = {
  'install': { bare: recordPlainHits, first: checkFirstStart },
  'evening': { first: checkEvening, second: checkMorningAfter },
  'game-profiles': { second: checkGameProfiles },
  'arenas': { second: checkArenas },
  'mmc': { second: checkMmc },
  'attack-buffer': { second: checkAttackBuffer },
  'other-attacks': { bare: recordOtherAttacks, second: checkOtherAttacks },
  'special-attacks': { bare: checkSpecialAttacksBare, second: checkSpecialAttacks },
  'resistance': { second: checkResistance },
  'ping': { second: checkPing },
  'proposals': { second: checkProposals },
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
  'regions': { needs: 'regions', second: checkDistantFights },
  'permissions': { second: checkPermissions },
  'bare-server': { bare: checkBareServer },
  'server-reload': { needs: 'serverReload', second: checkServerReload },
  // It leaves the file broken at the end of one start, and is first to play in the next.
  'broken-file': { second: checkEdits, third: checkBrokenRestart, opens: 'third' },
  'no-library': { fourth: checkMissingLibrary },
};
