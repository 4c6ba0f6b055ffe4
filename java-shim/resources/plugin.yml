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
    description: List the profiles and arenas.
    default: op
  nativekb.show:
    description: See a profile's values.
    default: op
  nativekb.reload:
    description: Reload knockback.yml.
    default: op
  nativekb.create:
    description: Add a profile.
    default: op
  nativekb.copy:
    description: Copy a profile.
    default: op
  nativekb.delete:
    description: Delete a profile.
    default: op
  nativekb.set:
    description: Change a profile's value.
    default: op
  nativekb.unset:
    description: Remove a profile's value.
    default: op
  nativekb.default:
    description: Choose the default profile.
    default: op
  nativekb.bind:
    description: Add or change an arena.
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
    description: Bring back an earlier version of knockback.yml.
    default: op
  nativekb.undo:
    description: Take back the last change, whoever made it.
    default: op
  nativekb.assign:
    description: Give a player a profile.
    default: op
  nativekb.clear:
    description: Clear a player's profile.
    default: op
  nativekb.why:
    description: See how the last hit on a player was computed.
    default: op
  nativekb.doctor:
    description: See whether hits get their profile, and what is in the way.
    default: op
  nativekb.record:
    description: Record hits to a file.
    default: op
  nativekb.test:
    description: Feel a hit.
    default: op
  nativekb.test.others:
    description: Give a test hit to another player.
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
    description: See in blocks what a hit does.
    default: op
  nativekb.compare:
    description: Compare profiles in blocks.
    default: op
  nativekb.bench:
    description: Run the benchmark.
    default: op
  nativekb.import:
    description: Add profiles from another tool's files.
    default: op
  nativekb.tune:
    description: Add a profile that gives wanted distances.
    default: op
  nativekb.fit:
    description: Add a profile fitted to a recording.
    default: op
  nativekb.notify:
    description: Be told on joining when knockback.yml is not in force.
    default: op
