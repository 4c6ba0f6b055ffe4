#include "nkb/slide.h"

#include "movement/steering.h"
#include "nkb/combat.h"
#include "victim.h"

/* Past the longest flight that the effects allow. */
enum {
    MAX_TICKS = 20000
};

enum {
    USUAL_HIT_DELAY = 20
};

typedef struct simulation {
    const nkb_victim *victim;
    const nkb_tracer *tracer;
    nkb_body body;
    uint64_t attack_ticks;
    int32_t tick;
    nkb_slide slide;
} simulation;

static void trace(const simulation *state) {
    if (state->tracer) {
        state->tracer->visit(state->tracer->context, nkb_body_position(&state->body).z, state->body.y);
    }
}

static bool start(simulation *state, const nkb_victim *victim, const nkb_tracer *tracer) {
    *state = (simulation){
        .victim = victim, .tracer = tracer, .body = nkb_victim_body(victim), .attack_ticks = victim->attack_ticks};
    trace(state);
    return nkb_step_is_valid(&(nkb_controls){0}, &victim->conditions);
}

static void step(simulation *state, bool was_just_hit) {
    if (was_just_hit && state->tracer && state->tracer->push) {
        state->tracer->push(state->tracer->context, state->body.velocity.z, state->body.velocity.y);
    }
    nkb_controls controls = nkb_victim_controls(state->victim, was_just_hit);
    bool was_off_floor = !state->body.on_ground;
    (void)nkb_body_step(&state->body, &controls, &state->victim->conditions, (int32_t)(state->attack_ticks & 1));
    state->attack_ticks >>= 1;
    state->tick++;
    nkb_vector position = nkb_body_position(&state->body);
    nkb_slide *slide = &state->slide;
    if (position.z > slide->distance) {
        slide->distance = position.z;
        slide->back_ticks = state->tick;
    }
    slide->height = fmax(slide->height, position.y);
    if (was_off_floor && slide->height > 0) {
        slide->air_ticks = state->tick;
    }
    trace(state);
}

static nkb_slide finish(simulation *state) {
    do {
        step(state, false);
    } while (state->tick < MAX_TICKS &&
             (!state->body.on_ground || state->body.velocity.z >= state->victim->conditions.threshold));
    return state->slide;
}

nkb_hit nkb_hit_ahead(double distance, bool sprinting, int32_t knockback_level) {
    return (nkb_hit){.victim_z = distance,
                     .victim_velocity = {0, NKB_RESTING_VY, 0},
                     .level = knockback_level,
                     .sprinting = sprinting,
                     .victim_yaw = 180};
}

nkb_hit nkb_push_ahead(nkb_attack attack, double distance, bool is_self) {
    nkb_hit hit = nkb_hit_ahead(distance, false, 0);
    hit.attack = attack;
    hit.is_self = is_self;
    hit.victim_yaw = is_self ? 0 : 180;
    if (nkb_is_projectile(attack)) {
        hit.attacker_z = is_self ? distance : 0;
        hit.projectile_z = distance - 1;
        hit.projectile_vz = 2;
    }
    hit.victim_height = attack == NKB_TNT ? -NKB_TNT_CENTRE : 0;
    hit.blast = (nkb_blast){.power = nkb_usual_power(attack), .exposure = 1, .eye_height = NKB_EYE_HEIGHT};
    return hit;
}

double nkb_usual_distance(nkb_attack attack) {
    return attack == NKB_WIND_CHARGE ? 1 : NKB_USUAL_DISTANCE;
}

nkb_status nkb_slide_of(nkb_packet packet, const nkb_victim *victim, const nkb_tracer *tracer, nkb_slide *slide) {
    simulation state;
    if (!start(&state, victim, tracer)) {
        return NKB_INVALID;
    }
    nkb_victim_receive(&state.body, packet);
    step(&state, true);
    *slide = finish(&state);
    return NKB_OK;
}

nkb_status nkb_idle_slide(const nkb_profile *profile, const nkb_hit *hit, nkb_slide *slide) {
    const nkb_victim idle = {.conditions = nkb_conditions_default()};
    nkb_hit_result result;
    return nkb_hit_as_sent(profile, hit, &result) == NKB_OK ? nkb_slide_of(result.packet, &idle, NULL, slide)
                                                            : NKB_INVALID;
}

/* The server's copy of a player's velocity keeps no knockback. It falls from wherever the client was, and the server
 * treats every take-off as a jump. */
static nkb_vector step_server_velocity(nkb_vector copy, const nkb_body *before, const nkb_body *after,
                                       const nkb_conditions *conditions) {
    nkb_body server_body = *before;
    server_body.velocity = copy;
    (void)nkb_body_step(&server_body, &(nkb_controls){0}, conditions, 0);
    if (server_body.on_ground && !after->on_ground && after->y > before->y) {
        server_body.velocity.y = nkb_jump_speed(conditions);
        server_body.velocity.z += after->sprinting ? nkb_leap(180).z : 0;
    }
    return server_body.velocity;
}

nkb_status nkb_slide_of_combo(const nkb_profile *profile, const nkb_hit *hit, int32_t hits, const nkb_victim *victim,
                              const nkb_tracer *tracer, nkb_slide *slide) {
    simulation state;
    if (!start(&state, victim, tracer) || !nkb_is_in_range(hits, 1, 100)) {
        return NKB_INVALID;
    }
    const int32_t delay = profile->hit_delay < 0 ? USUAL_HIT_DELAY : profile->hit_delay;
    const int32_t window = delay > 0 ? nkb_window_remaining((nkb_damage_timer){delay, delay}) : 1;
    nkb_hit next = *hit;
    for (int32_t landed = 0; landed < hits; landed++, next.seed++) {
        next.victim_airborne = !state.body.on_ground;
        next.victim_height = state.body.y + (nkb_is_explosion(hit->attack) ? hit->victim_height : 0);
        nkb_hit_result result;
        if (nkb_hit_as_sent(profile, &next, &result) != NKB_OK) {
            return NKB_INVALID;
        }
        nkb_victim_receive(&state.body, result.packet);
        next.earlier = (nkb_earlier_push){.velocity = result.velocity, .is_known = true};
        for (int32_t tick = 0; tick < window; tick++) {
            nkb_body before = state.body;
            step(&state, tick == 0);
            *(before.on_ground ? &next.earlier.ground_ticks : &next.earlier.air_ticks) += 1;
            next.earlier.has_landed |= state.body.on_ground;
            next.victim_velocity =
                step_server_velocity(next.victim_velocity, &before, &state.body, &victim->conditions);
        }
    }
    *slide = finish(&state);
    return NKB_OK;
}
