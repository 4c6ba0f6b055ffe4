# NativeKB. After an edit, run /kb reload. A file with errors changes nothing.
# /kb list names the profiles and arenas, and /kb show PROFILE gives every value in force.
# /kb set PROFILE KEY VALUE edits this file, and says in blocks what the change does. Tab lists the keys.

# The profile for every place that no arena covers. These are built in:
#   server    leaves each hit as your server makes it
#   vanilla   Minecraft 1.8, bit for bit
#   mmc       Minemen Club's style
#   modern    the current game's, as on Paper 1.21
#   minemen, hypixel, vanilla-1.7, kohi, lunar and more    /kb list names them, and /kb show says how far to trust each
# Or name one of your own from below.
default-profile: server

# A profile does nothing until default-profile, a rule or an arena names it.
# A key that you leave out has its algorithm's value. Speeds are in blocks a tick.
profiles:
  # Vanilla's values, written out for you to change.
  classic:
    algorithm: vanilla
    horizontal: 0.4           # the push away from the attacker
    vertical: 0.4             # the lift
    horizontal-extra: 0.5     # more push for sprinting, and for each Knockback level
    vertical-extra: 0.1       # more lift on those hits
    vertical-limit: 0.4       # caps the lift, before vertical-extra
    friction: 2.0             # divides the victim's velocity; 0 discards it
    ping-compensation: off    # on: a player with high ping takes the knockback that they would with none

  # MMC's values, likewise.
  sumo:
    algorithm: mmc
    total-horizontal: 0.8835  # the push of a sprint hit
    total-vertical: 0.9055    # the lift is 0.4 times this
    idle-reduction: 0.6       # the share of the push that a plain hit has
    range-factor: 0.035       # the push lost for each block, on hits from beyond start-range
    max-reduction: 0.4        # the most that a hit loses that way
    start-range: 3.0
    attack-buffer: 1          # a click this many ticks early still lands, once the victim can be hit
    vertical-limit: 0.4
    friction: 0

  # 'extends' starts from another profile.
  combo:
    extends: sumo
    total-horizontal: 0.7

# Rules come before arenas, and the first that matches wins. All of a rule's conditions must hold:
# kit, world, worldguard, permission, effect, item, client, or placeholder with equals.
rules:
#  - {kit: [boxing, combo], profile: combo}
#  - {item: stick, world: bridge_*, profile: sumo}

# Where no rule matches, the victim's place decides.
# That is the smallest region, else the world by name, else the first pattern that matches.
# 'world' is a name, a pattern or a list. Corners may be copied from the F3 screen.
# To use an example, remove the # at the start of its lines.
arenas:
#  sumo-maps:
#    world: sumo_*
#    profile: sumo
#  pit:
#    world: world
#    region: {from: [-20, 0, -20], to: [20, 128, 20]}
#    profile: combo
