#include "nkb/settings.h"

#include <math.h>
#include <stddef.h>

#include "nkb/vector.h"

#define MAX_SPEED NKB_PACKET_LIMIT

#define VANILLA .algorithms = 1U << NKB_VANILLA
#define MMC .algorithms = 1U << NKB_MMC
#define GAME .algorithms = (1U << NKB_VANILLA | 1U << NKB_MODERN)
#define ALL .algorithms = (1U << NKB_VANILLA | 1U << NKB_MODERN | 1U << NKB_MMC)
#define UNSET(meaning) .defaults = {NAN, NAN, NAN}, .unset = (meaning)

/* The range that is allowed, then the practical one. */
#define RANGE(min, max, low, high)                                                                                     \
    .minimum = (min), .maximum = (max), .practical_minimum = (low), .practical_maximum = (high)
#define PUSH RANGE(0, MAX_SPEED, 0, 1.5)
#define SIGNED_PUSH RANGE(-MAX_SPEED, MAX_SPEED, -0.5, 0.5)
#define BLAST RANGE(0, MAX_SPEED, 0, 3)
#define FRACTION RANGE(0, 1, 0, 1)
#define FRICTION RANGE(0.1, 1000, 1, 10), .allows_zero = true
#define LAST(words) ((int)(sizeof(words) / sizeof *(words)) - 2)
#define WORDS(words) RANGE(0, LAST(words), 0, LAST(words)), .choices = (words), .is_whole = true

/* The keys of one kind of push: KIND_HORIZONTAL, KIND_VERTICAL and, for an area push, KIND_SCALE. */
// clang-format off
#define PROJECTILE_KEYS(KIND, name, noun) \
    [KIND##_HORIZONTAL] = {name "-horizontal", PUSH, ALL, UNSET("projectile-horizontal"), \
                           .description = "How hard " noun " pushes."}, \
    [KIND##_VERTICAL] = {name "-vertical", PUSH, ALL, UNSET("projectile-vertical"), \
                         .description = "How hard " noun " lifts."}
#define AREA_KEYS(KIND, name, noun, unset_horizontal, unset_vertical, unset_scale) \
    [KIND##_HORIZONTAL] = {name "-horizontal", BLAST, ALL, UNSET(unset_horizontal), \
                           .description = "The fixed push of " noun "."}, \
    [KIND##_VERTICAL] = {name "-vertical", BLAST, ALL, UNSET(unset_vertical), \
                         .description = "The fixed lift of " noun "."}, \
    [KIND##_SCALE] = {name "-scale", RANGE(0, 10, 0, 3), ALL, UNSET(unset_scale), \
                      .description = "Multiplies the game's push for " noun "."}
// clang-format on
#define EXPLOSION_KEYS(KIND, name, noun)                                                                               \
    AREA_KEYS(KIND, name, noun, "explosion-horizontal", "explosion-vertical", "explosion-scale")
#define SELF_KEYS(KIND, name, noun)                                                                                    \
    AREA_KEYS(KIND, "self-" name, "the victim's own " noun, "self-explosion-horizontal", "self-explosion-vertical",    \
              "self-explosion-scale")

static const char *const sprint_rules[] = {"w-tap", "every-hit", NULL};
static const char *const delay_sources[] = {"any-damage", "hits", NULL};
static const char *const facing_rules[] = {"table", "exact", NULL};
static const char *const resistance_rules[] = {"game", "ignore", "scale", "scale-all", NULL};
static const char *const deciders[] = {"server", "profile", NULL};
static const char *const directions[] = {"shooter", "flight", "impact", NULL};
static const char *const switches[] = {"off", "on", NULL};
static const char *const hit_filters[] = {"all", "sprint", NULL};
static const char *const punch_directions[] = {"flight", "push", NULL};
static const char *const self_directions[] = {"facing", "half-facing", "flight", "impact", NULL};
static const char *const blast_directions[] = {"level", "tilted", "radial", "facing", NULL};

/* The defaults are those of vanilla, mmc and modern. */
static const nkb_key_info keys[NKB_KEY_COUNT] = {
    [NKB_HORIZONTAL] = {"horizontal", PUSH, GAME, .defaults = {0.4, 0, 0.4}, .flags = NKB_IN_FORMULA,
                        .description = "How hard every hit pushes the victim away."},
    [NKB_VERTICAL] = {"vertical", PUSH, GAME, .defaults = {0.4, 0, 0.4}, .flags = NKB_IN_FORMULA,
                      .description = "How hard every hit lifts the victim, up to vertical-limit."},
    [NKB_TOTAL_HORIZONTAL] = {"total-horizontal", PUSH, MMC, .defaults = {[NKB_MMC] = 0.8835}, .flags = NKB_IN_FORMULA,
                              .description =
                                  "How hard a sprint hit pushes the victim away. A normal hit gets a part of it."},
    [NKB_TOTAL_VERTICAL] =
        {"total-vertical", RANGE(0, 9.75, 0, 2.5), MMC, .defaults = {[NKB_MMC] = 0.9055}, .flags = NKB_IN_FORMULA,
         .description = "How hard every hit lifts the victim. The lift is 0.4 times this, up to vertical-limit."},
    [NKB_IDLE_REDUCTION] = {"idle-reduction", FRACTION, MMC, .defaults = {[NKB_MMC] = 0.6}, .flags = NKB_IN_FORMULA,
                            .description = "The part of total-horizontal that a normal hit gets."},
    [NKB_RANGE_FACTOR] =
        {"range-factor", RANGE(0, 1, 0, 0.2), MMC, .defaults = {[NKB_MMC] = 0.035}, .flags = NKB_IN_FORMULA,
         .description = "How much weaker a hit is for each block of distance, when the distance is over start-range."},
    [NKB_MAX_REDUCTION] = {"max-reduction", PUSH, MMC, .defaults = {[NKB_MMC] = 0.4}, .flags = NKB_IN_FORMULA,
                           .description = "The most push that a hit loses because of its distance."},
    [NKB_START_RANGE] = {"start-range", RANGE(0, 64, 0, 6), MMC, .defaults = {[NKB_MMC] = 3}, .flags = NKB_IN_FORMULA,
                         .description = "Hits from farther than this many blocks are weaker."},
    [NKB_HORIZONTAL_EXTRA] = {"horizontal-extra", PUSH, GAME, .defaults = {0.5, 0, 0.5}, .alias = "extra-horizontal",
                              .flags = NKB_IN_FORMULA,
                              .description = "The extra push for a sprint hit, and for each level of Knockback."},
    [NKB_VERTICAL_EXTRA] = {"vertical-extra", SIGNED_PUSH, ALL, .defaults = {0.1, 0, 0.5}, .alias = "extra-vertical",
                            .flags = NKB_IN_FORMULA,
                            .description = "The extra lift for a sprint hit, or for the Knockback enchantment."},
    [NKB_VERTICAL_LIMIT] = {"vertical-limit", PUSH, ALL, .defaults = {0.4, 0.4, 0.4},
                            .flags = NKB_IN_FORMULA | NKB_BOUND,
                            .description = "The most lift that a hit gives, before the extra lift is added."},
    [NKB_FRICTION] = {"friction", FRICTION, ALL, .defaults = {2, 0, 2}, .flags = NKB_IN_FORMULA | NKB_DIVISOR,
                      .description =
                          "The victim keeps their old speed, divided by this. With 0, they keep none of it."},
    [NKB_FRICTION_HORIZONTAL] = {"friction-horizontal", FRICTION, ALL, UNSET("friction"),
                                 .alias = "horizontal-friction", .flags = NKB_DIVISOR,
                                 .description = "Replaces friction along the ground."},
    [NKB_FRICTION_VERTICAL] = {"friction-vertical", FRICTION, GAME, UNSET("friction"), .alias = "vertical-friction",
                               .flags = NKB_DIVISOR, .description = "Replaces friction upwards."},
    [NKB_ATTACK_BUFFER] = {"attack-buffer", RANGE(0, 9, 0, 4), ALL, .defaults = {0, 1, 0}, .is_whole = true,
                           .description = "A click up to this many ticks too early still lands."},
    [NKB_ATTACKER_SLOWDOWN] = {"attacker-slowdown", FRACTION, ALL, .defaults = {0.6, 0.6, 0.6},
                               .description =
                                   "The part of their speed that the attacker keeps. Only for the C library."},
    [NKB_HIT_DELAY] = {"hit-delay", RANGE(0, 200, 0, 40), ALL, UNSET("the server's"), .is_whole = true,
                       .description = "The next hit can land after half this many ticks. The game's default is 20."},
    [NKB_HIT_DELAY_FROM] = {"hit-delay-from", WORDS(delay_sources), ALL,
                            .description = "Whether fire, poison and falls also make the next hit wait."},

    [NKB_AIR_HORIZONTAL] = {"air-horizontal", PUSH, ALL, UNSET("as on the ground"), .flags = NKB_NOT_PLAIN,
                            .description = "How hard a hit pushes a victim who is in the air."},
    [NKB_AIR_VERTICAL] = {"air-vertical", PUSH, ALL, UNSET("as on the ground; under modern, no lift"),
                          .flags = NKB_NOT_PLAIN, .description = "How hard a hit lifts a victim who is in the air."},
    [NKB_HORIZONTAL_SPREAD] = {"horizontal-spread", RANGE(0, MAX_SPEED, 0, 0.3), ALL, UNSET("no spread"),
                               .flags = NKB_NOT_PLAIN,
                               .description = "Each push is randomly up to this much more or less."},
    [NKB_VERTICAL_SPREAD] = {"vertical-spread", RANGE(0, MAX_SPEED, 0, 0.3), ALL, UNSET("no spread"),
                             .flags = NKB_NOT_PLAIN,
                             .description = "Each lift is randomly up to this much more or less."},
    [NKB_SPRINT_RULE] = {"sprint-rule", WORDS(sprint_rules), ALL,
                         .description = "Whether players must sprint again for each sprint hit."},
    [NKB_SPRINT_HORIZONTAL] = {"sprint-horizontal", PUSH, ALL, UNSET("the extra push"), .flags = NKB_NOT_PLAIN,
                               .description = "The extra push for a sprint hit. It replaces the usual extra push."},
    [NKB_SPRINT_VERTICAL] = {"sprint-vertical", SIGNED_PUSH, ALL, UNSET("vertical-extra"), .flags = NKB_NOT_PLAIN,
                             .description = "The extra lift for a sprint hit. It replaces vertical-extra."},
    [NKB_ENCHANTMENT_HORIZONTAL] = {"enchantment-horizontal", PUSH, ALL, UNSET("the hit's extra push"),
                                    .flags = NKB_NOT_PLAIN,
                                    .description = "The extra push for each level of Knockback."},
    [NKB_ENCHANTMENT_VERTICAL] = {"enchantment-vertical", SIGNED_PUSH, ALL, UNSET("no more lift"),
                                  .flags = NKB_NOT_PLAIN, .description = "The extra lift for each level of Knockback."},
    [NKB_FACING] = {"facing", WORDS(facing_rules), VANILLA,
                    .description = "Whether the attacker's direction is calculated as the game does, or exactly."},

    [NKB_RESISTANCE] = {"resistance", WORDS(resistance_rules), ALL, .alias = "knockback-resistance",
                        .description = "What the victim's knockback resistance does."},
    [NKB_HEIGHT_LIMIT] = {"height-limit", RANGE(0, 64, 0, 6), ALL, UNSET("no limit"),
                          .flags = NKB_NOT_PLAIN | NKB_BOUND,
                          .description = "Melee stops lifting a victim who is this many blocks above the attacker."},
    [NKB_HEIGHT_LIMIT_VERTICAL] = {"height-limit-vertical", SIGNED_PUSH, ALL, UNSET("no lift"), .flags = NKB_NOT_PLAIN,
                                   .description = "The most lift for a victim who is above height-limit."},
    [NKB_HORIZONTAL_MIN] = {"horizontal-min", PUSH, ALL, UNSET("no limit"), .alias = "min-horizontal",
                            .flags = NKB_NOT_PLAIN | NKB_BOUND, .description = "The smallest final push."},
    [NKB_VERTICAL_MIN] = {"vertical-min", RANGE(-MAX_SPEED, MAX_SPEED, -1, 1), ALL, UNSET("no limit"),
                          .alias = "min-vertical", .flags = NKB_NOT_PLAIN | NKB_BOUND,
                          .description = "The smallest final lift."},
    [NKB_HORIZONTAL_MAX] = {"horizontal-max", RANGE(0, MAX_SPEED, 0, 2), ALL, UNSET("no limit"),
                            .alias = "max-horizontal", .flags = NKB_NOT_PLAIN | NKB_BOUND,
                            .description = "The largest final push."},
    [NKB_VERTICAL_MAX] = {"vertical-max", RANGE(-MAX_SPEED, MAX_SPEED, 0, 1), ALL, UNSET("no limit"),
                          .alias = "max-vertical", .flags = NKB_NOT_PLAIN | NKB_BOUND,
                          .description = "The largest final lift."},

    [NKB_MOB_ATTACKERS] = {"mob-attackers", WORDS(deciders), ALL,
                           .defaults = {NKB_BY_PROFILE, NKB_BY_SERVER, NKB_BY_PROFILE},
                           .description = "Which knockback a hit by a mob uses."},
    [NKB_MOB_VICTIMS] = {"mob-victims", WORDS(deciders), ALL,
                         .defaults = {NKB_BY_PROFILE, NKB_BY_SERVER, NKB_BY_PROFILE},
                         .description = "Which knockback a hit on a mob uses."},
    [NKB_PROJECTILES] = {"projectiles", WORDS(deciders), ALL, .defaults = {NKB_BY_PROFILE, NAN, NAN},
                         .unset = "the profile's where it gives values; under modern, arrows too",
                         .description = "Which knockback projectiles use."},
    [NKB_PROJECTILE_DIRECTION] = {"projectile-direction", WORDS(directions), ALL,
                                  .defaults = {[NKB_MODERN] = NKB_ALONG_FLIGHT},
                                  .description = "Which way a projectile pushes."},
    [NKB_PROJECTILE_HORIZONTAL] = {"projectile-horizontal", PUSH, ALL, UNSET("as for a normal hit"),
                                   .description = "How hard a projectile pushes."},
    [NKB_PROJECTILE_VERTICAL] = {"projectile-vertical", PUSH, ALL, UNSET("as for a normal hit"),
                                 .description = "How hard a projectile lifts."},
    PROJECTILE_KEYS(NKB_ARROW, "arrow", "an arrow"),
    PROJECTILE_KEYS(NKB_SNOWBALL, "snowball", "a snowball"),
    PROJECTILE_KEYS(NKB_EGG, "egg", "an egg"),
    PROJECTILE_KEYS(NKB_PEARL, "pearl", "an ender pearl"),
    PROJECTILE_KEYS(NKB_ROD, "rod", "a fishing rod"),
    [NKB_PUNCH_HORIZONTAL] = {"punch-horizontal", PUSH, ALL, UNSET("0.6"),
                              .description = "The extra push for each level of Punch."},
    [NKB_PUNCH_VERTICAL] = {"punch-vertical", SIGNED_PUSH, ALL, UNSET("0.1"),
                            .description = "The extra lift for an arrow with Punch."},

    [NKB_PING_COMPENSATION] = {"ping-compensation", WORDS(switches), ALL,
                               .description =
                                   "Gives players with high ping nearly the same knockback as with low ping."},
    [NKB_PING_LIMIT] = {"ping-limit", RANGE(50, 400, 50, 400), ALL, .defaults = {300, 300, 300}, .is_whole = true,
                        .description = "The most ping to compensate for, in milliseconds."},

    [NKB_FACING_SHARE] = {"facing-share", FRACTION, ALL, UNSET("the algorithm's directions"), .flags = NKB_SHAPING,
                          .description = "The part of a melee push that goes where the attacker looks."},
    [NKB_SAME_SPOT_YAW] = {"same-spot-yaw", RANGE(-360, 360, -180, 180), ALL, UNSET("the algorithm's choice"),
                           .flags = NKB_SHAPING | NKB_BOUND,
                           .description = "The direction of a push when both players are on the same spot."},
    [NKB_SPRINT_MEMORY] = {"sprint-memory", RANGE(0, 100, 0, 20), ALL, UNSET("no memory"), .is_whole = true,
                           .flags = NKB_SHAPING,
                           .description = "A player still counts as sprinting for this many ticks after they stop."},
    [NKB_ENCHANTMENT_HITS] = {"enchantment-hits", WORDS(hit_filters), ALL, UNSET("all"), .flags = NKB_SHAPING,
                              .description = "Which hits the Knockback enchantment counts in."},
    [NKB_VICTIM_SPRINT_TOWARD] = {"victim-sprint-toward", RANGE(0, 10, 0, 2), ALL, UNSET("1"), .flags = NKB_SHAPING,
                                  .description =
                                      "Multiplies a sprint hit's push when the victim sprints toward the attacker."},
    [NKB_VICTIM_SPRINT_AWAY] = {"victim-sprint-away", RANGE(0, 10, 0, 2), ALL, UNSET("1"), .flags = NKB_SHAPING,
                                .description = "Multiplies a sprint hit's push when the victim sprints away."},
    [NKB_LONG_RANGE_START] = {"long-range-start", RANGE(0, 64, 0, 6), ALL, UNSET("3"), .flags = NKB_SHAPING | NKB_BOUND,
                              .description = "Melee hits from farther than this many blocks lose push."},
    [NKB_LONG_RANGE_LOSS] = {"long-range-loss", RANGE(0, 10, 0, 1), ALL, UNSET("no loss"), .flags = NKB_SHAPING,
                             .description =
                                 "The part of a melee push that is lost for each block past long-range-start."},
    [NKB_LONG_RANGE_MIN] = {"long-range-min", FRACTION, ALL, UNSET("0"), .flags = NKB_SHAPING | NKB_BOUND,
                            .description = "A hit from far away keeps at least this part of its push."},
    [NKB_LONG_RANGE_HITS] = {"long-range-hits", WORDS(hit_filters), ALL, UNSET("all"), .flags = NKB_SHAPING,
                             .description = "Which hits lose push with distance."},
    [NKB_FALLING_SPEED] = {"falling-speed", PUSH, ALL, UNSET("0"), .flags = NKB_SHAPING | NKB_BOUND,
                           .description = "A victim counts as falling from this downward speed."},
    [NKB_FALLING_VERTICAL_EXTRA] = {"falling-vertical-extra", SIGNED_PUSH, ALL, UNSET("0"), .flags = NKB_SHAPING,
                                    .description = "The extra lift for a victim who falls."},
    [NKB_FALLING_FRICTION] = {"falling-friction", FRICTION, ALL, UNSET("the hit's friction"),
                              .flags = NKB_SHAPING | NKB_DIVISOR,
                              .description = "Replaces the vertical friction for a victim who falls."},
    [NKB_VERTICAL_SNAP] = {"vertical-snap", RANGE(0, 1, 0, 0.1), ALL, UNSET("no snap"),
                           .flags = NKB_SHAPING | NKB_BOUND,
                           .description =
                               "A final lift that is closer to 0 than this is rounded away from 0, to this."},
    [NKB_COMPOUND] = {"compound", WORDS(switches), ALL, UNSET("off"), .flags = NKB_SHAPING,
                      .description = "A hit builds on what is left of the victim's last push, as in 1.7."},

    [NKB_PROJECTILE_VERTICAL_LIMIT] = {"projectile-vertical-limit", PUSH, ALL, UNSET("vertical-limit"),
                                       .flags = NKB_SHAPING | NKB_BOUND,
                                       .description = "Replaces vertical-limit for projectiles."},
    [NKB_PUNCH_DIRECTION] = {"punch-direction", WORDS(punch_directions), ALL, UNSET("flight"), .flags = NKB_SHAPING,
                             .description = "Which way Punch pushes."},
    [NKB_SELF_HORIZONTAL] = {"self-horizontal", PUSH, ALL, UNSET("as for other projectiles"), .flags = NKB_SHAPING,
                             .description = "How hard the victim's own projectile pushes."},
    [NKB_SELF_VERTICAL] = {"self-vertical", PUSH, ALL, UNSET("as for other projectiles"), .flags = NKB_SHAPING,
                           .description = "How hard the victim's own projectile lifts."},
    [NKB_SELF_DIRECTION] = {"self-direction", WORDS(self_directions), ALL, UNSET("projectile-direction"),
                            .flags = NKB_SHAPING, .description = "Which way the victim's own projectile pushes."},
    [NKB_SELF_ARROW_DIRECTION] = {"self-arrow-direction", WORDS(self_directions), ALL, UNSET("self-direction"),
                                  .flags = NKB_SHAPING, .description = "Which way the victim's own arrow pushes."},

    [NKB_ARROWS] = {"arrows", WORDS(deciders), ALL, UNSET("projectiles"), .description = "Which knockback arrows use."},
    [NKB_SNOWBALLS] = {"snowballs", WORDS(deciders), ALL, UNSET("projectiles"),
                       .description = "Which knockback snowballs use."},
    [NKB_EGGS] = {"eggs", WORDS(deciders), ALL, UNSET("projectiles"), .description = "Which knockback eggs use."},
    [NKB_PEARLS] = {"pearls", WORDS(deciders), ALL, UNSET("projectiles"),
                    .description = "Which knockback ender pearls use."},
    [NKB_RODS] = {"rods", WORDS(deciders), ALL, UNSET("projectiles"),
                  .description = "Which knockback fishing rods use."},
    [NKB_FIREBALLS] = {"fireballs", WORDS(deciders), ALL, UNSET("explosions"),
                       .description = "Which knockback fireballs use."},
    [NKB_TNT_BLASTS] = {"tnt", WORDS(deciders), ALL, UNSET("explosions"), .description = "Which knockback TNT uses."},
    [NKB_CRYSTALS] = {"crystals", WORDS(deciders), ALL, UNSET("explosions"),
                      .description = "Which knockback end crystals use."},
    [NKB_WIND_CHARGES] = {"wind-charges", WORDS(deciders), ALL, UNSET("explosions"),
                          .description = "Which knockback wind charges use."},
    [NKB_EXPLOSIONS] = {"explosions", WORDS(deciders), ALL, UNSET("the profile's where it gives values"),
                        .description = "Which knockback explosions use."},

    EXPLOSION_KEYS(NKB_FIREBALL, "fireball", "a fireball"),
    EXPLOSION_KEYS(NKB_TNT, "tnt", "TNT"),
    EXPLOSION_KEYS(NKB_CRYSTAL, "crystal", "an end crystal"),
    EXPLOSION_KEYS(NKB_WIND_CHARGE, "wind-charge", "a wind charge"),
    AREA_KEYS(NKB_EXPLOSION, "explosion", "an explosion", "0", "0", "0 with a fixed push, else 1"),
    AREA_KEYS(NKB_SWEEP, "sweep", "a sword's sweep", "0", "0", "0 with a fixed push, else 1"),
    AREA_KEYS(NKB_MACE_WAVE, "mace-wave", "a mace's wave", "0", "0", "0 with a fixed push, else 1"),
    SELF_KEYS(NKB_SELF_FIREBALL, "fireball", "fireball"),
    SELF_KEYS(NKB_SELF_TNT, "tnt", "TNT"),
    SELF_KEYS(NKB_SELF_CRYSTAL, "crystal", "end crystal"),
    SELF_KEYS(NKB_SELF_WIND_CHARGE, "wind-charge", "wind charge"),
    AREA_KEYS(NKB_SELF_EXPLOSION, "self-explosion", "the victim's own explosion", "as for other explosions",
              "as for other explosions", "as for other explosions"),
    [NKB_SELF_EXPLOSION_DIRECTION] = {"self-explosion-direction", WORDS(blast_directions), ALL,
                                      UNSET("explosion-direction"),
                                      .description = "Where the fixed push of the victim's own explosion points."},
    [NKB_EXPLOSION_DIRECTION] = {"explosion-direction", WORDS(blast_directions), ALL, UNSET("level"),
                                 .description = "Where an explosion's fixed push points."},
    [NKB_EXPLOSION_AIM_HEIGHT] = {"explosion-aim-height", RANGE(-8, 8, -2, 2), ALL, UNSET("0"),
                                  .description = "The point that an explosion aims at, in blocks above the feet."},
    [NKB_EXPLOSION_DOWNWARD] = {"explosion-downward", BLAST, ALL, UNSET("the vertical"),
                                .description = "Replaces an explosion's fixed lift when its push points down."},
    [NKB_EXPLOSION_HIT] = {"explosion-hit", WORDS(switches), ALL, UNSET("off"),
                           .description = "An explosion also gives a normal hit."},
    [NKB_FIREBALL_DIRECT_MIN] = {"fireball-direct-min", FRACTION, ALL, UNSET("0"), .flags = NKB_BOUND,
                                 .description =
                                     "A direct fireball whose push is weaker than this gives only a normal hit."},

    [NKB_BOW_BOOST] = {"bow-boost", WORDS(switches), ALL, UNSET("the server's"),
                       .description = "Whether a running player can catch their own arrow."},
    [NKB_ROD_PULL] = {"rod-pull", WORDS(switches), ALL, UNSET("off if the profile covers rods, else the server's"),
                      .description = "Whether reeling in pulls a hooked player."},
    [NKB_ATTACK_COOLDOWN] = {"attack-cooldown", WORDS(switches), ALL, UNSET("the server's"),
                             .description = "Whether an early click is weaker. The attacker's profile decides."},
    [NKB_SWEEP_ATTACKS] = {"sweep", WORDS(switches), ALL, UNSET("the server's"),
                           .description = "Whether a sword's sweep hurts and pushes."},
};

const char *nkb_algorithm_name(nkb_algorithm algorithm) {
    static const char *const names[] = {"vanilla", "mmc", "modern", "server"};
    return (unsigned)algorithm < NKB_ALGORITHM_COUNT ? names[algorithm] : NULL;
}

const nkb_key_info *nkb_key_describe(nkb_key key) {
    return (unsigned)key < NKB_KEY_COUNT ? &keys[key] : NULL;
}

bool nkb_algorithm_has_key(nkb_algorithm algorithm, nkb_key key) {
    return (unsigned)algorithm < NKB_SERVER && (unsigned)key < NKB_KEY_COUNT && (keys[key].algorithms >> algorithm & 1);
}

nkb_key nkb_key_under(nkb_algorithm algorithm, nkb_key key) {
    static const nkb_key counterparts[][2] = {{NKB_HORIZONTAL, NKB_TOTAL_HORIZONTAL},
                                              {NKB_VERTICAL, NKB_TOTAL_VERTICAL}};
    for (size_t i = 0; i < sizeof counterparts / sizeof *counterparts; i++) {
        if (key == counterparts[i][0] || key == counterparts[i][1]) {
            key = counterparts[i][!nkb_algorithm_has_key(algorithm, counterparts[i][0])];
        }
    }
    return nkb_algorithm_has_key(algorithm, key) ? key : NKB_KEY_COUNT;
}

bool nkb_key_accepts(nkb_key key, double value) {
    const nkb_key_info *info = nkb_key_describe(key);
    if (!info || isnan(value)) {
        return info && info->unset;
    }
    bool is_in_range = (value >= info->minimum && value <= info->maximum) || (info->allows_zero && value == 0);
    return is_in_range && (!info->is_whole || value == floor(value));
}

nkb_settings nkb_settings_default(nkb_algorithm algorithm) {
    nkb_settings settings = {.algorithm = algorithm};
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        settings.values[key] = nkb_algorithm_has_key(algorithm, key) ? keys[key].defaults[algorithm] : NAN;
    }
    return settings;
}

nkb_key nkb_upper_bound_of(nkb_key lower) {
    return lower == NKB_HORIZONTAL_MIN ? NKB_HORIZONTAL_MAX : NKB_VERTICAL_MAX;
}

nkb_key nkb_crossed_bound(const nkb_settings *settings) {
    const double *values = settings->values;
    if (values[NKB_HORIZONTAL_MIN] > values[NKB_HORIZONTAL_MAX]) {
        return NKB_HORIZONTAL_MIN;
    }
    return values[NKB_VERTICAL_MIN] > values[NKB_VERTICAL_MAX] ? NKB_VERTICAL_MIN : NKB_KEY_COUNT;
}
