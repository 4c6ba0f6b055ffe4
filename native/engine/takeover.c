#include "nkb/takeover.h"

#include <stddef.h>

#include "nkb/movement.h"
#include "physics.h"
#include "stages.h"

/* Bukkit's own idea of equal vectors. */
#define SAME_VELOCITY 1e-6

static bool is_near(double a, double b) {
    return fabs(a - b) < SAME_VELOCITY;
}

static bool is_same(nkb_vector a, nkb_vector b) {
    return is_near(a.y, b.y) && is_near(a.x, b.x) && is_near(a.z, b.z);
}

static nkb_profile stock_server(void) {
    nkb_settings settings = nkb_settings_default(NKB_VANILLA);
    nkb_profile profile = {0};
    (void)nkb_profile_compile(&settings, &profile);
    return profile;
}

/* Kept out of an ordinary hit's way. */
#define COLD __attribute__((cold, noinline))

COLD static bool is_stock_result(const nkb_server_hit *server, nkb_stages stages) {
    const nkb_hit *hit = &server->hit;
    nkb_profile stock = stock_server();
    double dx = hit->attacker_x - hit->victim_x;
    double dz = hit->attacker_z - hit->victim_z;
    if (!stages.first || dx * dx + dz * dz >= NKB_SAME_SPOT) {
        return is_same(nkb_vanilla_stages(&stock, hit, stages), server->outgoing);
    }
    /* The server drew a direction, so any point on the circle is its own. */
    double radius = stock.horizontal;
    stock.horizontal = 0;
    nkb_vector centre = nkb_vanilla_stages(&stock, hit, stages);
    return is_near(centre.y, server->outgoing.y) &&
           is_near(hypot(server->outgoing.x - centre.x, server->outgoing.z - centre.z), radius);
}

/* Following the server's roll keeps `vanilla` exact, and needs no attribute, which the 1.8 API lacks. */
static bool was_resisted(const nkb_server_hit *server, int64_t server_level) {
    static const double stock_vertical_extra[] = {0, 0.1};
    double lift = server->outgoing.y - server->hit.victim_velocity.y;
    return is_near(lift, stock_vertical_extra[server_level > 0]) &&
           is_stock_result(server, (nkb_stages){false, server_level});
}

static bool take_over_melee(const nkb_profile *profile, const nkb_server_hit *server, nkb_vector *velocity) {
    const nkb_hit *hit = &server->hit;
    int64_t server_level = nkb_hit_level(hit, hit->sprinting);
    bool resisted = was_resisted(server, server_level);
    if (!resisted && server->delivery != NKB_MELEE_WATCHED &&
        !is_stock_result(server, (nkb_stages){true, server_level})) {
        return false;
    }
    int64_t level = profile->algorithm == NKB_MMC ? nkb_hit_level(hit, server->sprint_flag) : server_level;
    *velocity = nkb_run_stages(profile, hit, (nkb_stages){!resisted, level});
    return true;
}

static nkb_vector after_physics_step(nkb_vector velocity, float drag) {
    return (nkb_vector){nkb_unless_stopped(velocity.x, NKB_THRESHOLD_1_8) * drag,
                        nkb_after_gravity(nkb_unless_stopped(velocity.y, NKB_THRESHOLD_1_8)),
                        nkb_unless_stopped(velocity.z, NKB_THRESHOLD_1_8) * drag};
}

COLD static bool take_over_deferred(const nkb_profile *profile, const nkb_server_hit *server, nkb_vector *velocity) {
    const nkb_stages first_only = {true, 0};
    *velocity = nkb_run_stages(profile, &server->hit, first_only);
    if (is_stock_result(server, first_only)) {
        return true;
    }
    /* A movement packet from the victim makes the server step its copy of their velocity. */
    static const float slipperiness[] = {1 /* air */, NKB_ORDINARY_FLOOR, NKB_SLIME, NKB_ICE};
    nkb_profile stock = stock_server();
    nkb_vector fresh = nkb_vanilla_stages(&stock, &server->hit, first_only);
    for (size_t i = 0; i < sizeof slipperiness / sizeof *slipperiness; i++) {
        float drag = slipperiness[i] * NKB_AIR_DRAG;
        if (is_same(after_physics_step(fresh, drag), server->outgoing)) {
            *velocity = after_physics_step(*velocity, drag);
            return true;
        }
    }
    return false;
}

bool nkb_take_over(const nkb_profile *profile, const nkb_server_hit *server, nkb_vector *replacement) {
    if (profile->algorithm == NKB_SERVER || !nkb_hit_is_valid(&server->hit)) {
        return false;
    }
    bool taken = server->delivery == NKB_DEFERRED ? take_over_deferred(profile, server, replacement)
                                                  : take_over_melee(profile, server, replacement);
    return taken && nkb_clamp_to_packet(replacement);
}
