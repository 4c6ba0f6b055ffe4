/* Imported profiles against each peer's own formula, which is written out here with none of the engine's code. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "hit_scene.h"
#include "importing.h"
#include "nkb/combat.h"
#include "nkb/hit.h"
#include "number.h"

#define DEGREE (3.14159265358979323846 / 180)

enum {
    HITS = 10000,
    FILES_FOR_EACH = 4
};

/* A file's text has $ and one of these letters for each number, and $S and $R for the two switches. */
typedef struct values {
    double of[26];
    bool stops_sprint, resists;
} values;

#define V(letter) (v->of[(letter) - 'a'])

typedef struct swing {
    nkb_hit hit;
    bool is_held_sprint; /* the client sprints, but a hit has ended it on the server */
    double ux, uz, fx, fz;
} swing;

typedef struct push {
    double kh, kv, h, v, limit, minimum;
} push;

static nkb_vector first_steps(const swing *s, push p) {
    nkb_vector before = s->hit.victim_velocity;
    return (nkb_vector){before.x * p.kh + p.h * s->ux, fmax(fmin(before.y * p.kv + p.v, p.limit), p.minimum),
                        before.z * p.kh + p.h * s->uz};
}

static nkb_vector along_facing(const swing *s, nkb_vector velocity, double horizontal, double vertical) {
    return (nkb_vector){velocity.x + horizontal * s->fx, velocity.y + vertical, velocity.z + horizontal * s->fz};
}

/* The common formula's third step, or Punch. */
static nkb_vector last_step(const swing *s, nkb_vector velocity, bool sprints, double horizontal, double vertical) {
    const nkb_hit *hit = &s->hit;
    if (hit->attack >= NKB_ARROW) {
        double strength = 0.6 * hit->level / hypot(hit->projectile_vx, hit->projectile_vz);
        return (nkb_vector){velocity.x + strength * hit->projectile_vx, velocity.y + (hit->level > 0 ? 0.1 : 0),
                            velocity.z + strength * hit->projectile_vz};
    }
    int levels = hit->level + sprints;
    return levels > 0 ? along_facing(s, velocity, levels * horizontal, vertical) : velocity;
}

static swing from_impact(swing s) {
    double x = s.hit.victim_x - s.hit.projectile_x;
    double z = s.hit.victim_z - s.hit.projectile_z;
    s.ux = x / hypot(x, z);
    s.uz = z / hypot(x, z);
    return s;
}

static bool sprints_by(const values *v, const swing *s) {
    return s->hit.sprinting || (s->is_held_sprint && !v->stops_sprint);
}

#define FORK_KEYS                                                                                                      \
    "knockback:\n  current: P\n  profiles:\n    p: {stop-sprint: $S, horizontal: $a, vertical: $b, vertical-max: $c, " \
    "vertical-min: -$d, extra-horizontal: $e, extra-vertical: $f, projectiles: {arrow: {horizontal: $k, vertical: "    \
    "$l}, "                                                                                                            \
    "snowball: {horizontal: $m}, egg: {vertical: $n}, rod: {horizontal: $o, vertical: $p}}, "

static push fork_push(const values *v, const swing *s, double kh, double kv) {
    const double own[NKB_ATTACK_COUNT][2] = {{V('a'), V('b')}, {V('a'), V('b')}, {0},        {V('k'), V('l')},
                                             {V('m'), 0.4},    {0.4, V('n')},    {0.4, 0.4}, {V('o'), V('p')}};
    return (push){kh, kv, own[s->hit.attack][0], own[s->hit.attack][1], V('c'), -V('d')};
}

static nkb_vector windspigot(const values *v, const swing *s) {
    push p = fork_push(v, s, 1 / V('y'), 1 / V('z'));
    p.v += V('i');
    bool sprints = sprints_by(v, s);
    return last_step(s, first_steps(s, p), sprints, sprints ? V('g') : V('e'), sprints ? V('h') : V('f'));
}

static nkb_vector nachospigot(const values *v, const swing *s) {
    return last_step(s, first_steps(s, fork_push(v, s, V('g'), V('h'))), sprints_by(v, s), V('e'), V('f'));
}

static nkb_vector common(const values *v, const swing *s, double kept) {
    return last_step(s, first_steps(s, (push){kept, kept, V('a'), V('b'), V('c'), -INFINITY}), s->hit.sprinting, V('e'),
                     V('f'));
}

static nkb_vector dividing_fork(const values *v, const swing *s) {
    return common(v, s, 1 / V('y'));
}

static nkb_vector legacy_plugin(const values *v, const swing *s) {
    nkb_vector velocity = common(v, s, 0.5);
    double share = v->resists ? 1 - s->hit.resistance : 1;
    return (nkb_vector){velocity.x * share, velocity.y, velocity.z * share};
}

static nkb_vector oldcombatmechanics_with_rods(const values *v, const swing *s) {
    return last_step(s, first_steps(s, (push){0.5, 0.5, V('a'), V('b'), 0.4, -INFINITY}), s->hit.sprinting, 0.5, 0.1);
}

static nkb_vector pandaknockback(const values *v, const swing *s) {
    const nkb_hit *hit = &s->hit;
    push p = {V('i'), V('j'),   hit->attack == NKB_ROD ? V('k') : V('a'), hit->attack == NKB_ARROW ? V('l') : V('b'),
              V('c'), -INFINITY};
    if (hit->attack >= NKB_ARROW) {
        swing shot = from_impact(*s);
        return first_steps(&shot, p);
    }
    return along_facing(s, first_steps(s, p), hit->sprinting * V('e') + hit->level * V('g'),
                        hit->sprinting * V('f') + hit->level * V('h'));
}

static nkb_vector knockbackmanager(const values *v, const swing *s) {
    const nkb_hit *hit = &s->hit;
    push p = {0,        0,        hit->victim_airborne ? V('g') : V('a'), hit->victim_airborne ? V('h') : V('b'),
              INFINITY, -INFINITY};
    nkb_vector velocity = last_step(s, first_steps(s, p), sprints_by(v, s), V('e'), V('f'));
    double share = v->resists ? 1 - hit->resistance : 1;
    return (nkb_vector){velocity.x * share, hit->victim_height > V('c') ? -V('d') : velocity.y * share,
                        velocity.z * share};
}

static nkb_vector knockbackmanager_shots(const values *v, const swing *s) {
    return first_steps(s, (push){0, 0, V('a') * V('k'), s->hit.victim_airborne ? V('h') : V('b'), INFINITY, -INFINITY});
}

#define MELEE (1U << NKB_PLAYER_MELEE | 1U << NKB_MOB_MELEE)
#define SHOTS (1U << NKB_ARROW | 1U << NKB_SNOWBALL | 1U << NKB_EGG | 1U << NKB_ROD)
#define EVERYTHING (MELEE | SHOTS | 1U << NKB_PEARL)

static const struct {
    const char *peer, *text;
    nkb_vector (*formula)(const values *, const swing *);
    unsigned covered, tried; /* the second is 0 for the same */
    bool is_plugin;
} peers[] = {
    {"windspigot",
     FORK_KEYS "friction-horizontal: $y, friction-vertical: $z, wtap-extra-horizontal: $g, "
               "wtap-extra-vertical: $h, add-horizontal: 0, add-vertical: $i}",
     windspigot, EVERYTHING},
    {"nachospigot", FORK_KEYS "friction-horizontal: $g, friction-vertical: $h}", nachospigot, EVERYTHING},
    {"pandaspigot",
     "worlds: {default: {knockback: {friction: $y, horizontal: $a, vertical: $b, verticalLimit: $c, "
     "extraHorizontal: $e, extraVertical: $f, extra-horizontal: $g}}}",
     dividing_fork, EVERYTHING},
    {"sportpaper",
     "paper: {knockback: {friction: $y, horizontal: $a, vertical: $b, vertical-limit: $c, "
     "extra-horizontal: $e, extra-vertical: $f}}",
     dividing_fork, EVERYTHING},
    {"oldcombatmechanics",
     "old-player-knockback: {enabled: true, knockback-horizontal: $a, knockback-vertical: $b, "
     "knockback-vertical-limit: $c, knockback-extra-horizontal: $e, knockback-extra-vertical: $f, "
     "enable-knockback-resistance: $R}",
     legacy_plugin, MELEE, 0, true},
    {"oldcombatmechanics",
     "old-player-knockback: {enabled: true, knockback-horizontal: $a, knockback-vertical: $b}\n"
     "old-fishing-knockback: {enabled: true}",
     oldcombatmechanics_with_rods, MELEE | 1U << NKB_ROD, MELEE, true},
    {"kohikb",
     "{knockbackHorizontal: $a, knockbackVertical: $b, knockbackVerticalLimit: $c, knockbackExtraHorizontal: $e, "
     "knockbackExtraVertical: $f, enable-knockback-resistance: $R}",
     legacy_plugin, 1U << NKB_PLAYER_MELEE, 0, true},
    {"pandaknockback",
     "default: {base: {horizontal: $a, vertical: {type: constant, value: $b}}, limit: {vertical: $c}, "
     "sprint-bonus: {horizontal: $e, vertical: $f}, knockback-enchantment-bonus: {horizontal: $g, vertical: $h}, "
     "pre-multiplier: {horizontal: $i, vertical: $j}, fishing_hook: {base: {horizontal: $k}}, "
     "arrow: {base: {vertical: $l}}}",
     pandaknockback, EVERYTHING, 0, true},
    {"knockbackmanager",
     "{horizontal: {ground: $a, air: $g, sprint_extra: $e}, vertical: {ground: $b, air: $h, sprint_extra: $f}, "
     "stop_sprint: $S, y_limit: {max_y_height: $c, vertical_kb_after_limit: -$d}, "
     "modern: {netherite_kb_resistance: $R}}",
     knockbackmanager, MELEE, 0, true},
    {"knockbackmanager",
     "{horizontal: {ground: $a, air: $a, sprint_extra: $e}, vertical: {ground: $b, air: $h}, "
     "projectile: {enabled: true, horizontal_multiplier: $k, direction_override: true}, "
     "modern: {netherite_kb_resistance: false}}",
     knockbackmanager_shots, MELEE | SHOTS, SHOTS & ~(1U << NKB_ARROW), true},
};

static const char *file_with(const char *text, const values *v) {
    nkb_buffer *file = test_buffer();
    for (; *text; text++) {
        if (*text != '$') {
            nkb_buffer_append(file, text, 1);
        } else if (*++text == 'S' || *text == 'R') {
            nkb_buffer_add(file, (*text == 'S' ? v->stops_sprint : v->resists) ? "true" : "false");
        } else {
            nkb_buffer_add(file, nkb_number(V(*text)).text);
        }
    }
    return nkb_buffer_text(file);
}

static swing random_swing(uint64_t *random, unsigned attacks, bool has_resistance) {
    nkb_hit hit = {.victim_x = scene_between(random, -500, 500),
                   .victim_z = scene_between(random, -500, 500),
                   .resistance_scales = has_resistance};
    do {
        hit.attack = (nkb_attack)scene_between(random, 0, NKB_ATTACK_COUNT);
    } while (!(attacks >> hit.attack & 1));
    double bearing = scene_between(random, 0, 360) * DEGREE;
    double distance = scene_between(random, 0.1, 5);
    hit.attacker_x = hit.victim_x - distance * cos(bearing);
    hit.attacker_z = hit.victim_z - distance * sin(bearing);
    hit.projectile_x = hit.victim_x + scene_between(random, 0.1, 1);
    hit.projectile_z = hit.victim_z + scene_between(random, -1, 1);
    hit.projectile_vx = scene_between(random, -3, 3);
    hit.projectile_vz = scene_between(random, -3, 3);
    hit.victim_velocity =
        (nkb_vector){scene_between(random, -1, 1), scene_between(random, -3.9, 1), scene_between(random, -1, 1)};
    hit.victim_airborne = scene_between(random, 0, 1) < 0.5;
    hit.victim_height = scene_between(random, 0, 1.5);
    hit.attacker_yaw = (float)scene_between(random, -180, 180);
    hit.level = hit.attack <= NKB_ARROW ? (int32_t)scene_between(random, 0, 3) : 0;
    hit.resistance = has_resistance ? floor(scene_between(random, 0, 5)) / 10 : 0;
    double sprint = hit.attack == NKB_PLAYER_MELEE ? scene_between(random, 0, 3) : 0;
    hit.sprinting = sprint > 2;
    return (swing){
        hit, sprint > 1, cos(bearing), sin(bearing), -sin(hit.attacker_yaw * DEGREE), cos(hit.attacker_yaw * DEGREE)};
}

/* Forks read the facing from the game's table of 65,536 sines. Two of them convert the yaw as a double. */
static void face_by_table(swing *s, bool converts_as_double) {
    float yaw = s->hit.attacker_yaw;
    float slot = (converts_as_double ? (float)(yaw * DEGREE) : yaw * 3.1415927F / 180) * 10430.378F;
    s->fx = -sin((int32_t)slot * 360 * DEGREE / 65536);
    s->fz = sin((int32_t)(slot + 16384) * 360 * DEGREE / 65536);
}

static int unit_of(double velocity) {
    return (int)(fmax(fmin(velocity, 3.9), -3.9) * 8000);
}

REPEATED_TEST(an_imported_profile_hits_as_its_peer_does, COUNT(peers) * FILES_FOR_EACH) {
    int row = _i / FILES_FOR_EACH;
    uint64_t random = 1 + (uint64_t)_i;
    values hidden = {.stops_sprint = _i & 1, .resists = _i & 2};
    for (int i = 0; i < COUNT(hidden.of); i++) {
        hidden.of[i] =
            round(1000 * (i >= 'y' - 'a' ? scene_between(&random, 1, 5) : scene_between(&random, 0.05, 0.7))) / 1000;
    }
    imported result = IMPORT_FROM(peers[row].peer, "default.yml", file_with(peers[row].text, &hidden));
    ck_assert_msg(result.config, "%s", result.messages);
    const nkb_profile *profile = &nkb_config_default_profile(result.config)->compiled;
    for (nkb_attack attack = 0; attack < NKB_ATTACK_COUNT; attack++) {
        EXPECT(attack == NKB_GOLEM_MELEE ||
                   nkb_profile_covers(profile, attack, false) == (peers[row].covered >> attack & 1),
               "covers %s", nkb_attack_name(attack));
    }
    ck_assert_int_eq(nkb_profile_covers(profile, NKB_PLAYER_MELEE, true), !peers[row].is_plugin);
    for (int i = 0; i < HITS; i++) {
        swing s = random_swing(&random, peers[row].tried ? peers[row].tried : peers[row].covered, peers[row].is_plugin);
        if (!peers[row].is_plugin) {
            face_by_table(&s, peers[row].formula != dividing_fork);
        }
        nkb_vector wanted = peers[row].formula(&hidden, &s);
        s.hit.sprinting =
            nkb_counts_as_sprint(profile, (nkb_sprint){.on_server = s.hit.sprinting, .on_client = s.is_held_sprint});
        nkb_hit_result got;
        EXPECT(nkb_hit_compute(profile, &s.hit, &got) == NKB_OK, "hit %d is refused", i);
        EXPECT(abs(got.packet.x - unit_of(wanted.x)) <= 1 && abs(got.packet.y - unit_of(wanted.y)) <= 1 &&
                   abs(got.packet.z - unit_of(wanted.z)) <= 1,
               "%s, %s of level %d: %d %d %d, not %d %d %d", peers[row].peer, nkb_attack_name(s.hit.attack),
               s.hit.level, got.packet.x, got.packet.y, got.packet.z, unit_of(wanted.x), unit_of(wanted.y),
               unit_of(wanted.z));
    }
}

/* What a standing player got from OldCombatMechanics 2.5.1 at its defaults, on Purpur 26.1.2. */
TEST(an_imported_rod_pushes_as_oldcombatmechanics_did) {
    imported result = IMPORT("config.yml", "old-player-knockback: {enabled: true, knockback-vertical-limit: 0.2}\n"
                                           "old-fishing-knockback: {enabled: true}");
    const nkb_hit hit = {.attack = NKB_ROD, .victim_z = 2, .projectile_z = 1.5, .victim_velocity.y = -0.0784};
    nkb_hit_result got;
    ck_assert_int_eq(nkb_hit_compute(&nkb_config_default_profile(result.config)->compiled, &hit, &got), NKB_OK);
    ck_assert_int_eq(got.packet.y, unit_of(0.3136));
    ck_assert_int_eq(got.packet.z, unit_of(0.3276));
}
