#include "move_scene.h"

#include "hit_scene.h"
#include "math/random.h"

static int32_t one_of(uint64_t *random, int32_t count) {
    return (int32_t)(nkb_random_bits(random) % (uint64_t)count);
}

static void roughen(mover *who, uint64_t *random) {
    static const float floors[] = {NKB_ORDINARY_FLOOR, NKB_SLIME, NKB_ICE, NKB_BLUE_ICE};
    who->controls.flying = one_of(random, 6) == 0;
    who->controls.sneak = one_of(random, 4) == 0;
    who->controls.holds_knockback_item = one_of(random, 4) == 0;
    who->controls.yaw *= one_of(random, 10) == 0 ? 1e6F : 1;
    who->conditions.slipperiness = floors[one_of(random, 4)];
    who->conditions.speed = one_of(random, 3);
    who->conditions.slowness = one_of(random, 3) * one_of(random, 5);
    who->conditions.jump_boost = one_of(random, 3);
    who->conditions.threshold = one_of(random, 2) ? NKB_THRESHOLD_1_8 : NKB_THRESHOLD_1_9;
    who->body.jump_timer = one_of(random, 11);
    who->body.y = one_of(random, 2) ? 0 : scene_between(random, 0, 5);
    who->body.on_ground = who->body.y == 0;
}

mover scene_mover(uint64_t *random, bool anything) {
    mover who = {.conditions = nkb_conditions_default()};
    double x = scene_between(random, -200, 200);
    who.body = nkb_body_at((nkb_vector){x, 0, scene_between(random, -200, 200)});
    who.body.velocity.x = scene_between(random, -0.9, 0.9);
    who.body.velocity.y = scene_between(random, 0.3, 0.5);
    who.body.velocity.z = scene_between(random, -0.9, 0.9);
    who.body.sprinting = one_of(random, 2);
    who.controls.forward = one_of(random, 4) > 0 ? 1 : one_of(random, 2) - 1;
    who.controls.strafe = one_of(random, 3) - 1;
    who.controls.yaw = (float)scene_between(random, -360, 360);
    who.controls.sprint = one_of(random, 4) > 0;
    who.controls.jump = one_of(random, 4) == 0;
    who.attack_ticks = nkb_random_bits(random);
    if (anything) {
        roughen(&who, random);
    }
    return who;
}

void scene_place(nkb_crowd *crowd, size_t index, const mover *who) {
    (void)nkb_crowd_place(crowd, index, &who->body, &who->controls, &who->conditions);
    crowd->attack_ticks[index] = who->attack_ticks;
}
