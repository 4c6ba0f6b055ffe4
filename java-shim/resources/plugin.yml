name: NativeKB
version: '@PROJECT_VERSION@'
main: org.nativekb.plugin.NativeKbPlugin
description: Exact knockback profiles for each arena.
api-version: '1.13'
folia-supported: true
softdepend: [PlaceholderAPI]

commands:
  nativekb:
    aliases: [kb]
    description: Shows, edits and explains knockback profiles.

permissions:
  nativekb.*:
    description: Every NativeKB permission.
    default: op
    children:
      nativekb.list: true
      nativekb.show: true
      nativekb.reload: true
      nativekb.create: true
      nativekb.copy: true
      nativekb.delete: true
      nativekb.set: true
      nativekb.unset: true
      nativekb.default: true
      nativekb.bind: true
      nativekb.unbind: true
      nativekb.rule: true
      nativekb.kit: true
      nativekb.history: true
      nativekb.restore: true
      nativekb.undo: true
      nativekb.assign: true
      nativekb.clear: true
      nativekb.why: true
      nativekb.doctor: true
      nativekb.record: true
      nativekb.test: true
      nativekb.test.others: true
      nativekb.dummy: true
      nativekb.edit: true
      nativekb.here: true
      nativekb.pos1: true
      nativekb.pos2: true
      nativekb.predict: true
      nativekb.compare: true
      nativekb.bench: true
      nativekb.import: true
      nativekb.tune: true
      nativekb.fit: true
      nativekb.notify: true
  nativekb.list:
    description: List the profiles, rules and arenas.
    default: op
  nativekb.show:
    description: See a profile's values and where each comes from.
    default: op
  nativekb.reload:
    description: Reload knockback.yml.
    default: op
  nativekb.create:
    description: Create a profile.
    default: op
  nativekb.copy:
    description: Copy a profile.
    default: op
  nativekb.delete:
    description: Delete a profile.
    default: op
  nativekb.set:
    description: Change a profile's keys.
    default: op
  nativekb.unset:
    description: Remove keys from a profile.
    default: op
  nativekb.default:
    description: Choose the default profile.
    default: op
  nativekb.bind:
    description: Create or change an arena.
    default: op
  nativekb.unbind:
    description: Remove an arena.
    default: op
  nativekb.rule:
    description: List, add and remove rules.
    default: op
  nativekb.kit:
    description: See and set a player's kit.
    default: op
  nativekb.history:
    description: See the earlier versions of knockback.yml.
    default: op
  nativekb.restore:
    description: Go back to an earlier version of knockback.yml.
    default: op
  nativekb.undo:
    description: Undo the last change, even if someone else made it.
    default: op
  nativekb.assign:
    description: Give a player a profile.
    default: op
  nativekb.clear:
    description: Remove the profile that /kb assign gave to a player.
    default: op
  nativekb.why:
    description: See an explanation of the last hit on a player.
    default: op
  nativekb.doctor:
    description: Check that NativeKB works, and find problems.
    default: op
  nativekb.record:
    description: Record hits to a file.
    default: op
  nativekb.test:
    description: Test a hit on yourself.
    default: op
  nativekb.test.others:
    description: Test a hit on another player.
    default: op
  nativekb.dummy:
    description: Place a dummy to hit.
    default: op
  nativekb.edit:
    description: Change any profile in the editor. nativekb.edit.NAME allows edit, set and unset for one profile.
    default: op
  nativekb.here:
    description: See which profile applies where a player stands.
    default: op
  nativekb.pos1:
    description: Mark an arena's first corner.
    default: op
  nativekb.pos2:
    description: Mark an arena's second corner.
    default: op
  nativekb.predict:
    description: See how far one hit pushes a player.
    default: op
  nativekb.compare:
    description: Compare how far profiles push a player.
    default: op
  nativekb.bench:
    description: Measure NativeKB's speed.
    default: op
  nativekb.import:
    description: Import profiles from another plugin or fork.
    default: op
  nativekb.tune:
    description: Create a profile that pushes as far as you want.
    default: op
  nativekb.fit:
    description: Create a profile that copies the knockback in a recording.
    default: op
  nativekb.notify:
    description: Get a message when you join if knockback.yml has errors or NativeKB could not start.
    default: op
