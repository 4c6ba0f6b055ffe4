/* Reads a player's moves: how they are moving, which pushes have reached them, and how late. */
#include "movement_history.h"

#include <string.h>

#include "math/arithmetic.h"
#include "movement/steering.h"

/* Above a velocity packet's rounding, in every version. */
#define SAME_SPEED 1e-3
/* Less than the difference between a jump and any lift in a packet. */
#define SAME_JUMP 1e-8

#define MAX_UNREPORTED_MOVE 0.0626
#define MAX_UNREPORTED_MOVES 3

/* Keys add up to 0.026 in the air. Holding a pace on the ground looks like up to 0.04. */
#define MAX_STEERING 0.04

/* More than a tick of running adds. */
#define MIN_PUSH_CHANGE 0.15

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

double nkb_server_tick_ms(const nkb_trail *history) {
    return history->server_tick_ms > 0 ? history->server_tick_ms : NKB_TICK_MS;
}

double nkb_client_tick_ms(const nkb_trail *history) {
    return nkb_at_least(history->server_tick_ms, NKB_TICK_MS);
}

int32_t nkb_client_tick(const nkb_trail *history, int32_t server_tick) {
    return (int32_t)floor(server_tick * (nkb_server_tick_ms(history) / nkb_client_tick_ms(history)));
}

void nkb_trail_note_tick_length(nkb_trail *history, double milliseconds) {
    /* The game's tick rate is 1 to 10,000. */
    if (milliseconds >= 0.1 && milliseconds <= 1000 && milliseconds != nkb_server_tick_ms(history)) {
        *history = (nkb_trail){.pings = history->pings, .server_tick_ms = milliseconds};
    }
}

int32_t nkb_server_ping(const nkb_trail *history) {
    return reading_of_rank(&history->pings, 0);
}

int32_t nkb_trail_lag(const nkb_trail *history) {
    if (history->echoes.count > 0) {
        return reading_of_rank(&history->echoes, (history->echoes.count - 1) / 2);
    }
    return (int32_t)nkb_at_most(round(nkb_server_ping(history) / nkb_client_tick_ms(history)), NKB_LONGEST_LAG);
}

void nkb_trail_note_ping(nkb_trail *history, int32_t milliseconds) {
    add_reading(&history->pings, milliseconds > 0 ? milliseconds : 0);
}

static void drop_pushes(nkb_trail *history, int32_t count) {
    history->push_count -= count;
    memmove(history->pushes, history->pushes + count, (size_t)history->push_count * sizeof *history->pushes);
}

static void drop_lost_pushes(nkb_trail *history, int32_t now) {
    while (history->push_count > 0 && (uint64_t)nkb_ticks_since(history->pushes[0].tick, now) > NKB_LONGEST_LAG + 1) {
        drop_pushes(history, 1);
    }
}

void nkb_trail_note_push(nkb_trail *history, nkb_sent_push push) {
    if (!isfinite(push.velocity.x + push.velocity.y + push.velocity.z)) {
        return;
    }
    push.tick = nkb_client_tick(history, push.tick);
    /* A client keeps only the last push of a tick. */
    if (history->push_count > 0 && history->pushes[history->push_count - 1].tick == push.tick) {
        history->push_count--;
    }
    drop_pushes(history, history->push_count == NKB_MOST_PUSHES);
    history->pushes[history->push_count++] = push;
}

static double horizontal_distance(nkb_vector a, nkb_vector b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

static nkb_vector after_flight(nkb_vector velocity, double drag) {
    return (nkb_vector){velocity.x * drag, nkb_after_gravity(velocity.y), velocity.z * drag};
}

static bool follows_gravity(const nkb_trail *history, nkb_vector step) {
    return fabs(step.y - nkb_after_gravity(history->step.y)) < NKB_THRESHOLD_1_8 + SAME_SPEED;
}

/* The index of the push that this move shows, or -1. Its lift is exact, unless a jump, floor or ceiling hides it. */
static int32_t push_shown_by(const nkb_trail *history, nkb_vector step) {
    bool is_lifted = (step.y != 0 || history->step.y != 0) && !follows_gravity(history, step);
    for (int32_t i = 0; is_lifted && i < history->push_count; i++) {
        if (fabs(step.y - nkb_as_received(&history->pushes[i]).y) < SAME_SPEED) {
            return i;
        }
    }
    double change = horizontal_distance(step, after_flight(history->step, NKB_AIR_DRAG));
    for (int32_t i = 0; i < history->push_count; i++) {
        if (change > MIN_PUSH_CHANGE &&
            horizontal_distance(step, nkb_as_received(&history->pushes[i])) < change * 2 / 3) {
            return i;
        }
    }
    return -1;
}

static void note_shown_push(nkb_trail *history, nkb_sent_push push, nkb_vector step, int32_t now) {
    int64_t age = nkb_ticks_since(push.tick, now);
    add_reading(&history->echoes, age > 1 ? (int32_t)age - 1 : 0);
    history->launch_tick = push.tick;
    history->moves_since_launch = 1;
    history->is_in_flight = step.y != 0;
    history->odd_moves = 0;
    history->has_kept |= push.is_kept;
    float floor = push.is_kept && history->step.y == 0 ? NKB_ORDINARY_FLOOR : 1;
    history->kept = after_flight(push.is_kept ? push.velocity : history->kept, floor * NKB_AIR_DRAG);
}

static void note_ordinary_move(nkb_trail *history, nkb_vector step) {
    bool is_falling_freely = follows_gravity(history, step);
    history->odd_moves = is_falling_freely || step.y == 0 ? 0 : history->odd_moves + (history->odd_moves < INT32_MAX);
    history->moves_since_launch += history->moves_since_launch > 0 && history->moves_since_launch < INT32_MAX;
    history->is_in_flight &= is_falling_freely;
    history->has_kept &= is_falling_freely;
    history->kept = after_flight(history->kept, NKB_AIR_DRAG);
    nkb_vector coasting = after_flight(history->step, NKB_AIR_DRAG);
    if (horizontal_distance(step, coasting) < MAX_STEERING) {
        history->steering = (nkb_vector){step.x - coasting.x, 0, step.z - coasting.z};
    }
}

/* A player who jumps in the first tick after a landing holds the key, until they stay on the ground for a tick. */
static void note_jump(nkb_trail *history, nkb_vector step) {
    nkb_conditions usual = nkb_conditions_default();
    history->jump_wait -= history->jump_wait > 0;
    if (fabs(step.y - nkb_jump_speed(&usual)) < SAME_JUMP) {
        history->holds_jump = history->step.y < 0;
        history->jump_wait = NKB_JUMP_COOLDOWN;
    } else if (step.y == 0 && history->jump_wait == 0) {
        history->holds_jump = false;
    }
}

static nkb_vector difference(nkb_vector from, nkb_vector to) {
    return (nkb_vector){to.x - from.x, to.y - from.y, to.z - from.z};
}

/* At the top of a flight, a slow player makes several moves that are together too small to report. Gravity says how
 * many. */
static int count_unreported_moves(const nkb_trail *history, double rise) {
    double speed = history->step.y;
    double sum = 0;
    for (int count = 1; count <= MAX_UNREPORTED_MOVES; count++) {
        speed = nkb_after_gravity(speed);
        sum += speed;
        if (fabs(sum - rise) < count * (NKB_THRESHOLD_1_8 + SAME_SPEED)) {
            return count;
        }
    }
    return 1;
}

static void note_unreported_moves(nkb_trail *history, nkb_vector whole) {
    int count = count_unreported_moves(history, whole.y);
    for (int left = count; left > 0; left--) {
        nkb_vector step = {whole.x / count, left == 1 ? whole.y : nkb_after_gravity(history->step.y), whole.z / count};
        whole.y -= step.y;
        note_jump(history, step);
        note_ordinary_move(history, step);
        history->step = step;
        history->move_tick += history->move_tick < INT32_MAX;
    }
}

void nkb_history_catch_up(nkb_trail *history, nkb_vector position) {
    nkb_vector step = difference(history->position, position);
    double length = sqrt(step.x * step.x + step.y * step.y + step.z * step.z);
    if (length == 0) {
        return;
    }
    if (length < MAX_UNREPORTED_MOVE) {
        note_unreported_moves(history, step);
    } else {
        history->step = history->steering = (nkb_vector){0, 0, 0};
        history->moves_since_launch = history->odd_moves = 0;
        history->is_in_flight = history->has_kept = history->holds_jump = false;
    }
    history->position = position;
}

void nkb_trail_note_move(nkb_trail *history, nkb_vector from, nkb_vector to, int32_t tick) {
    nkb_vector step = difference(from, to);
    if (!isfinite(step.x + step.y + step.z)) {
        return;
    }
    tick = nkb_client_tick(history, tick);
    nkb_history_catch_up(history, from);
    note_jump(history, step);
    drop_lost_pushes(history, tick);
    int32_t shown = push_shown_by(history, step);
    if (shown >= 0) {
        note_shown_push(history, history->pushes[shown], step, tick);
        drop_pushes(history, shown + 1);
    } else {
        note_ordinary_move(history, step);
    }
    history->position = to;
    history->step = step;
    history->move_tick = tick;
}
