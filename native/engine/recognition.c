#include "recognition.h"

#include <stddef.h>

#include "course.h"
#include "nkb/movement.h"
#include "physics.h"

/* Bukkit's own idea of equal vectors. */
#define SAME_VELOCITY 1e-6

/* The most that a mob's walking and its neighbours' shoving add to an axis in a tick. */
#define MOB_STEERING 0.15

typedef struct candidate {
    const nkb_server_hit *server;
    nkb_vector velocity;
    double radius; /* above 0 when the server drew a direction, so that any point on this circle is its own */
} candidate;

static bool is_near(double a, double b) {
    return fabs(a - b) < SAME_VELOCITY;
}

nkb_vector nkb_after_physics_step(const nkb_server_hit *server, nkb_vector velocity, float drag) {
    double threshold = server->is_modern ? NKB_THRESHOLD_1_9 : NKB_THRESHOLD_1_8;
    return (nkb_vector){nkb_unless_stopped(velocity.x, threshold) * drag,
                        nkb_after_gravity(nkb_unless_stopped(velocity.y, threshold)),
                        nkb_unless_stopped(velocity.z, threshold) * drag};
}

static bool matches_fresh(const candidate *guess) {
    nkb_vector outgoing = guess->server->outgoing;
    return is_near(guess->velocity.y, outgoing.y) &&
           is_near(hypot(outgoing.x - guess->velocity.x, outgoing.z - guess->velocity.z), guess->radius);
}

static bool matches_stepped(const candidate *guess, nkb_recognition *found) {
    static const float slipperiness[] = {NKB_ORDINARY_FLOOR, 1 /* air */, NKB_SLIME, NKB_ICE, NKB_BLUE_ICE};
    const nkb_server_hit *server = guess->server;
    nkb_vector outgoing = server->outgoing;
    for (size_t i = 0; i < sizeof slipperiness / sizeof *slipperiness; i++) {
        float drag = slipperiness[i] * NKB_AIR_DRAG;
        nkb_vector stepped = nkb_after_physics_step(server, guess->velocity, drag);
        nkb_offset rest = {outgoing.x - stepped.x, outgoing.z - stepped.z};
        /* A wall stops one axis. */
        rest.x = outgoing.x == 0 && outgoing.z != 0 ? 0 : rest.x;
        rest.z = outgoing.z == 0 && outgoing.x != 0 ? 0 : rest.z;
        bool has_landed = guess->velocity.y < 0 && is_near(outgoing.y, NKB_RESTING_VY);
        bool is_exact = is_near(hypot(rest.x, rest.z), guess->radius * drag);
        bool is_steered = server->hit.victim_is_mob && guess->velocity.y > 0 && i == server->hit.victim_airborne &&
                          fabs(rest.x) < MOB_STEERING && fabs(rest.z) < MOB_STEERING;
        if ((has_landed || is_near(stepped.y, outgoing.y)) && (is_exact || is_steered)) {
            found->drag = drag;
            found->steering = is_exact ? (nkb_offset){0, 0} : rest;
            return true;
        }
    }
    return false;
}

static candidate guess_for(const nkb_server_hit *server, nkb_profile stock, nkb_stages stages) {
    nkb_hit hit = server->hit;
    hit.resistance = hit.resistance_scales ? hit.resistance : 0;
    candidate guess = {.server = server};
    double same_spot = server->is_modern ? 1e-5 : NKB_SAME_SPOT;
    if (stages.first && nkb_squared_length(nkb_offset_by_rule(stock.projectile_direction, &hit)) < same_spot) {
        bool is_halved_again = server->is_modern && hit.attack < NKB_ARROW && nkb_has_second_stage(stages);
        guess.radius = stock.first[0].horizontal * (1 - hit.resistance) / (is_halved_again ? 2 : 1);
        stock.first[0].horizontal = stock.first[1].horizontal = 0;
    }
    guess.velocity = nkb_run_course(&stock, &hit, stages).trimmed;
    return guess;
}

static bool recognise_under(const nkb_server_hit *server, const nkb_profile *stock, nkb_recognition *found) {
    bool sprint = server->sprint.on_server && server->hit.attack == NKB_PLAYER_MELEE;
    /* A plugin's damage call has no second stage, a plugin may cancel it, and resistance may skip the first. */
    const nkb_stages possible[] = {
        {true, sprint, server->hit.level}, {true, false, 0}, {false, sprint, server->hit.level}, {false, false, 0}};
    size_t count = server->hit.resistance > 0 && !server->hit.resistance_scales ? 4 : 2;
    for (size_t i = 0; i < count; i++) {
        candidate guess = guess_for(server, *stock, possible[i]);
        *found = (nkb_recognition){.stages = possible[i]};
        if (matches_fresh(&guess) || (server->delivery >= NKB_DEFERRED && matches_stepped(&guess, found))) {
            return true;
        }
    }
    return false;
}

bool nkb_recognise(const nkb_server_hit *server, nkb_recognition *found) {
    nkb_settings settings = nkb_settings_default(server->is_modern ? NKB_MODERN : NKB_VANILLA);
    nkb_profile stock;
    if (nkb_profile_compile(&settings, &stock) != NKB_OK) {
        return false;
    }
    if (recognise_under(server, &stock, found)) {
        return true;
    }
    /* Older modern servers push away from the shooter, and so does the damage call that stands in for a rod. */
    stock.projectile_direction = NKB_FROM_SHOOTER;
    return server->is_modern && server->hit.attack >= NKB_ARROW && recognise_under(server, &stock, found);
}
