#include "nkb/crowd.h"

#include "cpu/cpu.h"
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
    nkb_movement_input input = nkb_movement_input_of(controls);
    for (int sprinting = 0; sprinting < 2; sprinting++) {
        nkb_push in_air = nkb_input_push(input, nkb_air_acceleration(controls->flying, sprinting));
        nkb_push on_ground = nkb_input_push(input, nkb_ground_acceleration(conditions, sprinting));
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
    crowd->sink[index] = nkb_flight_descend(controls);
    crowd->rise[index] = nkb_flight_ascend(controls);
    crowd->jump_speed[index] = nkb_jump_speed(conditions);
    crowd->controls[index] = *controls;
    crowd->conditions[index] = *conditions;
    return NKB_OK;
}

/* An unused slot has invalid conditions, so nkb_body_step leaves it alone. */
static void step_scalar(nkb_crowd *crowd, int32_t ticks) {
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

typedef struct step_job {
    nkb_crowd *crowds;
    int32_t ticks;
    nkb_path path;
} step_job;

static void step_batch(void *context, size_t index) {
    const step_job *job = context;
    if (NKB_HAS_AVX512 && nkb_uses_avx512(job->path)) {
        nkb_step_batch_avx512(&job->crowds[index], job->ticks);
    } else if (NKB_HAS_SIMD && nkb_uses_simd(job->path)) {
        nkb_step_batch_simd(&job->crowds[index], job->ticks);
    } else {
        step_scalar(&job->crowds[index], job->ticks);
    }
}

void nkb_crowds_step(nkb_crowd *crowds, size_t count, int32_t ticks, nkb_path path, unsigned threads) {
    step_job job = {crowds, ticks, path};
    nkb_parallel_for(count, threads, step_batch, &job);
}
