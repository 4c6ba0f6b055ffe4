/* The presets against the figures and the formulas that their measurers published. docs/presets.md has the credits. */
#include <math.h>
#include <string.h>

#include "hit_scene.h"
#include "nkb/slide.h"
#include "support.h"
#include "table.h"

#define PI 3.141592653589793

enum {
    ID,
    SERVER,
    PROJECTILE,
    LEVEL,
    ATTACKER_SPRINTING,
    VICTIM_SPRINTING,
    VICTIM_FACING,
    DISTANCE,
    ON_GROUND,
    VICTIM_VY,
    HORIZONTAL,
    VERTICAL,
};

#define TEXT(name)                                                                                                     \
    { name, NKB_TEXT_CELL, NKB_OPTIONAL }
#define NUMBER(name)                                                                                                   \
    { name, NKB_NUMBER_CELL, NKB_OPTIONAL }

static const nkb_column columns[] = {
    TEXT("id"),
    TEXT("server"),
    TEXT("projectile"),
    NUMBER("level"),
    NUMBER("attacker_sprinting"),
    NUMBER("victim_sprinting"),
    TEXT("victim_facing"),
    NUMBER("distance"),
    NUMBER("victim_on_ground"),
    NUMBER("victim_vy"),
    NUMBER("horizontal"),
    NUMBER("vertical"),
    TEXT("source"),
    TEXT("status"),
    TEXT("case"),
    TEXT("samples"),
};

static const char *preset_for(const char *server) {
    if (strcmp(server, "vanilla-1.8.9") == 0) {
        return "vanilla";
    }
    return strcmp(server, "paper-1.21.11") == 0 ? "modern" : server;
}

static nkb_hit hit_in(const nkb_cell *cells) {
    nkb_hit hit = nkb_push_ahead(nkb_cell_is_empty(cells[PROJECTILE]) ? NKB_PLAYER_MELEE : NKB_ARROW,
                                 cells[DISTANCE].value, false);
    hit.level = (int32_t)cells[LEVEL].value;
    hit.sprinting = cells[ATTACKER_SPRINTING].value != 0;
    hit.victim_sprinting = cells[VICTIM_SPRINTING].value != 0;
    hit.victim_yaw = strcmp(cells[VICTIM_FACING].text, "away") == 0 ? 0 : 180;
    hit.victim_airborne = cells[ON_GROUND].value == 0;
    hit.victim_velocity.y = cells[VICTIM_VY].value;
    return hit;
}

/* m6 and m7 contradict the measurer whom `minemen` follows. o1 and o2 show a quirk of the order in which players
 * joined. */
TEST(the_presets_give_every_published_figure) {
    const nkb_config *built_in = load_valid("{}");
    nkb_table table;
    nkb_table_open(&table, source_of(read_file("tests/data/published-figures.csv")->data), columns, COUNT(columns),
                   test_buffer());
    int matched = 0;
    while (nkb_table_next(&table)) {
        const nkb_cell *cells = table.cells;
        if (strstr("m6 m7 o1 o2", cells[ID].text)) {
            continue;
        }
        nkb_hit hit = hit_in(cells);
        nkb_hit_result result;
        ck_assert_int_eq(
            nkb_hit_as_sent(&profile_in(built_in, preset_for(cells[SERVER].text))->compiled, &hit, &result), NKB_OK);
        double horizontal = hypot(result.packet.x, result.packet.z) / NKB_PACKET_SCALE;
        double vertical = result.packet.y / NKB_PACKET_SCALE;
        EXPECT((nkb_cell_is_empty(cells[HORIZONTAL]) || fabs(horizontal - cells[HORIZONTAL].value) <= 0.002) &&
                   fabs(vertical - cells[VERTICAL].value) <= 0.002,
               "%s gives %f and %f", cells[ID].text, horizontal, vertical);
        matched++;
    }
    ck_assert_int_eq(nkb_table_close(&table), NKB_OK);
    ck_assert_int_eq(matched, 22);
}

/* The formulas, written as their sources give them, with none of the engine's code. */

static nkb_vector facing(double yaw) {
    return (nkb_vector){-sin(yaw * PI / 180), 0, cos(yaw * PI / 180)};
}

static nkb_vector unit(double x, double y, double z) {
    double length = sqrt(x * x + y * y + z * z);
    return (nkb_vector){x / length, y / length, z / length};
}

static nkb_vector toward(const nkb_hit *hit, double height) {
    return unit(hit->victim_x - hit->attacker_x, hit->victim_height + height, hit->victim_z - hit->attacker_z);
}

static nkb_vector away(const nkb_hit *hit) {
    return toward(hit, -hit->victim_height);
}

static double snapped(double lift) {
    return fabs(lift) < 0.05 ? copysign(0.05, lift) : lift;
}

static double minemen_lift(const nkb_hit *hit) {
    return hit->victim_velocity.y > -0.42 ? 0.3614 : 0.37283 + hit->victim_velocity.y / 6.86;
}

static nkb_vector minemen_melee(const nkb_hit *hit) {
    nkb_vector u = away(hit);
    nkb_vector f = facing(hit->attacker_yaw);
    nkb_vector mean = {(u.x + f.x) / 2, 0, (u.z + f.z) / 2};
    double push = 0.5274;
    if (hit->sprinting || (hit->attacker_sprint_ticks_ago >= 1 && hit->attacker_sprint_ticks_ago <= 5)) {
        nkb_vector g = facing(hit->victim_yaw);
        double full = 0.9494 + 0.422 * hit->level;
        double distance = hypot(hit->victim_x - hit->attacker_x, hit->victim_z - hit->attacker_z);
        push = full * 0.9;
        if (hit->victim_sprinting || (hit->victim_sprint_ticks_ago >= 1 && hit->victim_sprint_ticks_ago <= 5)) {
            push = full * (f.x * g.x + f.z * g.z < 0 ? 1 : 0.8);
        }
        if (distance > 3.03) {
            push = fmin(push, fmax(push * (1 - 0.47 * (distance - 3.03)), 0.6 * full / hypot(mean.x, mean.z)));
        }
    }
    return (nkb_vector){mean.x * push, snapped(minemen_lift(hit)), mean.z * push};
}

static nkb_vector minemen_combo(const nkb_hit *hit) {
    nkb_vector push = minemen_melee(hit);
    push.y = snapped(0.3614 + (hit->victim_airborne ? fmin(hit->victim_velocity.y, 0) : 0));
    return push;
}

static nkb_vector minemen_projectile(const nkb_hit *hit) {
    nkb_vector along = hit->is_self ? facing(hit->victim_yaw) : away(hit);
    if (hit->is_self && hit->attack != NKB_ARROW) {
        along = (nkb_vector){(along.x - sqrt(0.5)) / 2, 0, (along.z - sqrt(0.5)) / 2};
    }
    double push = 0.5274 + (hit->attack == NKB_ARROW ? 0.6 * hit->level : 0);
    return (nkb_vector){along.x * push, snapped(minemen_lift(hit)), along.z * push};
}

static double impact(const nkb_hit *hit) {
    double distance =
        hypot(hypot(hit->victim_x - hit->attacker_x, hit->victim_z - hit->attacker_z), hit->victim_height);
    return (1 - distance / (2 * hit->blast.power)) * hit->blast.exposure;
}

static nkb_vector minemen_explosion(const nkb_hit *hit) {
    nkb_vector u = away(hit);
    nkb_vector eyes = toward(hit, 1.62);
    nkb_vector start =
        hit->blast.is_in_window ? hit->victim_velocity : (nkb_vector){u.x * 0.5274, minemen_lift(hit), u.z * 0.5274};
    double push = 1.3167 * impact(hit);
    return (nkb_vector){start.x + eyes.x * push, snapped(start.y + eyes.y * push), start.z + eyes.z * push};
}

static nkb_vector hypixel_explosion(const nkb_hit *hit) {
    nkb_vector eyes = toward(hit, 1.62);
    nkb_vector w = toward(hit, 1);
    double i = impact(hit);
    return (nkb_vector){eyes.x * i + 0.64 * w.x, eyes.y * i + (w.y > 0 ? 0.8 : 0.32) * w.y, eyes.z * i + 0.64 * w.z};
}

static nkb_vector eden_explosion(const nkb_hit *hit) {
    nkb_vector n = toward(hit, 0);
    return (nkb_vector){1.2 * n.x, 1.1, 1.2 * n.z};
}

static bool chance(uint64_t *random) {
    return scene_between(random, 0, 1) < 0.5;
}

/* Within the reach of every explosion drawn. */
static nkb_hit random_hit(uint64_t *random, nkb_attack attack) {
    double reach = nkb_is_explosion(attack) ? 2 : 3.5;
    nkb_hit hit = nkb_push_ahead(attack, 0, attack != NKB_PLAYER_MELEE && chance(random));
    hit.victim_x = scene_between(random, -reach, reach);
    hit.victim_z = scene_between(random, -reach, reach);
    hit.victim_height = scene_between(random, -2.5, 2.5);
    if (hit.is_self && nkb_is_projectile(attack)) {
        hit.attacker_x = hit.victim_x;
        hit.attacker_z = hit.victim_z;
    }
    hit.victim_velocity.x = scene_between(random, -1, 1);
    hit.victim_velocity.y = scene_between(random, -3, 0.5);
    hit.projectile_vx = scene_between(random, -3, 3);
    hit.attacker_yaw = (float)scene_between(random, -400, 400);
    hit.victim_yaw = (float)scene_between(random, -400, 400);
    hit.level = (int32_t)scene_between(random, 0, 3);
    hit.sprinting = chance(random);
    hit.victim_sprinting = chance(random);
    hit.victim_airborne = chance(random);
    hit.attacker_sprint_ticks_ago = (int32_t)scene_between(random, 0, 12);
    hit.victim_sprint_ticks_ago = (int32_t)scene_between(random, 0, 12);
    hit.blast.exposure = scene_between(random, 0.05, 1);
    hit.blast.is_in_window = chance(random);
    return hit;
}

#define EDEN "explosion-horizontal: 1.2, explosion-vertical: 1.1, explosion-direction: tilted"
#define MINEMEN_RULES                                                                                                  \
    "enchantment-hits: sprint, enchantment-horizontal: 0.3798, sprint-memory: 5, victim-sprint-toward: 1.11111111, "   \
    "victim-sprint-away: 0.88888889, long-range-start: 3.03, long-range-loss: 0.47, long-range-min: 0.66666667, "      \
    "long-range-hits: sprint, falling-speed: 0.42, falling-vertical-extra: 0.01143, falling-friction: 6.86, "          \
    "vertical-snap: 0.05"

static const struct {
    const char *keys;
    nkb_attack first, last;
    nkb_vector (*formula)(const nkb_hit *hit);
} formulas[] = {
    {"extends: minemen", NKB_PLAYER_MELEE, NKB_PLAYER_MELEE, minemen_melee},
    {"extends: minemen-combo", NKB_PLAYER_MELEE, NKB_PLAYER_MELEE, minemen_combo},
    {"extends: minemen", NKB_ARROW, NKB_ROD, minemen_projectile},
    {"extends: minemen", NKB_FIREBALL, NKB_CRYSTAL, minemen_explosion},
    {"extends: hypixel", NKB_FIREBALL, NKB_CRYSTAL, hypixel_explosion},
    {EDEN, NKB_FIREBALL, NKB_CRYSTAL, eden_explosion},
    {"algorithm: mmc, " EDEN, NKB_FIREBALL, NKB_CRYSTAL, eden_explosion},
    {"algorithm: modern, " EDEN, NKB_FIREBALL, NKB_CRYSTAL, eden_explosion},
    /* The same keys say the same under another algorithm. */
    {"algorithm: vanilla, friction: 0, facing-share: 0.5, horizontal: 0.5274, vertical: 0.3614, horizontal-extra: "
     "0.32706, "
     "vertical-extra: 0, " MINEMEN_RULES,
     NKB_PLAYER_MELEE, NKB_PLAYER_MELEE, minemen_melee},
};

TABLE_TEST(the_keys_give_the_published_formulas, formulas) {
    nkb_profile profile = profile_from(formulas[_i].keys);
    uint64_t random = (uint64_t)_i;
    for (unsigned round = 0; round < 3000; round++) {
        nkb_hit hit = random_hit(&random, formulas[_i].first + round % (formulas[_i].last + 1 - formulas[_i].first));
        nkb_vector expected = formulas[_i].formula(&hit);
        nkb_hit_result result;
        EXPECT(nkb_hit_compute(&profile, &hit, &result) == NKB_OK, "round %u was refused", round);
        nkb_vector found = result.velocity;
        EXPECT(fabs(found.x - expected.x) + fabs(found.y - expected.y) + fabs(found.z - expected.z) < 1e-6,
               "round %u gives %f, %f, %f, not %f, %f, %f", round, found.x, found.y, found.z, expected.x, expected.y,
               expected.z);
    }
}

/* The sources do not say where the fireball burst, so these heights are the ones that give their lifts. */
TEST(a_fireball_at_the_feet_gives_the_published_push) {
    nkb_hit hit = nkb_push_ahead(NKB_FIREBALL, 0, true);
    nkb_hit_result result;
    nkb_profile profile = profile_from("extends: minemen");
    hit.victim_height = -0.038;
    ck_assert_int_eq(nkb_hit_compute(&profile, &hit, &result), NKB_OK);
    ck_assert_double_eq_tol(result.velocity.x, -0.3728, 0.0002);
    ck_assert_double_eq_tol(result.velocity.y, 1.6655, 0.0002);
    ck_assert_double_eq_tol(result.velocity.z, -0.3728, 0.0002);

    profile = profile_from("extends: hypixel");
    hit.victim_height = -0.62;
    ck_assert_int_eq(nkb_hit_compute(&profile, &hit, &result), NKB_OK);
    ck_assert_double_eq_tol(result.velocity.y, 1.645, 0.0002);
    ck_assert_int_eq(profile.hit_delay, 18);
}
