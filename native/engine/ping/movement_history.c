/* Reads a player's moves: how they are moving, which pushes have reached them, and how late. */
#include "movement_history.h"

#include <string.h>

#include "clicks/click_timing.h"
#include "math/arithmetic.h"
#include "movement/physics.h"

/* Above a velocity packet's rounding, in every version. */
#define SAME_SPEED 1e-3
#define MAX_UNREPORTED_MOVE 0.0626

/* Keys add up to 0.026 in the air. Holding a pace on the ground looks like up to 0.04. */
#define MAX_STEERING 0.04

/* More than a tick of running adds. */
#define MIN_JOLT 0.15

/* The server's figure rounds up from here, because a landing within the round trip is what a player feels. */
#define MIN_PING_MS 15

static void add_reading(nkb_readings *readings, int32_t value) {
    memmove(readings->values + 1, readings->values, (NKB_READINGS - 1) * sizeof *readings->values);
    readings->values[0] = value;
    readings->count += readings->count < NKB_READINGS;
}

/* The least is rank 0. */
static int32_t reading_of_rank(const nkb_readings *readings, int32_t rank) {
    int32_t found = 0;
    for (int32_t i = 0; i < readings->count; i++) {
        int32_t below = 0;
        for (int32_t j = 0; j < readings->count; j++) {
            below += readings->values[j] < readings->values[i];
        }
        found = below <= rank && readings->values[i] > found ? readings->values[i] : found;
    }
    return found;
}

int32_t nkb_trail_lag(const nkb_trail *trail) {
    return trail->echoes.count > 0 ? reading_of_rank(&trail->echoes, (trail->echoes.count - 1) / 2)
                                   : reading_of_rank(&trail->pings, 0);
}

bool nkb_trail_has_lag(const nkb_trail *trail) {
    return nkb_trail_lag(trail) > 0 || reading_of_rank(&trail->pings, 0) > 0;
}

void nkb_trail_note_ping(nkb_trail *trail, int32_t milliseconds) {
    double ticks = floor(((double)milliseconds - MIN_PING_MS) / NKB_TICK_MS) + 1;
    add_reading(&trail->pings, (int32_t)nkb_at_most(nkb_at_least(ticks, 0), NKB_LONGEST_LAG));
}

static void drop_pushes(nkb_trail *trail, int32_t count) {
    trail->push_count -= count;
    memmove(trail->pushes, trail->pushes + count, (size_t)trail->push_count * sizeof *trail->pushes);
}

static void drop_lost_pushes(nkb_trail *trail, int32_t now) {
    while (trail->push_count > 0 && (uint64_t)nkb_ticks_since(trail->pushes[0].tick, now) > NKB_LONGEST_LAG + 1) {
        drop_pushes(trail, 1);
    }
}

void nkb_trail_note_push(nkb_trail *trail, nkb_sent_push push) {
    if (!isfinite(push.velocity.x + push.velocity.y + push.velocity.z)) {
        return;
    }
    /* A client keeps only the last push of a tick. */
    if (trail->push_count > 0 && trail->pushes[trail->push_count - 1].tick == push.tick) {
        trail->push_count--;
    }
    drop_pushes(trail, trail->push_count == NKB_MOST_PUSHES);
    trail->pushes[trail->push_count++] = push;
}

static double gap_along_ground(nkb_vector a, nkb_vector b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

static nkb_vector after_flight(nkb_vector velocity, double drag) {
    return (nkb_vector){velocity.x * drag, nkb_after_gravity(velocity.y), velocity.z * drag};
}

static bool follows_gravity(const nkb_trail *trail, nkb_vector step) {
    return fabs(step.y - nkb_after_gravity(trail->step.y)) < NKB_THRESHOLD_1_8 + SAME_SPEED;
}

/* The index of the push that this move shows, or -1. Its lift is exact, unless a jump, floor or ceiling hides it. */
static int32_t push_shown_by(const nkb_trail *trail, nkb_vector step) {
    bool is_lifted = (step.y != 0 || trail->step.y != 0) && !follows_gravity(trail, step);
    for (int32_t i = 0; is_lifted && i < trail->push_count; i++) {
        if (fabs(step.y - nkb_as_received(&trail->pushes[i]).y) < SAME_SPEED) {
            return i;
        }
    }
    double jolt = gap_along_ground(step, after_flight(trail->step, NKB_AIR_DRAG));
    for (int32_t i = 0; i < trail->push_count; i++) {
        if (jolt > MIN_JOLT && gap_along_ground(step, nkb_as_received(&trail->pushes[i])) < jolt * 2 / 3) {
            return i;
        }
    }
    return -1;
}

static void launch(nkb_trail *trail, nkb_sent_push push, nkb_vector step, int32_t now) {
    int64_t age = nkb_ticks_since(push.tick, now);
    add_reading(&trail->echoes, age > 1 ? (int32_t)age - 1 : 0);
    trail->launch_tick = push.tick;
    trail->moves_since_launch = 1;
    trail->is_in_flight = step.y != 0;
    trail->odd_moves = 0;
    trail->has_kept |= push.is_kept;
    float floor = push.is_kept && trail->step.y == 0 ? NKB_ORDINARY_FLOOR : 1;
    trail->kept = after_flight(push.is_kept ? push.velocity : trail->kept, floor * NKB_AIR_DRAG);
}

static void carry_on(nkb_trail *trail, nkb_vector step) {
    bool is_falling_freely = follows_gravity(trail, step);
    trail->odd_moves = is_falling_freely || step.y == 0 ? 0 : trail->odd_moves + (trail->odd_moves < INT32_MAX);
    trail->moves_since_launch += trail->moves_since_launch > 0 && trail->moves_since_launch < INT32_MAX;
    trail->is_in_flight &= is_falling_freely;
    trail->has_kept &= is_falling_freely;
    trail->kept = after_flight(trail->kept, NKB_AIR_DRAG);
    nkb_vector coasting = after_flight(trail->step, NKB_AIR_DRAG);
    if (gap_along_ground(step, coasting) < MAX_STEERING) {
        trail->steering = (nkb_vector){step.x - coasting.x, 0, step.z - coasting.z};
    }
}

static nkb_vector way_between(nkb_vector from, nkb_vector to) {
    return (nkb_vector){to.x - from.x, to.y - from.y, to.z - from.z};
}

void nkb_trail_catch_up(nkb_trail *trail, nkb_vector position) {
    nkb_vector step = way_between(trail->position, position);
    double length = sqrt(step.x * step.x + step.y * step.y + step.z * step.z);
    if (length == 0) {
        return;
    }
    if (length < MAX_UNREPORTED_MOVE) {
        carry_on(trail, step);
        trail->step = step;
    } else {
        trail->step = trail->steering = (nkb_vector){0, 0, 0};
        trail->moves_since_launch = trail->odd_moves = 0;
        trail->is_in_flight = trail->has_kept = false;
    }
    trail->position = position;
}

void nkb_trail_note_move(nkb_trail *trail, nkb_vector from, nkb_vector to, int32_t tick) {
    nkb_vector step = way_between(from, to);
    if (!isfinite(step.x + step.y + step.z)) {
        return;
    }
    nkb_trail_catch_up(trail, from);
    drop_lost_pushes(trail, tick);
    int32_t shown = push_shown_by(trail, step);
    if (shown >= 0) {
        launch(trail, trail->pushes[shown], step, tick);
        drop_pushes(trail, shown + 1);
    } else {
        carry_on(trail, step);
    }
    trail->position = to;
    trail->step = step;
    trail->move_tick = tick;
}
