/* Plays the ticks that a client has had and the server has not yet heard of, and what the server would make of each. */
#include "math/arithmetic.h"
#include "movement/steering.h"
#include "movement_history.h"

/* The terrain: a player's box among blocks. Positions are those of the feet. */

typedef enum nkb_axis {
    NKB_X,
    NKB_Y,
    NKB_Z,
} nkb_axis;

#define PLAYER_HALF_WIDTH 0.3
#define PLAYER_HEIGHT 1.8

/* The game rounds a player's size to float, so boxes that touch may overlap by this much. */
#define TOUCH 1e-6

static double along(nkb_vector vector, nkb_axis axis) {
    return (const double[]){vector.x, vector.y, vector.z}[axis];
}

static bool overlap(const nkb_box *a, const nkb_box *b, nkb_axis axis) {
    return along(a->high, axis) > along(b->low, axis) + TOUCH && along(b->high, axis) > along(a->low, axis) + TOUCH;
}

static nkb_box player_box(nkb_vector position) {
    return (nkb_box){{position.x - PLAYER_HALF_WIDTH, position.y, position.z - PLAYER_HALF_WIDTH},
                     {position.x + PLAYER_HALF_WIDTH, position.y + PLAYER_HEIGHT, position.z + PLAYER_HALF_WIDTH}};
}

/* As much of a move along one axis as the solids allow. As in the game, one that the player is inside stops nothing. */
static double free_move(const nkb_terrain *terrain, nkb_vector position, nkb_axis axis, double wanted) {
    nkb_box player = player_box(position);
    for (size_t i = 0; i < terrain->solid_count; i++) {
        const nkb_box *solid = &terrain->solids[i];
        if (!overlap(&player, solid, (axis + 1) % 3) || !overlap(&player, solid, (axis + 2) % 3)) {
            continue;
        }
        double ahead = along(solid->low, axis) - along(player.high, axis);
        double behind = along(solid->high, axis) - along(player.low, axis);
        if (wanted > 0 && ahead > -TOUCH) {
            wanted = nkb_at_most(wanted, nkb_at_least(ahead, 0));
        } else if (wanted < 0 && behind < TOUCH) {
            wanted = nkb_at_least(wanted, nkb_at_most(behind, 0));
        }
    }
    return wanted;
}

/* In one, or standing on it. */
static bool touches_special_block(const nkb_terrain *terrain, nkb_vector position) {
    nkb_box player = player_box(position);
    player.low.y -= 2 * TOUCH;
    for (size_t i = 0; i < terrain->medium_count; i++) {
        const nkb_box *medium = &terrain->media[i];
        if (overlap(&player, medium, NKB_X) && overlap(&player, medium, NKB_Y) && overlap(&player, medium, NKB_Z)) {
            return true;
        }
    }
    return false;
}

/* The forecast. */

#define GROUND_DRAG (NKB_ORDINARY_FLOOR * NKB_AIR_DRAG)

/* How much harder the keys push on an ordinary floor than in the air. */
#define GROUND_GRIP 5

/* Ticks by which jitter may hold back a move, or the showing of a push. */
#define JITTER_TICKS 2

/* In blocks, and in blocks a tick. */
#define MAX_JUMP_HEIGHT 1.3
#define MAX_LEAP 0.2

/* Nearer than this, a floor or a ceiling is touched. */
#define CONTACT 1e-4

/* A landing and a jump are two. */
#define MAX_ODD_MOVES 2

/* From this ping, a move misses a click often enough to be worth predicting. */
#define MIN_PING_MS 15

/* Less than a tick, even with jitter of a fifth. */
#define SUB_TICK_PING_MS 40

typedef struct forecast_plan {
    nkb_trail history; /* caught up with where the server has the victim */
    nkb_forecast forecast;
    int32_t tick;              /* of the hit, as the client counts */
    int32_t behind;            /* ticks, before the cap */
    bool last_tick_only_lands; /* the last of those ticks may not be lag, so only a landing in it counts */
} forecast_plan;

/* The next push reaches the client as long after the last as it is sent after it, whatever the ping. So the moves
 * seen since the last one showed say how many are missing, and holding them back hides nothing. But a player at rest
 * sends none, so on the ground that count, and a silence, may add only one tick to the lag. */
static int32_t ticks_behind(const nkb_trail *history, int32_t lag, int32_t now, bool is_airborne) {
    for (int32_t i = 0; i < history->push_count; i++) {
        if (nkb_ticks_since(history->pushes[i].tick, now) == lag + 1 && !history->is_in_flight) {
            return lag + 1;
        }
    }
    int64_t missing = nkb_ticks_since(history->launch_tick, now) - history->moves_since_launch;
    if (history->moves_since_launch > 0 && missing >= 0 &&
        missing <= (history->is_in_flight ? 2 * NKB_LONGEST_LAG : lag + 1)) {
        return (int32_t)missing;
    }
    int64_t silence = nkb_ticks_since(history->move_tick, now);
    bool must_move = is_airborne && history->step.y != 0;
    return lag + (silence >= 0 && silence <= (must_move ? NKB_LONGEST_LAG : 1) ? (int32_t)silence : 0);
}

static bool is_finite(nkb_vector vector) {
    return isfinite(vector.x + vector.y + vector.z);
}

/* Decides how many ticks to look ahead. */
static forecast_plan plan_forecast(int look_ahead, const nkb_trail *history, const nkb_sighting *victim) {
    forecast_plan plan = {*history,
                          {.lag = nkb_trail_lag(history),
                           .is_measured = history->echoes.count > 0,
                           .tick_ms = nkb_client_tick_ms(history)},
                          nkb_client_tick(history, victim->tick)};
    if (look_ahead <= 0 || !is_finite(victim->position) || !is_finite(victim->velocity) || !isfinite(victim->yaw)) {
        return plan;
    }
    nkb_history_catch_up(&plan.history, victim->position);
    /* On 1.8, a push that shows a tick late at a shorter ping means that the client moves near the end of the server's
     * tick. Most clicks are then handled before its move, even with no ping. */
    int32_t ping = nkb_server_ping(history);
    plan.last_tick_only_lands = !victim->is_modern && plan.forecast.lag == 1 && ping > 0 && ping < SUB_TICK_PING_MS;
    bool has_lag = ping >= MIN_PING_MS || (plan.forecast.lag > 0 && !plan.last_tick_only_lands);
    plan.behind = has_lag ? ticks_behind(&plan.history, plan.forecast.lag, plan.tick, victim->airborne) : 0;
    if (has_lag && !plan.forecast.is_measured && plan.behind == 0) {
        /* No push has shown yet whether this client's moves miss a tick. */
        plan.behind = 1;
        plan.last_tick_only_lands = true;
    }
    plan.forecast.ticks = (int32_t)nkb_at_most(plan.behind, look_ahead * NKB_TICK_MS / plan.forecast.tick_ms);
    if (plan.forecast.ticks == 0) {
        plan.forecast.outlook = NKB_UP_TO_DATE;
    } else {
        plan.forecast.outlook =
            victim->airborne && plan.history.odd_moves > MAX_ODD_MOVES ? NKB_ODD_MOTION : NKB_PREDICTED;
    }
    return plan;
}

typedef struct client {
    nkb_vector position, velocity, steering;
    bool on_ground, holds_jump;
    int32_t jump_wait;
} client;

typedef struct simulation {
    const nkb_sighting *victim;
    const nkb_terrain *terrain;
    double threshold;
    client client;
    nkb_vector copy; /* the server's, of the velocity */
    int32_t pushes;
    nkb_vector least, most; /* the sums of the client's moves each way */
    double copy_reach;      /* the longest of the server's steps, up or down */
} simulation;

static bool is_supported(const nkb_terrain *terrain, nkb_vector position) {
    return free_move(terrain, position, NKB_Y, -CONTACT) != -CONTACT;
}

static nkb_vector before_last_move(const nkb_trail *history) {
    return (nkb_vector){history->position.x - history->step.x, history->position.y - history->step.y,
                        history->position.z - history->step.z};
}

/* Such as on a boat. A player who has just walked off a ledge is on the ground for one more tick. */
static bool stands_on_no_block(const nkb_trail *history, const nkb_sighting *victim, const nkb_terrain *terrain) {
    return !victim->airborne && history->step.y == 0 && !is_supported(terrain, victim->position) &&
           !is_supported(terrain, before_last_move(history));
}

static client client_at_hit(const forecast_plan *plan, const nkb_sighting *victim, const nkb_terrain *terrain) {
    const nkb_trail *history = &plan->history;
    bool on_ground = is_supported(terrain, victim->position);
    bool is_stopped = on_ground || free_move(terrain, victim->position, NKB_Y, CONTACT) != CONTACT;
    client start = {
        victim->position, {0, nkb_after_gravity(is_stopped ? 0 : history->step.y), 0}, .on_ground = on_ground};
    if (victim->airborne || nkb_ticks_since(history->move_tick, plan->tick) <= JITTER_TICKS) {
        /* The last move's drag was that of where it began. */
        bool took_off = history->step.y > 0 && is_supported(terrain, before_last_move(history));
        double drag = took_off || (on_ground && history->step.y == 0) ? GROUND_DRAG : NKB_AIR_DRAG;
        start.velocity.x = history->step.x * drag;
        start.velocity.z = history->step.z * drag;
        start.steering = history->steering;
        start.holds_jump = history->holds_jump;
        start.jump_wait = history->jump_wait;
    }
    return start;
}

/* Returns whether a block stopped it. */
static bool move_client_along(simulation *sim, nkb_axis axis, double *place, double *speed, double *least,
                              double *most) {
    double moved = free_move(sim->terrain, sim->client.position, axis, *speed);
    bool is_stopped = moved != *speed;
    *place += moved;
    *(moved < 0 ? least : most) += moved;
    *speed = is_stopped ? 0 : *speed;
    return is_stopped;
}

static void jump(const nkb_sighting *victim, nkb_vector *velocity) {
    nkb_conditions usual = nkb_conditions_default();
    velocity->y = nkb_jump_speed(&usual);
    if (victim->sprinting) {
        nkb_push leap = nkb_leap(victim->yaw);
        velocity->x += leap.x;
        velocity->z += leap.z;
    }
}

static void step_client(simulation *sim) {
    client *body = &sim->client;
    nkb_vector *velocity = &body->velocity;
    double drag = body->on_ground ? GROUND_DRAG : NKB_AIR_DRAG;
    double grip = body->on_ground ? GROUND_GRIP : 1;
    *velocity = (nkb_vector){nkb_unless_stopped(velocity->x, sim->threshold) + body->steering.x * grip,
                             nkb_unless_stopped(velocity->y, sim->threshold),
                             nkb_unless_stopped(velocity->z, sim->threshold) + body->steering.z * grip};
    body->jump_wait -= body->jump_wait > 0;
    if (body->holds_jump && body->on_ground && body->jump_wait == 0) {
        jump(sim->victim, velocity);
        body->jump_wait = NKB_JUMP_COOLDOWN;
    }
    bool is_falling = velocity->y < 0;
    body->on_ground =
        move_client_along(sim, NKB_Y, &body->position.y, &velocity->y, &sim->least.y, &sim->most.y) && is_falling;
    move_client_along(sim, NKB_X, &body->position.x, &velocity->x, &sim->least.x, &sim->most.x);
    move_client_along(sim, NKB_Z, &body->position.z, &velocity->z, &sim->least.z, &sim->most.z);
    *velocity = (nkb_vector){velocity->x * drag, nkb_after_gravity(velocity->y), velocity->z * drag};
}

/* The server steps its own copy from where the client last was, and keeps only the velocity. Returns whether that step
 * ended on the ground. */
static bool step_copy(simulation *sim) {
    double drag = sim->client.on_ground ? GROUND_DRAG : NKB_AIR_DRAG;
    double vy = nkb_unless_stopped(sim->copy.y, sim->threshold);
    bool is_stopped = free_move(sim->terrain, sim->client.position, NKB_Y, vy) != vy;
    sim->copy_reach = nkb_at_least(sim->copy_reach, fabs(vy));
    sim->copy =
        (nkb_vector){nkb_unless_stopped(sim->copy.x, sim->threshold) * drag, nkb_after_gravity(is_stopped ? 0 : vy),
                     nkb_unless_stopped(sim->copy.z, sim->threshold) * drag};
    return is_stopped && vy < 0;
}

/* How many ticks the server has in this tick of the client's: one, unless its tick rate is above 20. */
static int32_t copy_steps(const nkb_trail *history, int32_t tick) {
    double ratio = nkb_client_tick_ms(history) / nkb_server_tick_ms(history);
    return (int32_t)(round((tick + 1) * ratio) - round(tick * ratio));
}

/* Returns whether one of them replaced the server's copy too. */
static bool receive_pushes(simulation *sim, const forecast_plan *plan, int32_t tick) {
    bool is_kept = false;
    for (int32_t i = 0; i < plan->history.push_count; i++) {
        const nkb_sent_push *push = &plan->history.pushes[i];
        int64_t due = plan->behind - nkb_ticks_since(push->tick, plan->tick);
        if (due == tick || (tick == 0 && due < 0 && due >= -JITTER_TICKS)) {
            sim->client.velocity = nkb_as_received(push);
            sim->copy = push->is_kept ? push->velocity : sim->copy;
            is_kept |= push->is_kept;
            sim->pushes++;
        }
    }
    return is_kept;
}

/* False when the client meets a special block, such as water. */
static bool simulate(const forecast_plan *plan, simulation *sim) {
    const nkb_sighting *victim = sim->victim;
    sim->threshold = victim->is_modern ? NKB_THRESHOLD_1_9 : NKB_THRESHOLD_1_8;
    sim->client = client_at_hit(plan, victim, sim->terrain);
    sim->copy = plan->history.has_kept ? plan->history.kept : victim->velocity;
    /* 1.8 steps its copy as each move arrives. Later servers step it each tick, so they may be a step ahead. */
    bool is_stepped = victim->is_modern && plan->history.move_tick != plan->tick && !plan->history.has_kept;
    for (int32_t tick = 0; tick < plan->forecast.ticks; tick++) {
        if (touches_special_block(sim->terrain, sim->client.position)) {
            return false;
        }
        bool is_replaced = receive_pushes(sim, plan, tick);
        int32_t steps = copy_steps(&plan->history, tick) - (tick == 0 && is_stepped && !is_replaced);
        bool copy_on_ground = !victim->airborne;
        for (int32_t step = 0; step < steps; step++) {
            copy_on_ground = step_copy(sim);
        }
        double height = sim->client.position.y;
        step_client(sim);
        /* The server takes any rise from the ground for a jump, knockback included. */
        if (copy_on_ground && sim->client.position.y > height) {
            jump(victim, &sim->copy);
        }
    }
    return !touches_special_block(sim->terrain, sim->client.position);
}

bool nkb_forecast_reach(int look_ahead, const nkb_trail *history, const nkb_sighting *victim, nkb_box *reach) {
    forecast_plan plan = plan_forecast(look_ahead, history, victim);
    if (plan.forecast.outlook != NKB_PREDICTED) {
        return false;
    }
    /* Blocks only take speed away, but for the grip of a floor, and the early fall from a ceiling. */
    simulation without_blocks = {victim, &(nkb_terrain){0}};
    simulate(&plan, &without_blocks);
    /* Where the last move began is looked at too. */
    nkb_vector last = plan.history.step;
    nkb_vector least = {fmin(without_blocks.least.x, -last.x), fmin(without_blocks.least.y, -last.y),
                        fmin(without_blocks.least.z, -last.z)};
    nkb_vector most = {fmax(without_blocks.most.x, -last.x), without_blocks.most.y,
                       fmax(without_blocks.most.z, -last.z)};
    double ticks = plan.forecast.ticks;
    nkb_vector steering = without_blocks.client.steering;
    double grip = (fabs(steering.x) + fabs(steering.z)) * 2 * GROUND_GRIP * sqrt(ticks) + CONTACT;
    double fall = nkb_at_least(-least.y, NKB_GRAVITY * ticks * (ticks + 1) / 2);
    double copy = nkb_at_least(without_blocks.copy_reach, NKB_GRAVITY * NKB_LONGEST_LAG);
    if (plan.history.holds_jump) {
        grip += MAX_LEAP * ticks;
        most.y += MAX_JUMP_HEIGHT;
    }
    nkb_box box = player_box(victim->position);
    *reach = (nkb_box){{box.low.x + least.x - grip, box.low.y - fall - copy, box.low.z + least.z - grip},
                       {box.high.x + most.x + grip, box.high.y + most.y + copy, box.high.z + most.z + grip}};
    return true;
}

static nkb_forecast forecast_by(const forecast_plan *plan, const nkb_sighting *victim, const nkb_terrain *terrain) {
    nkb_forecast forecast = plan->forecast;
    if (forecast.outlook != NKB_PREDICTED) {
        return forecast;
    }
    if (stands_on_no_block(&plan->history, victim, terrain)) {
        forecast.outlook = NKB_ODD_MOTION;
        return forecast;
    }
    simulation sim = {victim, terrain};
    if (!simulate(plan, &sim)) {
        forecast.outlook = NKB_IN_MEDIUM;
        return forecast;
    }
    forecast.pushes = sim.pushes;
    forecast.airborne = !sim.client.on_ground;
    forecast.velocity = sim.copy;
    forecast.rise = sim.client.position.y - victim->position.y;
    return forecast;
}

nkb_forecast nkb_forecast_of(int look_ahead, const nkb_trail *history, const nkb_sighting *victim,
                             const nkb_terrain *terrain) {
    forecast_plan plan = plan_forecast(look_ahead, history, victim);
    nkb_forecast full = forecast_by(&plan, victim, terrain);
    if (!plan.last_tick_only_lands || full.outlook != NKB_PREDICTED || full.ticks < plan.behind) {
        return full;
    }
    /* A landing counts even so, because a player feels air values on the ground. */
    plan.forecast.ticks--;
    plan.forecast.outlook = plan.forecast.ticks > 0 ? NKB_PREDICTED : NKB_UP_TO_DATE;
    nkb_forecast shorter = forecast_by(&plan, victim, terrain);
    bool is_predicted = shorter.outlook == NKB_PREDICTED;
    bool lands_in_last_tick = !full.airborne && (is_predicted ? shorter.airborne : victim->airborne);
    full.velocity = is_predicted ? shorter.velocity : victim->velocity;
    return lands_in_last_tick ? full : shorter;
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
