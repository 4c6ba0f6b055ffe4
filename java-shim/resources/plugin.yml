name: NativeKB
version: '@PROJECT_VERSION@'
main: org.nativekb.plugin.NativeKbPlugin
description: Exact knockback profiles for each arena.

commands:
  nativekb:
    aliases: [kb]
    description: Shows and reloads knockback profiles.

permissions:
  nativekb.*:
    description: Every NativeKB permission.
    default: op
    children:
      nativekb.reload: true
      nativekb.list: true
      nativekb.show: true
      nativekb.notify: true
  nativekb.reload:
    description: Reload knockback.yml.
    default: op
  nativekb.list:
    description: List the profiles and arenas.
    default: op
  nativekb.show:
    description: See a profile's values.
    default: op
  nativekb.notify:
    description: Be told on joining when knockback.yml is not in force.
    default: op
