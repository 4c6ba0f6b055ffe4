#include "nkb/crowd.h"

#include "cpu/cpu.h"
#include "cpu/parallel.h"
#include "movement_simd.h"
#include "steering.h"

static void store_body(nkb_crowd *batch, size_t at, const nkb_body *body) {
    batch->west[at] = body->west;
    batch->east[at] = body->east;
    batch->north[at] = body->north;
    batch->south[at] = body->south;
    batch->y[at] = body->y;
    batch->vx[at] = body->velocity.x;
    batch->vy[at] = body->velocity.y;
    batch->vz[at] = body->velocity.z;
    batch->jump_timer[at] = body->jump_timer;
    batch->on_ground[at] = -(int64_t)body->on_ground;
    batch->sprinting[at] = -(int64_t)body->sprinting;
}

nkb_body nkb_crowd_body(const nkb_crowd *batch, size_t index) {
    size_t at = index % NKB_CROWD_SIZE;
    return (nkb_body){batch->west[at],
                      batch->east[at],
                      batch->north[at],
                      batch->south[at],
                      batch->y[at],
                      {batch->vx[at], batch->vy[at], batch->vz[at]},
                      (int32_t)batch->jump_timer[at],
                      batch->on_ground[at] != 0,
                      batch->sprinting[at] != 0};
}

static void store_pushes(nkb_crowd *batch, size_t at, const nkb_controls *controls, const nkb_conditions *conditions) {
    nkb_movement_input input = nkb_movement_input_of(controls);
    for (int sprinting = 0; sprinting < 2; sprinting++) {
        nkb_push in_air = nkb_input_push(input, nkb_air_acceleration(controls->flying, sprinting));
        nkb_push on_ground = nkb_input_push(input, nkb_ground_acceleration(conditions, sprinting));
        batch->push_x[0][sprinting][at] = in_air.x;
        batch->push_z[0][sprinting][at] = in_air.z;
        batch->push_x[1][sprinting][at] = on_ground.x;
        batch->push_z[1][sprinting][at] = on_ground.z;
    }
    nkb_push leap = controls->jump ? nkb_leap(controls->yaw) : (nkb_push){0, 0};
    batch->leap_x[at] = leap.x;
    batch->leap_z[at] = leap.z;
}

nkb_status nkb_crowd_place(nkb_crowd *batch, size_t index, const nkb_body *body, const nkb_controls *controls,
                           const nkb_conditions *conditions) {
    if (index >= NKB_CROWD_SIZE || !nkb_step_is_valid(controls, conditions)) {
        return NKB_INVALID;
    }
    store_body(batch, index, body);
    store_pushes(batch, index, controls, conditions);
    batch->attack_ticks[index] = 0;
    batch->farthest_z[index] = nkb_body_position(body).z;
    batch->can_sprint[index] = -(int64_t)nkb_can_sprint(controls);
    batch->holds_sprint[index] = -(int64_t)controls->sprint;
    batch->holds_jump[index] = -(int64_t)controls->jump;
    batch->holds_item[index] = -(int64_t)controls->holds_knockback_item;
    batch->flying[index] = -(int64_t)controls->flying;
    batch->ground_drag[index] = nkb_ground_drag(conditions);
    batch->threshold[index] = conditions->threshold;
    batch->sink[index] = nkb_flight_descend(controls);
    batch->rise[index] = nkb_flight_ascend(controls);
    batch->jump_speed[index] = nkb_jump_speed(conditions);
    batch->controls[index] = *controls;
    batch->conditions[index] = *conditions;
    return NKB_OK;
}

/* An unused slot has invalid conditions, so nkb_body_step leaves it alone. */
static void step_scalar(nkb_crowd *batch, int32_t ticks) {
    for (size_t at = 0; at < NKB_CROWD_SIZE; at++) {
        nkb_body body = nkb_crowd_body(batch, at);
        for (int32_t tick = 0; tick < ticks; tick++, batch->attack_ticks[at] >>= 1) {
            (void)nkb_body_step(&body, &batch->controls[at], &batch->conditions[at],
                                (int32_t)(batch->attack_ticks[at] & 1));
            batch->farthest_z[at] = nkb_at_least(batch->farthest_z[at], nkb_body_position(&body).z);
        }
        store_body(batch, at, &body);
    }
}

typedef struct step_job {
    nkb_crowd *batches;
    int32_t ticks;
    nkb_path path;
} step_job;

static void step_batch(void *context, size_t index) {
    const step_job *job = context;
    if (NKB_HAS_AVX512 && nkb_uses_avx512(job->path)) {
        nkb_step_batch_avx512(&job->batches[index], job->ticks);
    } else if (NKB_HAS_SIMD && nkb_uses_simd(job->path)) {
        nkb_step_batch_simd(&job->batches[index], job->ticks);
    } else {
        step_scalar(&job->batches[index], job->ticks);
    }
}

void nkb_crowds_step(nkb_crowd *batches, size_t count, int32_t ticks, nkb_path path, unsigned threads) {
    step_job job = {batches, ticks, path};
    nkb_parallel_for(count, threads, step_batch, &job);
}
