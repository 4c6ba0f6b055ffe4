/* The SIMD form of movement.c, almost without branches. What stays constant for several ticks is computed before their
 * loop. It is compiled once for each vector width. */
#ifndef NKB_MOVEMENT_KERNEL_H
#define NKB_MOVEMENT_KERNEL_H

#include "cpu/simd.h"
#include "math/arithmetic.h"
#include "nkb/crowd.h"
#include "physics.h"

#define LOAD_DOUBLES(member) simd_load(&crowd->member[at])
#define LOAD_MASKS(member) simd_load_masks(&crowd->member[at])

/* A chunk has one tick for each bit of a schedule. */
enum {
    CHUNK_TICKS = 64
};

/* Sprinting depends only on keys and attacks, so a whole chunk's is known in advance. Bit n is tick n. */
typedef struct schedule {
    bitsets slowed, sprinting, fast_in_air;
    uint64_t changes; /* ticks in which some lane's sprinting differs from the tick before */
} schedule;

/* What the keys add along one axis, while sprinting stays the same. */
typedef struct pushes {
    doubles on_ground, in_air, sprint_jump;
} pushes;

typedef struct bodies {
    doubles vx, vy, vz, y;
    doubles west, east, north, south, twice_farthest;
    predicates on_ground;
    masks jump_wait; /* counts up, and is negative until a jump is allowed */
} bodies;

/* One vector of bodies, and what stepping them needs. */
typedef struct group {
    bodies body;
    schedule plan;
    pushes along_x, along_z;
    bool stays_landed; /* once all have landed, none leaves the floor again */
    bool all_landed;
} group;

static inline schedule plan_chunk(nkb_crowd *crowd, size_t at, int32_t ticks) {
    bitsets attacks;
    memcpy(&attacks, &crowd->attack_ticks[at], sizeof attacks);
    bitsets at_start = (bitsets)LOAD_MASKS(sprinting);
    bitsets before_first_attack = (attacks & -attacks) - 1;
    bitsets sprinting =
        ((at_start & before_first_attack) | (bitsets)LOAD_MASKS(holds_sprint)) & (bitsets)LOAD_MASKS(can_sprint);
    bitsets was_sprinting = sprinting << 1 | (at_start & 1);
    bitsets flying = (bitsets)LOAD_MASKS(flying);
    schedule plan = {attacks & (was_sprinting | (bitsets)LOAD_MASKS(holds_item)), sprinting,
                     (flying & sprinting) | (~flying & was_sprinting), 0};
    for (size_t lane = 0; lane < SIMD_WIDTH; lane++) {
        uint64_t change = (sprinting ^ was_sprinting)[lane];
        plan.changes |= change | change << 1;
    }

    bitsets later_attacks = attacks >> (ticks - 1) >> 1;
    memcpy(&crowd->attack_ticks[at], &later_attacks, sizeof later_attacks);
    simd_store_masks(&crowd->sprinting[at], -(masks)(sprinting >> (ticks - 1) & 1));
    return plan;
}

static inline predicates bit_at(bitsets bits, int32_t tick) {
    return simd_is_negative((masks)(bits << (CHUNK_TICKS - 1 - tick)));
}

static inline pushes pushes_at(const schedule *plan, int32_t tick, nkb_crowd_numbers push[2][2],
                               const double *sprint_jump, size_t at) {
    predicates sprinting = bit_at(plan->sprinting, tick);
    return (pushes){
        simd_blend(sprinting, simd_load(&push[1][1][at]), simd_load(&push[1][0][at])) + 0.0,
        simd_blend(bit_at(plan->fast_in_air, tick), simd_load(&push[0][1][at]), simd_load(&push[0][0][at])) + 0.0,
        simd_blend(sprinting, simd_load(&sprint_jump[at]), simd_splat(0)),
    };
}

static inline doubles unless_stopped(doubles speed, doubles threshold) {
    return simd_zero_where(simd_less(simd_abs(speed), threshold), speed);
}

/* unless_stopped, plus a push that is never -0. The sum and the comparison run side by side. */
static inline doubles threshold_and_push(doubles speed, doubles threshold, doubles push) {
    return simd_blend(simd_less(simd_abs(speed), threshold), push, speed + push);
}

static inline doubles vertical_speed(const bodies *body, const nkb_crowd *crowd, size_t at, bool any_flying) {
    return unless_stopped(any_flying ? body->vy + LOAD_DOUBLES(sink) + LOAD_DOUBLES(rise) : body->vy,
                          LOAD_DOUBLES(threshold));
}

static inline void rise_and_fall(bodies *body, const nkb_crowd *crowd, size_t at, doubles vy, bool any_flying) {
    doubles y = body->y + vy;
    body->on_ground = simd_less(y, simd_splat(0));
    body->y = simd_at_least(y, 0);
    body->vy = simd_blend(body->on_ground, simd_splat(nkb_after_gravity(0)), (vy - NKB_GRAVITY) * NKB_VERTICAL_DRAG);
    if (any_flying) {
        body->vy = simd_blend(simd_is_negative(LOAD_MASKS(flying)), vy * NKB_FLIGHT_VERTICAL_DRAG, body->vy);
    }
}

static inline void move(bodies *body, doubles dx, doubles dz, doubles drag) {
    body->vx = dx * drag;
    body->vz = dz * drag;
    body->west += dx;
    body->east += dx;
    body->north += dz;
    body->south += dz;
    body->twice_farthest = simd_max(body->north + body->south, body->twice_farthest);
}

static inline doubles attack_slowdown_at(const schedule *plan, int32_t tick) {
    return simd_blend(bit_at(plan->slowed, tick), simd_splat(NKB_ATTACK_SLOWDOWN), simd_splat(1));
}

static inline void step_on_floor(group *self, const nkb_crowd *crowd, size_t at, int32_t tick) {
    bodies *body = &self->body;
    doubles slowdown = attack_slowdown_at(&self->plan, tick);
    move(body, threshold_and_push(body->vx * slowdown, LOAD_DOUBLES(threshold), self->along_x.on_ground),
         threshold_and_push(body->vz * slowdown, LOAD_DOUBLES(threshold), self->along_z.on_ground),
         LOAD_DOUBLES(ground_drag));
}

static inline void step(group *self, const nkb_crowd *crowd, size_t at, int32_t tick, bool any_flying) {
    if (self->all_landed) {
        step_on_floor(self, crowd, at, tick);
        return;
    }
    bodies *body = &self->body;
    doubles slowdown = attack_slowdown_at(&self->plan, tick);
    doubles vx = body->vx * slowdown;
    doubles vz = body->vz * slowdown;
    predicates on_ground = body->on_ground;
    predicates jumps = simd_is_negative(~body->jump_wait) & on_ground;
    doubles vy = vertical_speed(body, crowd, at, any_flying);
    doubles dx = simd_blend(on_ground, self->along_x.on_ground, self->along_x.in_air);
    doubles dz = simd_blend(on_ground, self->along_z.on_ground, self->along_z.in_air);
    body->jump_wait += 1;
    if (__builtin_expect(simd_any(jumps), false)) {
        const masks just_jumped = (masks){0} + (1 - NKB_JUMP_COOLDOWN);
        body->jump_wait = (masks)simd_blend(jumps, (doubles)just_jumped, (doubles)body->jump_wait);
        dx += unless_stopped(vx, LOAD_DOUBLES(threshold)) + simd_blend(jumps, self->along_x.sprint_jump, simd_splat(0));
        vy = simd_blend(jumps, LOAD_DOUBLES(jump_speed), vy);
        dz += unless_stopped(vz, LOAD_DOUBLES(threshold)) + simd_blend(jumps, self->along_z.sprint_jump, simd_splat(0));
    } else {
        dx = threshold_and_push(vx, LOAD_DOUBLES(threshold), dx);
        dz = threshold_and_push(vz, LOAD_DOUBLES(threshold), dz);
    }
    rise_and_fall(body, crowd, at, vy, any_flying);
    move(body, dx, dz, simd_blend(on_ground, LOAD_DOUBLES(ground_drag), simd_splat(NKB_AIR_DRAG)));
    self->all_landed = self->stays_landed && simd_all(body->on_ground);
}

static inline bodies load(const nkb_crowd *crowd, size_t at) {
    masks never = ~LOAD_MASKS(holds_jump) & -((int64_t)1 << 40);
    return (bodies){LOAD_DOUBLES(vx),
                    LOAD_DOUBLES(vy),
                    LOAD_DOUBLES(vz),
                    LOAD_DOUBLES(y),
                    LOAD_DOUBLES(west),
                    LOAD_DOUBLES(east),
                    LOAD_DOUBLES(north),
                    LOAD_DOUBLES(south),
                    LOAD_DOUBLES(farthest_z) * 2,
                    simd_is_negative(LOAD_MASKS(on_ground)),
                    1 - LOAD_MASKS(jump_timer) + never};
}

static inline void store(nkb_crowd *crowd, size_t at, const bodies *body) {
    simd_store(&crowd->vx[at], body->vx);
    simd_store(&crowd->vy[at], body->vy);
    simd_store(&crowd->vz[at], body->vz);
    simd_store(&crowd->y[at], body->y);
    simd_store(&crowd->west[at], body->west);
    simd_store(&crowd->east[at], body->east);
    simd_store(&crowd->north[at], body->north);
    simd_store(&crowd->south[at], body->south);
    simd_store(&crowd->farthest_z[at], body->twice_farthest / 2);
    simd_store_masks(&crowd->on_ground[at], simd_masks_of(body->on_ground));
    simd_store_masks(&crowd->jump_timer[at], (1 - body->jump_wait) & (body->jump_wait < 1) & LOAD_MASKS(holds_jump));
}

static inline void start(group *self, nkb_crowd *crowd, size_t at, int32_t ticks, bool any_flying) {
    self->plan = plan_chunk(crowd, at, ticks);
    self->body = load(crowd, at);
    self->stays_landed = !any_flying && simd_all(simd_is_negative(~LOAD_MASKS(holds_jump)) &
                                                 simd_less(LOAD_DOUBLES(threshold), simd_splat(-NKB_RESTING_VY)));
    self->all_landed = false;
}

static inline void load_pushes(group *self, nkb_crowd *crowd, size_t at, int32_t tick) {
    self->along_x = pushes_at(&self->plan, tick, crowd->push_x, crowd->leap_x, at);
    self->along_z = pushes_at(&self->plan, tick, crowd->push_z, crowd->leap_z, at);
}

/* Each tick depends on the last, so two groups are interleaved to hide the latency. */
static inline void step_chunk(nkb_crowd *crowd, size_t at, int32_t ticks, bool any_flying) {
    group first;
    group second;
    start(&first, crowd, at, ticks, any_flying);
    start(&second, crowd, at + SIMD_WIDTH, ticks, any_flying);
    for (int32_t tick = 0; tick < ticks;) {
        uint64_t later_changes = (first.plan.changes | second.plan.changes) >> tick >> 1;
        int32_t change = later_changes ? tick + 1 + __builtin_ctzll(later_changes) : ticks;
        load_pushes(&first, crowd, at, tick);
        load_pushes(&second, crowd, at + SIMD_WIDTH, tick);
        for (int32_t end = change < ticks ? change : ticks; tick < end; tick++) {
            step(&first, crowd, at, tick, any_flying);
            step(&second, crowd, at + SIMD_WIDTH, tick, any_flying);
        }
    }
    store(crowd, at, &first.body);
    store(crowd, at + SIMD_WIDTH, &second.body);
}

static inline void step_batch(nkb_crowd *crowd, int32_t ticks) {
    for (; ticks > 0; ticks -= CHUNK_TICKS) {
        for (size_t at = 0; at < NKB_CROWD_SIZE; at += (size_t)2 * SIMD_WIDTH) {
            int32_t count = ticks < CHUNK_TICKS ? ticks : CHUNK_TICKS;
            /* Inlined twice, so that the usual copy has no flight code. */
            if (simd_any(simd_is_negative(LOAD_MASKS(flying) | simd_load_masks(&crowd->flying[at + SIMD_WIDTH])))) {
                step_chunk(crowd, at, count, true);
            } else {
                step_chunk(crowd, at, count, false);
            }
        }
    }
}

#endif
