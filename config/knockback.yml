# NativeKB's settings. After you edit this file, type /kb reload. If the file has errors, nothing changes.
# /kb list shows the profiles and arenas. /kb show PROFILE shows a profile's values.
# /kb set PROFILE KEY VALUE edits this file and shows what the change does. Press Tab to see the keys.

# The profile to use when no rule or arena applies. These profiles are built in:
#   server    your server's own knockback, with no changes
#   vanilla   exactly Minecraft 1.8
#   mmc       Minemen Club's style
#   modern    today's Minecraft, as on Paper 1.21
#   minemen, hypixel, vanilla-1.7, kohi, lunar and more    see /kb list; /kb show says where each comes from
# You can also name one of your own profiles from below.
default-profile: server

# A profile does nothing until default-profile, a rule or an arena names it.
# If you leave a key out, the algorithm's default is used. Speeds are in blocks per tick.
profiles:
  # Vanilla's values. Change them as you like.
  classic:
    algorithm: vanilla
    horizontal: 0.4           # the push away from the attacker
    vertical: 0.4             # the lift (the push upwards)
    horizontal-extra: 0.5     # extra push for a sprint hit, and for each level of Knockback
    vertical-extra: 0.1       # extra lift for those hits
    vertical-limit: 0.4       # the most lift, before vertical-extra is added
    friction: 2.0             # the victim keeps their old speed, divided by this (0: keeps none)
    ping-compensation: off    # on: players with high ping get nearly the same knockback as with low ping

  # Minemen Club's style. Change these values as you like.
  sumo:
    algorithm: mmc
    total-horizontal: 0.8835  # the push of a sprint hit
    total-vertical: 0.9055    # the lift is 0.4 times this
    idle-reduction: 0.6       # the part of that push that a normal hit gets
    range-factor: 0.035       # a hit from farther than start-range loses this much push per block
    max-reduction: 0.4        # the most push that a hit can lose that way
    start-range: 3.0
    attack-buffer: 1          # a click this many ticks too early still counts as a hit
    vertical-limit: 0.4
    friction: 0

  # 'extends' starts from another profile.
  combo:
    extends: sumo
    total-horizontal: 0.7

# Rules are checked before arenas. The first rule whose conditions are all true is used.
# Conditions: kit, world, worldguard, permission, effect, item, client, or placeholder with equals.
rules:
#  - {kit: [boxing, combo], profile: combo}
#  - {item: stick, world: bridge_*, profile: sumo}

# If no rule matches, the arena that the victim is in decides.
# The smallest region comes first, then the world's exact name, then the first pattern that matches.
# 'world' is a name, a pattern or a list. You can copy a region's corners from the F3 screen.
# To use an example, remove the # at the start of its lines.
arenas:
#  sumo-maps:
#    world: sumo_*
#    profile: sumo
#  pit:
#    world: world
#    region: {from: [-20, 0, -20], to: [20, 128, 20]}
#    profile: combo
