/* movement.c with hardly a branch. Whatever can be settled for a stretch of ticks is settled before it.
 * It is compiled once for each width of vector. */
#ifndef NKB_MOVEMENT_KERNEL_H
#define NKB_MOVEMENT_KERNEL_H

#include "cpu/simd.h"
#include "math/arithmetic.h"
#include "nkb/crowd.h"
#include "physics.h"

#define NUMBERS(member) lanes_load(&crowd->member[at])
#define BITS(member) lanes_load_masks(&crowd->member[at])

/* One for each bit of a schedule. */
enum {
    RUN_TICKS = 64
};

/* Sprinting depends on nothing but keys and attacks. Bit n is tick n. */
typedef struct schedule {
    wide_bits slowed, sprinting, fast_in_air;
    uint64_t changes; /* ticks in which some lane's sprinting differs from the tick before */
} schedule;

/* What the keys add along one axis, while sprinting stays the same. */
typedef struct pushes {
    doubles on_ground, in_air, leap;
} pushes;

typedef struct bodies {
    doubles vx, vy, vz, y;
    doubles west, east, north, south, twice_farthest;
    truths on_ground;
    masks jump_wait; /* counts up, and is negative until a jump is allowed */
} bodies;

typedef struct group {
    bodies body;
    schedule plan;
    pushes along_x, along_z;
    bool may_rest; /* none leaves the floor again, once all have landed */
    bool rests;
} group;

NKB_INLINE schedule plan_run(nkb_crowd *crowd, size_t at, int32_t ticks) {
    wide_bits attacks;
    memcpy(&attacks, &crowd->attack_ticks[at], sizeof attacks);
    wide_bits at_start = (wide_bits)BITS(sprinting);
    wide_bits before_first_attack = (attacks & -attacks) - 1;
    wide_bits sprinting =
        ((at_start & before_first_attack) | (wide_bits)BITS(holds_sprint)) & (wide_bits)BITS(can_sprint);
    wide_bits was_sprinting = sprinting << 1 | (at_start & 1);
    wide_bits flying = (wide_bits)BITS(flying);
    schedule plan = {attacks & (was_sprinting | (wide_bits)BITS(holds_item)), sprinting,
                     (flying & sprinting) | (~flying & was_sprinting), 0};
    for (size_t lane = 0; lane < LANES; lane++) {
        uint64_t change = (sprinting ^ was_sprinting)[lane];
        plan.changes |= change | change << 1;
    }

    wide_bits later_attacks = attacks >> (ticks - 1) >> 1;
    memcpy(&crowd->attack_ticks[at], &later_attacks, sizeof later_attacks);
    lanes_store_masks(&crowd->sprinting[at], -(masks)(sprinting >> (ticks - 1) & 1));
    return plan;
}

NKB_INLINE truths at_top(wide_bits bits, int32_t tick) {
    return lanes_negative((masks)(bits << (RUN_TICKS - 1 - tick)));
}

NKB_INLINE pushes pushes_at(const schedule *plan, int32_t tick, nkb_crowd_numbers push[2][2], const double *leap,
                            size_t at) {
    truths sprinting = at_top(plan->sprinting, tick);
    return (pushes){
        lanes_choose(sprinting, lanes_load(&push[1][1][at]), lanes_load(&push[1][0][at])) + 0.0,
        lanes_choose(at_top(plan->fast_in_air, tick), lanes_load(&push[0][1][at]), lanes_load(&push[0][0][at])) + 0.0,
        lanes_choose(sprinting, lanes_load(&leap[at]), lanes_of(0)),
    };
}

NKB_INLINE doubles unless_stopped(doubles speed, doubles threshold) {
    return lanes_zero_where(lanes_less(lanes_abs(speed), threshold), speed);
}

/* unless_stopped, plus a push that is never -0. The sum and the comparison run side by side. */
NKB_INLINE doubles pushed(doubles speed, doubles threshold, doubles push) {
    return lanes_choose(lanes_less(lanes_abs(speed), threshold), push, speed + push);
}

NKB_INLINE doubles vertical_speed(const bodies *body, const nkb_crowd *crowd, size_t at, bool some_fly) {
    return unless_stopped(some_fly ? body->vy + NUMBERS(sink) + NUMBERS(rise) : body->vy, NUMBERS(threshold));
}

NKB_INLINE void rise_and_fall(bodies *body, const nkb_crowd *crowd, size_t at, doubles vy, bool some_fly) {
    doubles y = body->y + vy;
    body->on_ground = lanes_less(y, lanes_of(0));
    body->y = lanes_at_least(y, 0);
    body->vy = lanes_choose(body->on_ground, lanes_of(nkb_after_gravity(0)), (vy - NKB_GRAVITY) * NKB_VERTICAL_DRAG);
    if (some_fly) {
        body->vy = lanes_choose(lanes_negative(BITS(flying)), vy * NKB_FLIGHT_VERTICAL_DRAG, body->vy);
    }
}

NKB_INLINE void move(bodies *body, doubles dx, doubles dz, doubles drag) {
    body->vx = dx * drag;
    body->vz = dz * drag;
    body->west += dx;
    body->east += dx;
    body->north += dz;
    body->south += dz;
    body->twice_farthest = lanes_greater(body->north + body->south, body->twice_farthest);
}

NKB_INLINE doubles kept_at(const schedule *plan, int32_t tick) {
    return lanes_choose(at_top(plan->slowed, tick), lanes_of(NKB_ATTACK_SLOWDOWN), lanes_of(1));
}

NKB_INLINE void step_on_floor(group *lanes, const nkb_crowd *crowd, size_t at, int32_t tick) {
    bodies *body = &lanes->body;
    doubles kept = kept_at(&lanes->plan, tick);
    move(body, pushed(body->vx * kept, NUMBERS(threshold), lanes->along_x.on_ground),
         pushed(body->vz * kept, NUMBERS(threshold), lanes->along_z.on_ground), NUMBERS(ground_drag));
}

NKB_INLINE void step(group *lanes, const nkb_crowd *crowd, size_t at, int32_t tick, bool some_fly) {
    if (lanes->rests) {
        step_on_floor(lanes, crowd, at, tick);
        return;
    }
    bodies *body = &lanes->body;
    doubles kept = kept_at(&lanes->plan, tick);
    doubles vx = body->vx * kept;
    doubles vz = body->vz * kept;
    truths on_ground = body->on_ground;
    truths jumps = lanes_negative(~body->jump_wait) & on_ground;
    doubles vy = vertical_speed(body, crowd, at, some_fly);
    doubles dx = lanes_choose(on_ground, lanes->along_x.on_ground, lanes->along_x.in_air);
    doubles dz = lanes_choose(on_ground, lanes->along_z.on_ground, lanes->along_z.in_air);
    body->jump_wait += 1;
    if (__builtin_expect(lanes_any(jumps), false)) {
        const masks just_jumped = (masks){0} + (1 - NKB_JUMP_COOLDOWN);
        body->jump_wait = (masks)lanes_choose(jumps, (doubles)just_jumped, (doubles)body->jump_wait);
        dx += unless_stopped(vx, NUMBERS(threshold)) + lanes_choose(jumps, lanes->along_x.leap, lanes_of(0));
        vy = lanes_choose(jumps, NUMBERS(jump_speed), vy);
        dz += unless_stopped(vz, NUMBERS(threshold)) + lanes_choose(jumps, lanes->along_z.leap, lanes_of(0));
    } else {
        dx = pushed(vx, NUMBERS(threshold), dx);
        dz = pushed(vz, NUMBERS(threshold), dz);
    }
    rise_and_fall(body, crowd, at, vy, some_fly);
    move(body, dx, dz, lanes_choose(on_ground, NUMBERS(ground_drag), lanes_of(NKB_AIR_DRAG)));
    lanes->rests = lanes->may_rest && lanes_all(body->on_ground);
}

NKB_INLINE bodies load(const nkb_crowd *crowd, size_t at) {
    masks never = ~BITS(holds_jump) & -((int64_t)1 << 40);
    return (bodies){NUMBERS(vx),
                    NUMBERS(vy),
                    NUMBERS(vz),
                    NUMBERS(y),
                    NUMBERS(west),
                    NUMBERS(east),
                    NUMBERS(north),
                    NUMBERS(south),
                    NUMBERS(farthest_z) * 2,
                    lanes_negative(BITS(on_ground)),
                    1 - BITS(jump_timer) + never};
}

NKB_INLINE void store(nkb_crowd *crowd, size_t at, const bodies *body) {
    lanes_store(&crowd->vx[at], body->vx);
    lanes_store(&crowd->vy[at], body->vy);
    lanes_store(&crowd->vz[at], body->vz);
    lanes_store(&crowd->y[at], body->y);
    lanes_store(&crowd->west[at], body->west);
    lanes_store(&crowd->east[at], body->east);
    lanes_store(&crowd->north[at], body->north);
    lanes_store(&crowd->south[at], body->south);
    lanes_store(&crowd->farthest_z[at], body->twice_farthest / 2);
    lanes_store_masks(&crowd->on_ground[at], lanes_masks_of(body->on_ground));
    lanes_store_masks(&crowd->jump_timer[at], (1 - body->jump_wait) & (body->jump_wait < 1) & BITS(holds_jump));
}

NKB_INLINE void start(group *lanes, nkb_crowd *crowd, size_t at, int32_t ticks, bool some_fly) {
    lanes->plan = plan_run(crowd, at, ticks);
    lanes->body = load(crowd, at);
    lanes->may_rest = !some_fly && lanes_all(lanes_negative(~BITS(holds_jump)) &
                                             lanes_less(NUMBERS(threshold), lanes_of(-NKB_RESTING_VY)));
    lanes->rests = false;
}

NKB_INLINE void start_stretch(group *lanes, nkb_crowd *crowd, size_t at, int32_t tick) {
    lanes->along_x = pushes_at(&lanes->plan, tick, crowd->push_x, crowd->leap_x, at);
    lanes->along_z = pushes_at(&lanes->plan, tick, crowd->push_z, crowd->leap_z, at);
}

/* A tick waits for the one before, so two groups take turns and each works while the other waits. */
NKB_INLINE void run(nkb_crowd *crowd, size_t at, int32_t ticks, bool some_fly) {
    group first;
    group second;
    start(&first, crowd, at, ticks, some_fly);
    start(&second, crowd, at + LANES, ticks, some_fly);
    for (int32_t tick = 0; tick < ticks;) {
        uint64_t later_changes = (first.plan.changes | second.plan.changes) >> tick >> 1;
        int32_t change = later_changes ? tick + 1 + __builtin_ctzll(later_changes) : ticks;
        start_stretch(&first, crowd, at, tick);
        start_stretch(&second, crowd, at + LANES, tick);
        for (int32_t end = change < ticks ? change : ticks; tick < end; tick++) {
            step(&first, crowd, at, tick, some_fly);
            step(&second, crowd, at + LANES, tick, some_fly);
        }
    }
    store(crowd, at, &first.body);
    store(crowd, at + LANES, &second.body);
}

NKB_INLINE void step_in_lanes(nkb_crowd *crowd, int32_t ticks) {
    for (; ticks > 0; ticks -= RUN_TICKS) {
        for (size_t at = 0; at < NKB_CROWD_SIZE; at += (size_t)2 * LANES) {
            int32_t count = ticks < RUN_TICKS ? ticks : RUN_TICKS;
            /* Two copies, so that the usual one has no flight in it. */
            if (lanes_any(lanes_negative(BITS(flying) | lanes_load_masks(&crowd->flying[at + LANES])))) {
                run(crowd, at, count, true);
            } else {
                run(crowd, at, count, false);
            }
        }
    }
}

#endif
