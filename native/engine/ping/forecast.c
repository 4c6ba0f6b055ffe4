/* Plays the ticks that a client has had and the server has not yet heard of, and what the server would make of each. */
#include "movement/steering.h"
#include "movement_history.h"
#include "terrain.h"

#define GROUND_DRAG (NKB_ORDINARY_FLOOR * NKB_AIR_DRAG)

/* How much harder the keys push on an ordinary floor than in the air. */
#define GROUND_GRIP 5

/* A landing and a jump are two. */
#define MAX_ODD_MOVES 2

/* Ticks by which jitter may hold back a move, or the showing of a push. */
#define LEEWAY 2

/* Nearer than this, a floor or a ceiling is touched. */
#define CONTACT 1e-4

typedef struct plan {
    nkb_trail trail; /* caught up with the sighting */
    nkb_forecast forecast;
    int32_t behind; /* ticks, before the cap */
} plan;

typedef struct client {
    nkb_vector position, velocity, steering;
    bool on_ground;
} client;

typedef struct play {
    const nkb_sighting *seen;
    const nkb_terrain *terrain;
    double threshold;
    client client;
    nkb_vector copy; /* the server's, of the velocity */
    int32_t pushes;
    nkb_vector least, most; /* the sums of the client's moves each way */
    double copy_reach;      /* the longest of the server's steps, up or down */
} play;

/* The next push reaches the client as long after the last as it is sent after it, whatever the ping. So the moves seen
 * since the last one showed say how many are missing, and holding them back hides nothing. But a player at rest sends
 * none, so on the ground that count, and a silence, may add only one tick to the lag. */
static int32_t ticks_behind(const nkb_trail *trail, int32_t lag, const nkb_sighting *seen) {
    for (int32_t i = 0; i < trail->push_count; i++) {
        if (nkb_ticks_since(trail->pushes[i].tick, seen->tick) == lag + 1 && !trail->is_in_flight) {
            return lag + 1;
        }
    }
    int64_t missing = nkb_ticks_since(trail->launch_tick, seen->tick) - trail->moves_since_launch;
    if (trail->moves_since_launch > 0 && missing >= 0 &&
        missing <= (trail->is_in_flight ? 2 * NKB_LONGEST_LAG : lag + 1)) {
        return (int32_t)missing;
    }
    int64_t silence = nkb_ticks_since(trail->move_tick, seen->tick);
    bool must_move = seen->airborne && trail->step.y != 0;
    return lag + (silence >= 0 && silence <= (must_move ? NKB_LONGEST_LAG : 1) ? (int32_t)silence : 0);
}

static bool is_finite(nkb_vector vector) {
    return isfinite(vector.x + vector.y + vector.z);
}

static plan plan_for(int look_ahead, const nkb_trail *trail, const nkb_sighting *seen) {
    plan made = {*trail, {.lag = nkb_trail_lag(trail), .is_measured = trail->echoes.count > 0}};
    if (look_ahead <= 0 || !is_finite(seen->position) || !is_finite(seen->velocity) || !isfinite(seen->yaw)) {
        return made;
    }
    nkb_trail_catch_up(&made.trail, seen->position);
    made.behind = nkb_trail_has_lag(trail) ? ticks_behind(&made.trail, made.forecast.lag, seen) : 0;
    made.forecast.ticks = made.behind < look_ahead ? made.behind : look_ahead;
    if (made.behind == 0) {
        made.forecast.outlook = NKB_UP_TO_DATE;
    } else {
        made.forecast.outlook = seen->airborne && made.trail.odd_moves > MAX_ODD_MOVES ? NKB_ODD_MOTION : NKB_PREDICTED;
    }
    return made;
}

static bool is_supported(const nkb_terrain *terrain, nkb_vector position) {
    return nkb_free_move(terrain, position, NKB_Y, -CONTACT) != -CONTACT;
}

static nkb_vector before_last_move(const nkb_trail *trail) {
    return (nkb_vector){trail->position.x - trail->step.x, trail->position.y - trail->step.y,
                        trail->position.z - trail->step.z};
}

/* Such as on a boat. A player who has just walked off a ledge is on the ground for one more tick. */
static bool stands_on_no_block(const nkb_trail *trail, const nkb_sighting *seen, const nkb_terrain *terrain) {
    return !seen->airborne && trail->step.y == 0 && !is_supported(terrain, seen->position) &&
           !is_supported(terrain, before_last_move(trail));
}

static client client_at_sighting(const nkb_trail *trail, const nkb_sighting *seen, const nkb_terrain *terrain) {
    bool on_ground = is_supported(terrain, seen->position);
    bool is_stopped = on_ground || nkb_free_move(terrain, seen->position, NKB_Y, CONTACT) != CONTACT;
    client start = {seen->position, {0, nkb_after_gravity(is_stopped ? 0 : trail->step.y), 0}, .on_ground = on_ground};
    if (seen->airborne || nkb_ticks_since(trail->move_tick, seen->tick) <= LEEWAY) {
        /* The last move's drag was that of where it began. */
        bool took_off = trail->step.y > 0 && is_supported(terrain, before_last_move(trail));
        double drag = took_off || (on_ground && trail->step.y == 0) ? GROUND_DRAG : NKB_AIR_DRAG;
        start.velocity.x = trail->step.x * drag;
        start.velocity.z = trail->step.z * drag;
        start.steering = trail->steering;
    }
    return start;
}

/* Returns whether a block stopped it. */
static bool move_client_along(play *now, nkb_axis axis, double *place, double *speed, double *least, double *most) {
    double moved = nkb_free_move(now->terrain, now->client.position, axis, *speed);
    bool is_stopped = moved != *speed;
    *place += moved;
    *(moved < 0 ? least : most) += moved;
    *speed = is_stopped ? 0 : *speed;
    return is_stopped;
}

static void step_client(play *now) {
    client *body = &now->client;
    nkb_vector *velocity = &body->velocity;
    double drag = body->on_ground ? GROUND_DRAG : NKB_AIR_DRAG;
    double grip = body->on_ground ? GROUND_GRIP : 1;
    *velocity = (nkb_vector){nkb_unless_stopped(velocity->x, now->threshold) + body->steering.x * grip,
                             nkb_unless_stopped(velocity->y, now->threshold),
                             nkb_unless_stopped(velocity->z, now->threshold) + body->steering.z * grip};
    bool is_falling = velocity->y < 0;
    body->on_ground =
        move_client_along(now, NKB_Y, &body->position.y, &velocity->y, &now->least.y, &now->most.y) && is_falling;
    move_client_along(now, NKB_X, &body->position.x, &velocity->x, &now->least.x, &now->most.x);
    move_client_along(now, NKB_Z, &body->position.z, &velocity->z, &now->least.z, &now->most.z);
    *velocity = (nkb_vector){velocity->x * drag, nkb_after_gravity(velocity->y), velocity->z * drag};
}

/* The server steps its own copy from where the client last was, and keeps only the velocity. Returns whether that step
 * ended on the ground. */
static bool step_copy(play *now) {
    double drag = now->client.on_ground ? GROUND_DRAG : NKB_AIR_DRAG;
    double vy = nkb_unless_stopped(now->copy.y, now->threshold);
    bool is_stopped = nkb_free_move(now->terrain, now->client.position, NKB_Y, vy) != vy;
    now->copy_reach = nkb_at_least(now->copy_reach, fabs(vy));
    now->copy =
        (nkb_vector){nkb_unless_stopped(now->copy.x, now->threshold) * drag, nkb_after_gravity(is_stopped ? 0 : vy),
                     nkb_unless_stopped(now->copy.z, now->threshold) * drag};
    return is_stopped && vy < 0;
}

/* The server takes any rise from the ground for a jump, knockback included. */
static void jump_copy(play *now) {
    nkb_conditions usual = nkb_conditions_default();
    now->copy.y = nkb_jump_speed(&usual);
    if (now->seen->sprinting) {
        nkb_push leap = nkb_leap(now->seen->yaw);
        now->copy.x += leap.x;
        now->copy.z += leap.z;
    }
}

/* Returns whether one of them replaced the server's copy too. */
static bool receive_pushes(play *now, const plan *made, int32_t tick) {
    bool is_kept = false;
    for (int32_t i = 0; i < made->trail.push_count; i++) {
        const nkb_sent_push *push = &made->trail.pushes[i];
        int64_t due = made->behind - nkb_ticks_since(push->tick, now->seen->tick);
        if (due == tick || (tick == 0 && due < 0 && due >= -LEEWAY)) {
            now->client.velocity = nkb_as_received(push);
            now->copy = push->is_kept ? push->velocity : now->copy;
            is_kept |= push->is_kept;
            now->pushes++;
        }
    }
    return is_kept;
}

/* False when the client meets a medium. */
static bool play_out(const plan *made, play *now) {
    const nkb_sighting *seen = now->seen;
    now->threshold = seen->is_modern ? NKB_THRESHOLD_1_9 : NKB_THRESHOLD_1_8;
    now->client = client_at_sighting(&made->trail, seen, now->terrain);
    now->copy = made->trail.has_kept ? made->trail.kept : seen->velocity;
    /* 1.8 steps its copy as each move arrives. Later servers step it each tick, so they may be a step ahead. */
    bool is_stepped = seen->is_modern && made->trail.move_tick != seen->tick && !made->trail.has_kept;
    for (int32_t tick = 0; tick < made->forecast.ticks; tick++) {
        if (nkb_touches_medium(now->terrain, now->client.position)) {
            return false;
        }
        bool is_replaced = receive_pushes(now, made, tick);
        bool copy_on_ground = tick == 0 && is_stepped && !is_replaced ? !seen->airborne : step_copy(now);
        double height = now->client.position.y;
        step_client(now);
        if (copy_on_ground && now->client.position.y > height) {
            jump_copy(now);
        }
    }
    return !nkb_touches_medium(now->terrain, now->client.position);
}

bool nkb_forecast_reach(int look_ahead, const nkb_trail *trail, const nkb_sighting *seen, nkb_box *reach) {
    plan made = plan_for(look_ahead, trail, seen);
    if (made.forecast.outlook != NKB_PREDICTED) {
        return false;
    }
    /* Blocks only take speed away, but for the grip of a floor, and the early fall from a ceiling. */
    play unhindered = {seen, &(nkb_terrain){0}};
    play_out(&made, &unhindered);
    /* Where the last move began is looked at too. */
    nkb_vector last = made.trail.step;
    nkb_vector least = {fmin(unhindered.least.x, -last.x), fmin(unhindered.least.y, -last.y),
                        fmin(unhindered.least.z, -last.z)};
    nkb_vector most = {fmax(unhindered.most.x, -last.x), unhindered.most.y, fmax(unhindered.most.z, -last.z)};
    double ticks = made.forecast.ticks;
    nkb_vector steering = unhindered.client.steering;
    double grip = (fabs(steering.x) + fabs(steering.z)) * 2 * GROUND_GRIP * sqrt(ticks) + CONTACT;
    double fall = nkb_at_least(-least.y, NKB_GRAVITY * ticks * (ticks + 1) / 2);
    double copy = nkb_at_least(unhindered.copy_reach, NKB_GRAVITY * NKB_LONGEST_LAG);
    nkb_box box = nkb_player_box(seen->position);
    *reach = (nkb_box){{box.low.x + least.x - grip, box.low.y - fall - copy, box.low.z + least.z - grip},
                       {box.high.x + most.x + grip, box.high.y + most.y + copy, box.high.z + most.z + grip}};
    return true;
}

nkb_forecast nkb_forecast_of(int look_ahead, const nkb_trail *trail, const nkb_sighting *seen,
                             const nkb_terrain *terrain) {
    plan made = plan_for(look_ahead, trail, seen);
    nkb_forecast forecast = made.forecast;
    if (forecast.outlook != NKB_PREDICTED) {
        return forecast;
    }
    if (stands_on_no_block(&made.trail, seen, terrain)) {
        forecast.outlook = NKB_ODD_MOTION;
        return forecast;
    }
    play now = {seen, terrain};
    if (!play_out(&made, &now)) {
        forecast.outlook = NKB_IN_MEDIUM;
        return forecast;
    }
    forecast.pushes = now.pushes;
    forecast.airborne = !now.client.on_ground;
    forecast.velocity = now.copy;
    forecast.rise = now.client.position.y - seen->position.y;
    return forecast;
}

nkb_hit nkb_hit_as_forecast(const nkb_hit *hit, const nkb_forecast *forecast) {
    nkb_hit ahead = *hit;
    if (forecast->outlook == NKB_PREDICTED) {
        ahead.victim_velocity = forecast->velocity;
        ahead.victim_airborne = forecast->airborne;
        ahead.victim_height += forecast->rise;
    }
    return ahead;
}
