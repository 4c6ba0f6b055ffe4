#include "recognition.h"

#include <stddef.h>

#include "course.h"
#include "nkb/movement.h"
#include "physics.h"
#include "stock.h"

/* Bukkit's own idea of equal vectors. */
#define SAME_VELOCITY 1e-6

/* The most that a mob's walking and its neighbours' shoving add to an axis in a tick. */
#define MOB_STEERING 0.15

#define WATER_DRAG 0.8F
#define SWIMMING_DRAG 0.9F

typedef struct candidate {
    const nkb_server_hit *server;
    nkb_vector velocity;
    double radius; /* above 0 when the server drew a direction, so that any point on this circle is its own */
} candidate;

static bool is_near(double a, double b) {
    return fabs(a - b) < SAME_VELOCITY;
}

/* A weaker push may not reach the block, and the client stops one that does. */
static double moved(double speed, double threshold, double stopped) {
    return stopped != 0 && speed / stopped > 1 - SAME_VELOCITY ? 0 : nkb_unless_stopped(speed, threshold);
}

nkb_vector nkb_after_physics_step(const nkb_server_hit *server, nkb_vector velocity, const nkb_step *step) {
    double threshold = server->is_modern ? NKB_THRESHOLD_1_9 : NKB_THRESHOLD_1_8;
    double y = moved(velocity.y, threshold, step->stopped.y);
    return (nkb_vector){moved(velocity.x, threshold, step->stopped.x) * step->drag,
                        step->in_water ? y * WATER_DRAG - step->sinking : nkb_after_gravity(y),
                        moved(velocity.z, threshold, step->stopped.z) * step->drag};
}

static bool matches_fresh(const candidate *guess) {
    nkb_vector outgoing = guess->server->outgoing;
    return is_near(guess->velocity.y, outgoing.y) &&
           is_near(hypot(outgoing.x - guess->velocity.x, outgoing.z - guess->velocity.z), guess->radius);
}

static bool matches_step(const candidate *guess, nkb_step step, bool may_steer, nkb_recognition *found) {
    const nkb_server_hit *server = guess->server;
    nkb_vector outgoing = server->outgoing;
    /* A wall stops one axis, and a floor or a ceiling the vertical. */
    step.stopped.x = outgoing.x == 0 && outgoing.z != 0 ? guess->velocity.x : 0;
    step.stopped.z = outgoing.z == 0 && outgoing.x != 0 ? guess->velocity.z : 0;
    if (is_near(outgoing.y, nkb_after_physics_step(server, (nkb_vector){0}, &step).y)) {
        step.stopped.y = guess->velocity.y;
    }
    nkb_vector stepped = nkb_after_physics_step(server, guess->velocity, &step);
    nkb_offset rest = {outgoing.x - stepped.x, outgoing.z - stepped.z};
    bool is_exact = is_near(hypot(rest.x, rest.z), guess->radius * step.drag);
    bool is_steered = may_steer && step.stopped.y == 0 && fabs(rest.x) < MOB_STEERING && fabs(rest.z) < MOB_STEERING;
    if (!is_near(stepped.y, outgoing.y) || !(is_exact || is_steered)) {
        return false;
    }
    found->step = step;
    found->steering = is_exact ? (nkb_offset){0, 0} : rest;
    return true;
}

static bool matches_stepped(const candidate *guess, nkb_recognition *found) {
    const nkb_hit *hit = &guess->server->hit;
    const nkb_step steps[] = {{NKB_ORDINARY_FLOOR * NKB_AIR_DRAG},
                              {NKB_AIR_DRAG},
                              {NKB_SLIME * NKB_AIR_DRAG},
                              {NKB_ICE * NKB_AIR_DRAG},
                              {NKB_BLUE_ICE * NKB_AIR_DRAG},
                              {WATER_DRAG, true, NKB_GRAVITY / (guess->server->is_modern ? 16 : 4)},
                              {SWIMMING_DRAG, true, 0}};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        bool may_steer = hit->victim_is_mob && guess->velocity.y > 0 && i == hit->victim_airborne;
        if (matches_step(guess, steps[i], may_steer, found)) {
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
    const nkb_profile *stock = nkb_stock_profile(server->is_modern);
    if (recognise_under(server, stock, found)) {
        return true;
    }
    if (!server->is_modern || server->hit.attack < NKB_ARROW) {
        return false;
    }
    /* Older modern servers push away from the shooter, and so does the damage call that stands in for a rod. */
    nkb_profile older = *stock;
    older.projectile_direction = NKB_FROM_SHOOTER;
    return recognise_under(server, &older, found);
}
