#include "hit_columns.h"

#include <float.h>
#include <math.h>

#include "names.h"
#include "number.h"

#define NUMBER(name, role)                                                                                             \
    { name, NKB_NUMBER_CELL, role }
#define PACKET(name)                                                                                                   \
    { name, NKB_WHOLE_CELL, NKB_COMPUTED, INT16_MIN, INT16_MAX }

const nkb_column nkb_hit_columns[HIT_COLUMN_COUNT] = {
    [HIT_SCENARIO] = {"scenario", NKB_TEXT_CELL, NKB_OPTIONAL},
    [HIT_ATTACKER_TYPE] = {"attacker_type", NKB_TEXT_CELL, NKB_OPTIONAL},
    [HIT_VICTIM_TYPE] = {"victim_type", NKB_TEXT_CELL, NKB_OPTIONAL},
    [HIT_ATTACKER_X] = NUMBER("attacker_x", NKB_REQUIRED),
    [HIT_ATTACKER_Y] = NUMBER("attacker_y", NKB_OPTIONAL),
    [HIT_ATTACKER_Z] = NUMBER("attacker_z", NKB_REQUIRED),
    [HIT_YAW] = {"attacker_yaw", NKB_NUMBER_CELL, NKB_OPTIONAL, -FLT_MAX, FLT_MAX},
    [HIT_SPRINTING] = {"attacker_sprinting", NKB_FLAG_CELL, NKB_OPTIONAL},
    [HIT_LEVEL] = {"knockback_level", NKB_WHOLE_CELL, NKB_OPTIONAL, 0, INT32_MAX},
    [HIT_PROJECTILE] = {"projectile", NKB_TEXT_CELL, NKB_OPTIONAL},
    [HIT_PUNCH] = {"punch_level", NKB_WHOLE_CELL, NKB_OPTIONAL, 0, INT32_MAX},
    [HIT_PROJECTILE_X] = NUMBER("projectile_x", NKB_OPTIONAL),
    [HIT_PROJECTILE_Y] = NUMBER("projectile_y", NKB_OPTIONAL),
    [HIT_PROJECTILE_Z] = NUMBER("projectile_z", NKB_OPTIONAL),
    [HIT_PROJECTILE_VX] = NUMBER("projectile_vx", NKB_OPTIONAL),
    [HIT_PROJECTILE_VY] = NUMBER("projectile_vy", NKB_OPTIONAL),
    [HIT_PROJECTILE_VZ] = NUMBER("projectile_vz", NKB_OPTIONAL),
    [HIT_VICTIM_X] = NUMBER("victim_x", NKB_REQUIRED),
    [HIT_VICTIM_Y] = NUMBER("victim_y", NKB_OPTIONAL),
    [HIT_VICTIM_Z] = NUMBER("victim_z", NKB_REQUIRED),
    [HIT_ON_GROUND] = {"victim_on_ground", NKB_FLAG_CELL, NKB_OPTIONAL},
    [HIT_VICTIM_VX] = NUMBER("victim_vx", NKB_REQUIRED),
    [HIT_VICTIM_VY] = NUMBER("victim_vy", NKB_REQUIRED),
    [HIT_VICTIM_VZ] = NUMBER("victim_vz", NKB_REQUIRED),
    [HIT_RESISTANCE] = {"victim_resistance", NKB_NUMBER_CELL, NKB_OPTIONAL, 0, 1},
    [HIT_RESISTANCE_SCALES] = {"resistance_scales", NKB_FLAG_CELL, NKB_OPTIONAL},
    [HIT_SEED] = {"seed", NKB_WHOLE_CELL, NKB_OPTIONAL, 0, UINT32_MAX},
    [HIT_ATTACK_KNOCKBACK] = {"attack_knockback", NKB_NUMBER_CELL, NKB_OPTIONAL, 0, FLT_MAX},
    [HIT_SPEAR] = {"spear", NKB_FLAG_CELL, NKB_OPTIONAL},
    [HIT_RESULT_VX] = NUMBER("result_vx", NKB_COMPUTED),
    [HIT_RESULT_VY] = NUMBER("result_vy", NKB_COMPUTED),
    [HIT_RESULT_VZ] = NUMBER("result_vz", NKB_COMPUTED),
    [HIT_PACKET_X] = PACKET("packet_x"),
    [HIT_PACKET_Y] = PACKET("packet_y"),
    [HIT_PACKET_Z] = PACKET("packet_z"),
};

void nkb_open_hits(nkb_table *table, nkb_source source, nkb_buffer *messages) {
    nkb_open_hits_with(table, source, nkb_hit_columns, messages);
}

void nkb_open_hits_with(nkb_table *table, nkb_source source, const nkb_column *columns, nkb_buffer *messages) {
    nkb_table_open(table, source, columns, HIT_COLUMN_COUNT, messages);
    bool has_header = table->width > 0;
    for (size_t column = HIT_YAW; has_header && !table->is_present[HIT_PROJECTILE] && column <= HIT_LEVEL; column++) {
        if (!table->is_present[column]) {
            nkb_table_refuse(table, "the header has no column '%s'; add it", nkb_hit_columns[column].name);
        }
    }
}

static void require_cells(nkb_table *table, size_t first, size_t last) {
    for (size_t column = first; column <= last && table->status == NKB_OK; column++) {
        if (nkb_cell_is_empty(table->cells[column]) && column != HIT_PROJECTILE_Y) {
            nkb_table_refuse(table, "'%s' is empty; fill it in", nkb_hit_columns[column].name);
        }
    }
}

static bool is_mob(nkb_cell type) {
    static const char *const player[] = {"player", NULL};
    return !nkb_cell_is_empty(type) && nkb_find_choice(type.text, player) < 0;
}

/* Any other word is a mob, so a slip would change the hit. */
static void refuse_misspelt_player(nkb_table *table, size_t column) {
    nkb_nearest nearest = {.typed = table->cells[column].text};
    if (is_mob(table->cells[column])) {
        nkb_nearest_offer(&nearest, "player");
    }
    if (nearest.name) {
        nkb_table_refuse(table, "'%s' is %s; did you mean 'player'?", nkb_hit_columns[column].name,
                         nkb_quote(nearest.typed).text);
    }
}

static nkb_attack read_attack(nkb_table *table) {
    static const char *const projectiles[] = {"arrow", "snowball", "egg", "pearl", "rod", NULL};
    static const char *const golem[] = {"iron_golem", NULL};
    const nkb_cell *cells = table->cells;
    if (nkb_cell_is_empty(cells[HIT_PROJECTILE])) {
        require_cells(table, HIT_YAW, HIT_LEVEL);
        if (!is_mob(cells[HIT_ATTACKER_TYPE])) {
            return NKB_PLAYER_MELEE;
        }
        return nkb_find_choice(cells[HIT_ATTACKER_TYPE].text, golem) == 0 ? NKB_GOLEM_MELEE : NKB_MOB_MELEE;
    }
    int found = nkb_find_choice(cells[HIT_PROJECTILE].text, projectiles);
    if (found < 0) {
        nkb_table_refuse(table, "'projectile' is %s; write arrow, snowball, egg, pearl or rod",
                         nkb_quote(cells[HIT_PROJECTILE].text).text);
    }
    require_cells(table, HIT_PUNCH, HIT_PROJECTILE_VX);
    require_cells(table, HIT_PROJECTILE_VZ, HIT_PROJECTILE_VZ);
    return (nkb_attack)(NKB_ARROW + found);
}

bool nkb_next_hit(nkb_table *table, size_t row, nkb_hit *hit) {
    if (!nkb_table_next(table)) {
        return false;
    }
    const nkb_cell *cells = table->cells;
    refuse_misspelt_player(table, HIT_ATTACKER_TYPE);
    refuse_misspelt_player(table, HIT_VICTIM_TYPE);
    nkb_attack attack = read_attack(table);
    bool has_heights = !nkb_cell_is_empty(cells[HIT_VICTIM_Y]) && !nkb_cell_is_empty(cells[HIT_ATTACKER_Y]);
    *hit = (nkb_hit){
        .attacker_x = cells[HIT_ATTACKER_X].value,
        .attacker_z = cells[HIT_ATTACKER_Z].value,
        .victim_x = cells[HIT_VICTIM_X].value,
        .victim_z = cells[HIT_VICTIM_Z].value,
        .victim_height = has_heights ? cells[HIT_VICTIM_Y].value - cells[HIT_ATTACKER_Y].value : 0,
        .victim_velocity = {cells[HIT_VICTIM_VX].value, cells[HIT_VICTIM_VY].value, cells[HIT_VICTIM_VZ].value},
        .resistance = cells[HIT_RESISTANCE].value,
        .seed = nkb_cell_is_empty(cells[HIT_SEED]) ? row : (uint64_t)cells[HIT_SEED].value,
        .attacker_yaw = (float)cells[HIT_YAW].value,
        .level = (int32_t)cells[attack >= NKB_ARROW ? HIT_PUNCH : HIT_LEVEL].value,
        .attack = attack,
        .sprinting = cells[HIT_SPRINTING].value != 0,
        .victim_airborne = !nkb_cell_is_empty(cells[HIT_ON_GROUND]) && cells[HIT_ON_GROUND].value == 0,
        .victim_is_mob = is_mob(cells[HIT_VICTIM_TYPE]),
        .resistance_scales = cells[HIT_RESISTANCE_SCALES].value != 0,
        .projectile_x = cells[HIT_PROJECTILE_X].value,
        .projectile_z = cells[HIT_PROJECTILE_Z].value,
        .projectile_vx = cells[HIT_PROJECTILE_VX].value,
        .projectile_vz = cells[HIT_PROJECTILE_VZ].value,
        .attack_knockback = (float)cells[HIT_ATTACK_KNOCKBACK].value,
        .is_stab = cells[HIT_SPEAR].value != 0,
    };
    return table->status == NKB_OK;
}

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

void nkb_add_hit_row(nkb_buffer *out, const char *scenario, const nkb_hit *hit, double victim_y, nkb_vector result) {
    bool is_shot = hit->attack >= NKB_ARROW;
    nkb_packet packet = nkb_packet_of(result);
    const char *texts[HIT_COLUMN_COUNT] = {[HIT_SCENARIO] = scenario,
                                           [HIT_ATTACKER_TYPE] = is_shot ? "" : nkb_attack_name(hit->attack),
                                           [HIT_PROJECTILE] = is_shot ? nkb_attack_name(hit->attack) : ""};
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
        [HIT_RESULT_VX] = result.x,
        result.y,
        result.z,
        packet.x,
        packet.y,
        packet.z,
    };
    for (size_t column = 0; column < HIT_COLUMN_COUNT; column++) {
        bool is_blank =
            is_shot ? column >= HIT_YAW && column <= HIT_LEVEL : column >= HIT_PUNCH && column <= HIT_PROJECTILE_VZ;
        if (is_recorded(column)) {
            nkb_buffer_add(out, column > 0 ? "," : "");
        }
        if (texts[column]) {
            nkb_csv_add_text(out, texts[column]);
        } else if (is_recorded(column) && !is_blank) {
            nkb_buffer_add(out, nkb_number(numbers[column]).text);
        }
    }
    nkb_buffer_add(out, "\n");
}
