#include "nkb/crowd.h"

#include "cpu/cpu.h"
#include "cpu/parallel.h"
#include "movement_simd.h"
#include "steering.h"

static void store_body(nkb_crowd *crowd, size_t at, const nkb_body *body) {
    crowd->west[at] = body->west;
    crowd->east[at] = body->east;
    crowd->north[at] = body->north;
    crowd->south[at] = body->south;
    crowd->y[at] = body->y;
    crowd->vx[at] = body->velocity.x;
    crowd->vy[at] = body->velocity.y;
    crowd->vz[at] = body->velocity.z;
    crowd->jump_timer[at] = body->jump_timer;
    crowd->on_ground[at] = -(int64_t)body->on_ground;
    crowd->sprinting[at] = -(int64_t)body->sprinting;
}

nkb_body nkb_crowd_body(const nkb_crowd *crowd, size_t index) {
    size_t at = index % NKB_CROWD_SIZE;
    return (nkb_body){crowd->west[at],
                      crowd->east[at],
                      crowd->north[at],
                      crowd->south[at],
                      crowd->y[at],
                      {crowd->vx[at], crowd->vy[at], crowd->vz[at]},
                      (int32_t)crowd->jump_timer[at],
                      crowd->on_ground[at] != 0,
                      crowd->sprinting[at] != 0};
}

static void store_pushes(nkb_crowd *crowd, size_t at, const nkb_controls *controls, const nkb_conditions *conditions) {
    nkb_steering steering = nkb_steering_of(controls);
    for (int sprinting = 0; sprinting < 2; sprinting++) {
        nkb_push in_air = nkb_steer(steering, nkb_air_acceleration(controls->flying, sprinting));
        nkb_push on_ground = nkb_steer(steering, nkb_ground_acceleration(conditions, sprinting));
        crowd->push_x[0][sprinting][at] = in_air.x;
        crowd->push_z[0][sprinting][at] = in_air.z;
        crowd->push_x[1][sprinting][at] = on_ground.x;
        crowd->push_z[1][sprinting][at] = on_ground.z;
    }
    nkb_push leap = controls->jump ? nkb_leap(controls->yaw) : (nkb_push){0, 0};
    crowd->leap_x[at] = leap.x;
    crowd->leap_z[at] = leap.z;
}

nkb_status nkb_crowd_place(nkb_crowd *crowd, size_t index, const nkb_body *body, const nkb_controls *controls,
                           const nkb_conditions *conditions) {
    if (index >= NKB_CROWD_SIZE || !nkb_step_is_valid(controls, conditions)) {
        return NKB_INVALID;
    }
    store_body(crowd, index, body);
    store_pushes(crowd, index, controls, conditions);
    crowd->attack_ticks[index] = 0;
    crowd->farthest_z[index] = nkb_body_position(body).z;
    crowd->can_sprint[index] = -(int64_t)nkb_can_sprint(controls);
    crowd->holds_sprint[index] = -(int64_t)controls->sprint;
    crowd->holds_jump[index] = -(int64_t)controls->jump;
    crowd->holds_item[index] = -(int64_t)controls->holds_knockback_item;
    crowd->flying[index] = -(int64_t)controls->flying;
    crowd->ground_drag[index] = nkb_ground_drag(conditions);
    crowd->threshold[index] = conditions->threshold;
    crowd->sink[index] = nkb_flight_sink(controls);
    crowd->rise[index] = nkb_flight_rise(controls);
    crowd->jump_speed[index] = nkb_jump_speed(conditions);
    crowd->controls[index] = *controls;
    crowd->conditions[index] = *conditions;
    return NKB_OK;
}

/* A place that was never filled has no valid conditions, and is skipped. */
static void step_one_by_one(nkb_crowd *crowd, int32_t ticks) {
    for (size_t at = 0; at < NKB_CROWD_SIZE; at++) {
        nkb_body body = nkb_crowd_body(crowd, at);
        for (int32_t tick = 0; tick < ticks; tick++, crowd->attack_ticks[at] >>= 1) {
            (void)nkb_body_step(&body, &crowd->controls[at], &crowd->conditions[at],
                                (int32_t)(crowd->attack_ticks[at] & 1));
            crowd->farthest_z[at] = nkb_at_least(crowd->farthest_z[at], nkb_body_position(&body).z);
        }
        store_body(crowd, at, &body);
    }
}

typedef struct sweep {
    nkb_crowd *crowds;
    int32_t ticks;
    nkb_path path;
} sweep;

static void step_crowd(void *context, size_t index) {
    const sweep *job = context;
    if (NKB_HAS_WIDE_LANES && nkb_path_uses_wide_lanes(job->path)) {
        nkb_crowd_step_wide_lanes(&job->crowds[index], job->ticks);
    } else if (NKB_HAS_LANES && nkb_path_uses_lanes(job->path)) {
        nkb_crowd_step_lanes(&job->crowds[index], job->ticks);
    } else {
        step_one_by_one(&job->crowds[index], job->ticks);
    }
}

void nkb_crowds_step(nkb_crowd *crowds, size_t count, int32_t ticks, nkb_path path, unsigned threads) {
    sweep job = {crowds, ticks, path};
    nkb_parallel_for(count, threads, step_crowd, &job);
}
