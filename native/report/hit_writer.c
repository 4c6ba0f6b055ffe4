/* Writes a hit as a row of CSV. */
#include "attack_names.h"
#include "hit_columns.h"
#include "number.h"

void nkb_add_hit_header(nkb_buffer *out) {
    for (size_t column = 0; column < HIT_COLUMN_COUNT; column++) {
        if (nkb_hit_columns[column].group != FOR_NO_HIT) {
            nkb_buffer_print(out, "%s%s", column > 0 ? "," : "", nkb_hit_columns[column].name);
        }
    }
    nkb_buffer_add(out, "\n");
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
    const double converted[HIT_COLUMN_COUNT] = {
        [HIT_ATTACKER_Y] = victim_y - hit->victim_height,
        [HIT_VICTIM_Y] = victim_y,
        [HIT_ON_GROUND] = !hit->victim_airborne,
        [HIT_SEED] = (uint32_t)hit->seed,
        [HIT_RESULT_VX] = result.x,
        [HIT_RESULT_VY] = result.y,
        [HIT_RESULT_VZ] = result.z,
        [HIT_PACKET_X] = packet.x,
        [HIT_PACKET_Y] = packet.y,
        [HIT_PACKET_Z] = packet.z,
    };
    for (size_t i = 0; i < HIT_COLUMN_COUNT; i++) {
        const nkb_column *column = &nkb_hit_columns[i];
        nkb_buffer_add(out, i > 0 && column->group != FOR_NO_HIT ? "," : "");
        if (texts[i]) {
            nkb_csv_add_text(out, texts[i]);
        } else if (nkb_hit_has_column(hit, column)) {
            double value = column->type == NKB_NO_MEMBER ? converted[i] : nkb_hit_input(hit, column);
            nkb_buffer_add(out, nkb_number(value).text);
        }
    }
    nkb_buffer_add(out, "\n");
}
