#include "nkb/movement.h"

#include "steering.h"

#define HALF_WIDTH ((double)0.3F)

nkb_conditions nkb_conditions_default(void) {
    return (nkb_conditions){.slipperiness = NKB_ORDINARY_FLOOR, .threshold = NKB_THRESHOLD_1_8};
}

nkb_body nkb_body_at(nkb_vector position) {
    return (nkb_body){.west = position.x - HALF_WIDTH,
                      .east = position.x + HALF_WIDTH,
                      .north = position.z - HALF_WIDTH,
                      .south = position.z + HALF_WIDTH,
                      .y = position.y,
                      .velocity = {0, position.y == 0 ? NKB_RESTING_VY : 0, 0},
                      .on_ground = position.y == 0};
}

nkb_vector nkb_body_position(const nkb_body *body) {
    return (nkb_vector){(body->west + body->east) / 2, body->y, (body->north + body->south) / 2};
}

void nkb_body_receive(nkb_body *body, nkb_packet packet) {
    body->velocity =
        (nkb_vector){packet.x / NKB_PACKET_SCALE, packet.y / NKB_PACKET_SCALE, packet.z / NKB_PACKET_SCALE};
}

static void attack(nkb_body *body, const nkb_controls *controls, int32_t attacks) {
    for (; attacks > 0 && (body->sprinting || controls->holds_knockback_item); attacks--) {
        body->velocity.x *= NKB_ATTACK_SLOWDOWN;
        body->velocity.z *= NKB_ATTACK_SLOWDOWN;
        body->sprinting = false;
    }
}

static void add_push(nkb_body *body, nkb_push push) {
    body->velocity.x += push.x;
    body->velocity.z += push.z;
}

static void jump(nkb_body *body, const nkb_controls *controls, const nkb_conditions *conditions) {
    body->jump_timer = controls->jump && body->jump_timer > 0 ? body->jump_timer - 1 : 0;
    if (controls->jump && body->on_ground && body->jump_timer == 0) {
        body->jump_timer = NKB_JUMP_COOLDOWN;
        body->velocity.y = nkb_jump_speed(conditions);
        if (body->sprinting) {
            add_push(body, nkb_leap(controls->yaw));
        }
    }
}

static void move(nkb_body *body, bool flying, double drag) {
    nkb_vector *velocity = &body->velocity;
    double to_floor = 0 - body->y;
    body->on_ground = velocity->y < to_floor;
    body->y += body->on_ground ? to_floor : velocity->y;
    body->west += velocity->x;
    body->east += velocity->x;
    body->north += velocity->z;
    body->south += velocity->z;
    velocity->y =
        flying ? velocity->y * NKB_FLIGHT_VERTICAL_DRAG : nkb_after_gravity(body->on_ground ? 0 : velocity->y);
    velocity->x *= drag;
    velocity->z *= drag;
}

nkb_status nkb_body_step(nkb_body *body, const nkb_controls *controls, const nkb_conditions *conditions,
                         int32_t attacks) {
    if (!nkb_step_is_valid(controls, conditions) || !nkb_is_in_range(attacks, 0, NKB_MOST_ATTACKS)) {
        return NKB_INVALID;
    }
    bool was_sprinting = body->sprinting;
    attack(body, controls, attacks);
    body->sprinting = nkb_can_sprint(controls) && (body->sprinting || controls->sprint);

    nkb_vector *velocity = &body->velocity;
    velocity->x = nkb_unless_stopped(velocity->x, conditions->threshold);
    velocity->y = nkb_unless_stopped(velocity->y + nkb_flight_descend(controls) + nkb_flight_ascend(controls),
                                     conditions->threshold);
    velocity->z = nkb_unless_stopped(velocity->z, conditions->threshold);
    jump(body, controls, conditions);

    float acceleration =
        body->on_ground ? nkb_ground_acceleration(conditions, body->sprinting)
                        : nkb_air_acceleration(controls->flying, controls->flying ? body->sprinting : was_sprinting);
    add_push(body, nkb_input_push(nkb_movement_input_of(controls), acceleration));
    move(body, controls->flying, body->on_ground ? nkb_ground_drag(conditions) : NKB_AIR_DRAG);
    return NKB_OK;
}
