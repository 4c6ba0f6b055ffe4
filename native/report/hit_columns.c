#include "hit_columns.h"

#include <float.h>
#include <math.h>

#include "attack_names.h"
#include "names.h"
#include "number.h"

#define NUMBER(name, role)                                                                                             \
    { name, NKB_NUMBER_CELL, role }
#define FLAG(name)                                                                                                     \
    { name, NKB_FLAG_CELL, NKB_OPTIONAL }
#define TICKS(name)                                                                                                    \
    { name, NKB_WHOLE_CELL, NKB_OPTIONAL, 0, INT32_MAX }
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
    [HIT_VICTIM_YAW] = {"victim_yaw", NKB_NUMBER_CELL, NKB_OPTIONAL, -FLT_MAX, FLT_MAX},
    [HIT_VICTIM_SPRINTING] = FLAG("victim_sprinting"),
    [HIT_ATTACKER_SPRINT_AGO] = TICKS("attacker_sprint_ticks_ago"),
    [HIT_VICTIM_SPRINT_AGO] = TICKS("victim_sprint_ticks_ago"),
    [HIT_SELF] = FLAG("self_hit"),
    [HIT_EARLIER_VX] = NUMBER("earlier_vx", NKB_OPTIONAL),
    [HIT_EARLIER_VY] = NUMBER("earlier_vy", NKB_OPTIONAL),
    [HIT_EARLIER_VZ] = NUMBER("earlier_vz", NKB_OPTIONAL),
    [HIT_EARLIER_AIR_TICKS] = TICKS("earlier_air_ticks"),
    [HIT_EARLIER_GROUND_TICKS] = TICKS("earlier_ground_ticks"),
    [HIT_EARLIER_LANDED] = FLAG("earlier_landed"),
    [HIT_EXPLOSION] = {"explosion", NKB_TEXT_CELL, NKB_OPTIONAL},
    [HIT_POWER] = {"power", NKB_NUMBER_CELL, NKB_OPTIONAL, 0, FLT_MAX},
    [HIT_EXPOSURE] = {"exposure", NKB_NUMBER_CELL, NKB_OPTIONAL, 0, 1},
    [HIT_EYE_HEIGHT] = NUMBER("victim_eye_height", NKB_OPTIONAL),
    [HIT_GAME_PUSH_X] = NUMBER("game_push_x", NKB_OPTIONAL),
    [HIT_GAME_PUSH_Y] = NUMBER("game_push_y", NKB_OPTIONAL),
    [HIT_GAME_PUSH_Z] = NUMBER("game_push_z", NKB_OPTIONAL),
    [HIT_DIRECT] = FLAG("direct_hit"),
    [HIT_IN_WINDOW] = FLAG("in_window"),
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
    bool is_melee = table->width > 0 && !table->is_present[HIT_PROJECTILE] && !table->is_present[HIT_EXPLOSION];
    for (size_t column = HIT_YAW; is_melee && column <= HIT_LEVEL; column++) {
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

static nkb_attack read_kind(nkb_table *table, size_t column, const char *const *kinds, nkb_attack first) {
    int found = nkb_find_choice(table->cells[column].text, kinds);
    if (found < 0) {
        nkb_buffer choices = {0};
        nkb_add_choices(&choices, kinds);
        nkb_table_refuse(table, "'%s' is %s; write %s", nkb_hit_columns[column].name,
                         nkb_quote(table->cells[column].text).text, nkb_buffer_text(&choices));
        table->messages->failed |= choices.failed;
        nkb_buffer_free(&choices);
    }
    return first + (unsigned)(found < 0 ? 0 : found);
}

static nkb_attack read_melee(nkb_table *table) {
    static const char *const types[] = {"iron_golem", "sweep", "mace_wave", NULL};
    static const nkb_attack attacks[] = {NKB_GOLEM_MELEE, NKB_SWEEP, NKB_MACE_WAVE};
    nkb_cell type = table->cells[HIT_ATTACKER_TYPE];
    nkb_attack attack = NKB_PLAYER_MELEE;
    if (is_mob(type)) {
        int found = nkb_find_choice(type.text, types);
        attack = found < 0 ? NKB_MOB_MELEE : attacks[found];
    }
    if (attack != NKB_MACE_WAVE) {
        require_cells(table, HIT_YAW, attack == NKB_SWEEP ? HIT_YAW : HIT_LEVEL);
    }
    return attack;
}

static nkb_attack read_attack(nkb_table *table) {
    bool is_shot = !nkb_cell_is_empty(table->cells[HIT_PROJECTILE]);
    if (!nkb_cell_is_empty(table->cells[HIT_EXPLOSION])) {
        if (is_shot) {
            nkb_table_refuse(table, "'projectile' and 'explosion' are both filled in; leave one empty");
        }
        return read_kind(table, HIT_EXPLOSION, nkb_explosion_words, NKB_FIREBALL);
    }
    if (!is_shot) {
        return read_melee(table);
    }
    nkb_attack attack = read_kind(table, HIT_PROJECTILE, nkb_projectile_words, NKB_ARROW);
    require_cells(table, HIT_PUNCH, HIT_PROJECTILE_VX);
    require_cells(table, HIT_PROJECTILE_VZ, HIT_PROJECTILE_VZ);
    return attack;
}

static double value_or(nkb_cell cell, double fallback) {
    return nkb_cell_is_empty(cell) ? fallback : cell.value;
}

/* Three cells, which are all filled in or all empty. */
static bool read_vector(nkb_table *table, size_t first, nkb_vector *vector) {
    const nkb_cell *cells = &table->cells[first];
    *vector = (nkb_vector){cells[0].value, cells[1].value, cells[2].value};
    if (nkb_cell_is_empty(cells[0]) && nkb_cell_is_empty(cells[1]) && nkb_cell_is_empty(cells[2])) {
        return false;
    }
    require_cells(table, first, first + 2);
    return true;
}

static void read_extra_facts(nkb_table *table, nkb_hit *hit) {
    const nkb_cell *cells = table->cells;
    hit->victim_yaw = (float)cells[HIT_VICTIM_YAW].value;
    hit->victim_sprinting = cells[HIT_VICTIM_SPRINTING].value != 0;
    hit->attacker_sprint_ticks_ago = (int32_t)cells[HIT_ATTACKER_SPRINT_AGO].value;
    hit->victim_sprint_ticks_ago = (int32_t)cells[HIT_VICTIM_SPRINT_AGO].value;
    hit->is_self = cells[HIT_SELF].value != 0;
    if (hit->victim_sprinting || hit->victim_sprint_ticks_ago > 0 || hit->is_self) {
        require_cells(table, HIT_VICTIM_YAW, HIT_VICTIM_YAW);
    }

    hit->earlier.is_known = read_vector(table, HIT_EARLIER_VX, &hit->earlier.velocity);
    hit->earlier.air_ticks = (int32_t)cells[HIT_EARLIER_AIR_TICKS].value;
    hit->earlier.ground_ticks = (int32_t)cells[HIT_EARLIER_GROUND_TICKS].value;
    hit->earlier.has_landed = cells[HIT_EARLIER_LANDED].value != 0;

    bool has_game_push = read_vector(table, HIT_GAME_PUSH_X, &hit->blast.game_push);
    hit->blast.power = value_or(cells[HIT_POWER], has_game_push ? 0 : nkb_usual_power(hit->attack));
    hit->blast.exposure = value_or(cells[HIT_EXPOSURE], 1);
    hit->blast.eye_height = value_or(cells[HIT_EYE_HEIGHT], NKB_EYE_HEIGHT);
    hit->blast.is_direct = cells[HIT_DIRECT].value != 0;
    hit->blast.is_in_window = cells[HIT_IN_WINDOW].value != 0;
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
    read_extra_facts(table, hit);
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

static bool is_within(size_t column, size_t first, size_t last) {
    return column >= first && column <= last;
}

/* A cell that says nothing about this hit. */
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
