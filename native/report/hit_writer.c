/* Writes a hit as a row of CSV. */
#include "attack_names.h"
#include "hit_columns.h"
#include "number.h"

/* A recording has no use for these. */
static bool is_recorded(size_t column) {
    return column != HIT_VICTIM_TYPE && column != HIT_PROJECTILE_Y && column != HIT_PROJECTILE_VY;
}

void nkb_add_hit_header(nkb_buffer *out) {
    for (size_t column = 0; column < HIT_COLUMN_COUNT; column++) {
        if (is_recorded(column)) {
            nkb_buffer_print(out, "%s%s", column > 0 ? "," : "", nkb_hit_columns[column].name);
        }
    }
    nkb_buffer_add(out, "\n");
}

static bool is_within(size_t column, size_t first, size_t last) {
    return column >= first && column <= last;
}

/* Whether the column has no meaning for this hit. */
static bool is_blank(const nkb_hit *hit, size_t column) {
    if (is_within(column, HIT_YAW, HIT_LEVEL)) {
        return hit->attack >= NKB_ARROW && !(hit->attack == NKB_SWEEP && column == HIT_YAW);
    }
    if (is_within(column, HIT_PUNCH, HIT_PROJECTILE_VZ)) {
        return !nkb_is_projectile(hit->attack);
    }
    if (is_within(column, HIT_EARLIER_VX, HIT_EARLIER_LANDED)) {
        return !hit->earlier.is_known;
    }
    if (!is_within(column, HIT_POWER, HIT_IN_WINDOW)) {
        return false;
    }
    if (!nkb_is_explosion(hit->attack) && hit->attack != NKB_MACE_WAVE) {
        return true;
    }
    return hit->blast.power == 0 ? is_within(column, HIT_POWER, HIT_EYE_HEIGHT)
                                 : is_within(column, HIT_GAME_PUSH_X, HIT_GAME_PUSH_Z);
}

void nkb_add_hit_row(nkb_buffer *out, const char *scenario, const nkb_hit *hit, double victim_y, nkb_vector result) {
    bool is_shot = nkb_is_projectile(hit->attack);
    bool is_blast = nkb_is_explosion(hit->attack);
    nkb_packet packet = nkb_packet_of(result);
    const char *texts[HIT_COLUMN_COUNT] = {
        [HIT_SCENARIO] = scenario,
        [HIT_ATTACKER_TYPE] = is_shot || is_blast ? "" : nkb_attack_name(hit->attack),
        [HIT_PROJECTILE] = is_shot ? nkb_attack_name(hit->attack) : "",
        [HIT_EXPLOSION] = is_blast ? nkb_explosion_words[hit->attack - NKB_FIREBALL] : ""};
    const double numbers[HIT_COLUMN_COUNT] = {
        [HIT_ATTACKER_X] = hit->attacker_x,
        victim_y - hit->victim_height,
        hit->attacker_z,
        hit->attacker_yaw,
        hit->sprinting,
        hit->level,
        [HIT_PUNCH] = hit->level,
        hit->projectile_x,
        0,
        hit->projectile_z,
        hit->projectile_vx,
        0,
        hit->projectile_vz,
        [HIT_VICTIM_X] = hit->victim_x,
        victim_y,
        hit->victim_z,
        !hit->victim_airborne,
        [HIT_VICTIM_VX] = hit->victim_velocity.x,
        hit->victim_velocity.y,
        hit->victim_velocity.z,
        [HIT_RESISTANCE] = hit->resistance,
        hit->resistance_scales,
        (double)(uint32_t)hit->seed,
        [HIT_ATTACK_KNOCKBACK] = hit->attack_knockback,
        hit->is_stab,
        [HIT_VICTIM_YAW] = hit->victim_yaw,
        hit->victim_sprinting,
        hit->attacker_sprint_ticks_ago,
        hit->victim_sprint_ticks_ago,
        hit->is_self,
        [HIT_EARLIER_VX] = hit->earlier.velocity.x,
        hit->earlier.velocity.y,
        hit->earlier.velocity.z,
        hit->earlier.air_ticks,
        hit->earlier.ground_ticks,
        hit->earlier.has_landed,
        [HIT_POWER] = hit->blast.power,
        hit->blast.exposure,
        hit->blast.eye_height,
        [HIT_GAME_PUSH_X] = hit->blast.game_push.x,
        hit->blast.game_push.y,
        hit->blast.game_push.z,
        hit->blast.is_direct,
        hit->blast.is_in_window,
        [HIT_RESULT_VX] = result.x,
        result.y,
        result.z,
        packet.x,
        packet.y,
        packet.z,
    };
    for (size_t column = 0; column < HIT_COLUMN_COUNT; column++) {
        if (is_recorded(column)) {
            nkb_buffer_add(out, column > 0 ? "," : "");
        }
        if (texts[column]) {
            nkb_csv_add_text(out, texts[column]);
        } else if (is_recorded(column) && !is_blank(hit, column)) {
            nkb_buffer_add(out, nkb_number(numbers[column]).text);
        }
    }
    nkb_buffer_add(out, "\n");
}
