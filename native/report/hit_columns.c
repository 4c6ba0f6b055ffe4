#include "hit_columns.h"

#include <float.h>

#include "attack_names.h"
#include "names.h"
#include "nearest.h"
#include "number.h"
#include "quote.h"

#define TEXT NKB_TEXT_CELL, NKB_OPTIONAL
#define FLAG NKB_FLAG_CELL, NKB_OPTIONAL
#define COUNT NKB_WHOLE_CELL, NKB_OPTIONAL, 0, INT32_MAX
#define NUMBER NKB_NUMBER_CELL, NKB_OPTIONAL
#define ANGLE NUMBER, -FLT_MAX, FLT_MAX
#define UP_TO(maximum) NUMBER, 0, (maximum)
#define REQUIRED NKB_NUMBER_CELL, NKB_REQUIRED
#define RESULT NKB_NUMBER_CELL, NKB_COMPUTED
#define PACKET NKB_WHOLE_CELL, NKB_COMPUTED, INT16_MIN, INT16_MAX

// clang-format off
#define MEMBER(name) .offset = offsetof(nkb_hit, name), .type = _Generic(((nkb_hit *)NULL)->name, \
    double: NKB_DOUBLE_MEMBER, float: NKB_FLOAT_MEMBER, int32_t: NKB_INT32_MEMBER, bool: NKB_BOOL_MEMBER)
// clang-format on

/* A column with a MEMBER needs no other code. The reader and the writer convert the others. */
const nkb_column nkb_hit_columns[HIT_COLUMN_COUNT] = {
    [HIT_SCENARIO] = {"scenario", TEXT},
    [HIT_ATTACKER_TYPE] = {"attacker_type", TEXT},
    [HIT_VICTIM_TYPE] = {"victim_type", TEXT, .group = FOR_NO_HIT},
    [HIT_ATTACKER_X] = {"attacker_x", REQUIRED, MEMBER(attacker_x)},
    [HIT_ATTACKER_Y] = {"attacker_y", NUMBER},
    [HIT_ATTACKER_Z] = {"attacker_z", REQUIRED, MEMBER(attacker_z)},
    [HIT_YAW] = {"attacker_yaw", ANGLE, MEMBER(attacker_yaw), .group = FOR_AIMED_HIT},
    [HIT_SPRINTING] = {"attacker_sprinting", FLAG, MEMBER(sprinting), .group = FOR_MELEE},
    [HIT_LEVEL] = {"knockback_level", COUNT, MEMBER(level), .group = FOR_MELEE},
    [HIT_PROJECTILE] = {"projectile", TEXT},
    [HIT_PUNCH] = {"punch_level", COUNT, MEMBER(level), .group = FOR_PROJECTILE},
    [HIT_PROJECTILE_X] = {"projectile_x", NUMBER, MEMBER(projectile_x), .group = FOR_PROJECTILE},
    [HIT_PROJECTILE_Y] = {"projectile_y", NUMBER, .group = FOR_NO_HIT},
    [HIT_PROJECTILE_Z] = {"projectile_z", NUMBER, MEMBER(projectile_z), .group = FOR_PROJECTILE},
    [HIT_PROJECTILE_VX] = {"projectile_vx", NUMBER, MEMBER(projectile_vx), .group = FOR_PROJECTILE},
    [HIT_PROJECTILE_VY] = {"projectile_vy", NUMBER, .group = FOR_NO_HIT},
    [HIT_PROJECTILE_VZ] = {"projectile_vz", NUMBER, MEMBER(projectile_vz), .group = FOR_PROJECTILE},
    [HIT_VICTIM_X] = {"victim_x", REQUIRED, MEMBER(victim_x)},
    [HIT_VICTIM_Y] = {"victim_y", NUMBER},
    [HIT_VICTIM_Z] = {"victim_z", REQUIRED, MEMBER(victim_z)},
    [HIT_ON_GROUND] = {"victim_on_ground", FLAG},
    [HIT_VICTIM_VX] = {"victim_vx", REQUIRED, MEMBER(victim_velocity.x)},
    [HIT_VICTIM_VY] = {"victim_vy", REQUIRED, MEMBER(victim_velocity.y)},
    [HIT_VICTIM_VZ] = {"victim_vz", REQUIRED, MEMBER(victim_velocity.z)},
    [HIT_RESISTANCE] = {"victim_resistance", UP_TO(1), MEMBER(resistance)},
    [HIT_RESISTANCE_SCALES] = {"resistance_scales", FLAG, MEMBER(resistance_scales)},
    [HIT_SEED] = {"seed", NKB_WHOLE_CELL, NKB_OPTIONAL, 0, UINT32_MAX},
    [HIT_ATTACK_KNOCKBACK] = {"attack_knockback", UP_TO(FLT_MAX), MEMBER(attack_knockback)},
    [HIT_SPEAR] = {"spear", FLAG, MEMBER(is_stab)},
    [HIT_VICTIM_YAW] = {"victim_yaw", ANGLE, MEMBER(victim_yaw)},
    [HIT_VICTIM_SPRINTING] = {"victim_sprinting", FLAG, MEMBER(victim_sprinting)},
    [HIT_ATTACKER_SPRINT_AGO] = {"attacker_sprint_ticks_ago", COUNT, MEMBER(attacker_sprint_ticks_ago)},
    [HIT_VICTIM_SPRINT_AGO] = {"victim_sprint_ticks_ago", COUNT, MEMBER(victim_sprint_ticks_ago)},
    [HIT_SELF] = {"self_hit", FLAG, MEMBER(is_self)},
    [HIT_EARLIER_VX] = {"earlier_vx", NUMBER, MEMBER(earlier.velocity.x), .group = FOR_EARLIER_PUSH},
    [HIT_EARLIER_VY] = {"earlier_vy", NUMBER, MEMBER(earlier.velocity.y), .group = FOR_EARLIER_PUSH},
    [HIT_EARLIER_VZ] = {"earlier_vz", NUMBER, MEMBER(earlier.velocity.z), .group = FOR_EARLIER_PUSH},
    [HIT_EARLIER_AIR_TICKS] = {"earlier_air_ticks", COUNT, MEMBER(earlier.air_ticks), .group = FOR_EARLIER_PUSH},
    [HIT_EARLIER_GROUND_TICKS] = {"earlier_ground_ticks", COUNT, MEMBER(earlier.ground_ticks),
                                  .group = FOR_EARLIER_PUSH},
    [HIT_EARLIER_LANDED] = {"earlier_landed", FLAG, MEMBER(earlier.has_landed), .group = FOR_EARLIER_PUSH},
    [HIT_EXPLOSION] = {"explosion", TEXT},
    [HIT_POWER] = {"power", UP_TO(FLT_MAX), MEMBER(blast.power), .group = FOR_BLAST_POWER},
    [HIT_EXPOSURE] = {"exposure", UP_TO(1), MEMBER(blast.exposure), .group = FOR_BLAST_POWER, .fallback = 1},
    [HIT_EYE_HEIGHT] = {"victim_eye_height", NUMBER, MEMBER(blast.eye_height), .group = FOR_BLAST_POWER,
                        .fallback = NKB_EYE_HEIGHT},
    [HIT_GAME_PUSH_X] = {"game_push_x", NUMBER, MEMBER(blast.game_push.x), .group = FOR_BLAST_GAME_PUSH},
    [HIT_GAME_PUSH_Y] = {"game_push_y", NUMBER, MEMBER(blast.game_push.y), .group = FOR_BLAST_GAME_PUSH},
    [HIT_GAME_PUSH_Z] = {"game_push_z", NUMBER, MEMBER(blast.game_push.z), .group = FOR_BLAST_GAME_PUSH},
    [HIT_DIRECT] = {"direct_hit", FLAG, MEMBER(blast.is_direct), .group = FOR_BLAST},
    [HIT_IN_WINDOW] = {"in_window", FLAG, MEMBER(blast.is_in_window), .group = FOR_BLAST},
    [HIT_PUSHED_BY_PLUGIN] = {"pushed_by_plugin", FLAG, MEMBER(blast.is_pushed_by_plugin), .group = FOR_BLAST},
    [HIT_RESULT_VX] = {"result_vx", RESULT},
    [HIT_RESULT_VY] = {"result_vy", RESULT},
    [HIT_RESULT_VZ] = {"result_vz", RESULT},
    [HIT_PACKET_X] = {"packet_x", PACKET},
    [HIT_PACKET_Y] = {"packet_y", PACKET},
    [HIT_PACKET_Z] = {"packet_z", PACKET},
};

bool nkb_hit_has_column(const nkb_hit *hit, const nkb_column *column) {
    bool is_melee = !nkb_is_projectile(hit->attack) && !nkb_is_area_push(hit->attack);
    bool is_blast = nkb_is_explosion(hit->attack) || hit->attack == NKB_MACE_WAVE;
    const bool has_group[] = {
        [FOR_EVERY_HIT] = true,
        [FOR_AIMED_HIT] = is_melee || hit->attack == NKB_SWEEP,
        [FOR_MELEE] = is_melee,
        [FOR_PROJECTILE] = nkb_is_projectile(hit->attack),
        [FOR_EARLIER_PUSH] = hit->earlier.is_known,
        [FOR_BLAST] = is_blast,
        [FOR_BLAST_POWER] = is_blast && hit->blast.power != 0,
        [FOR_BLAST_GAME_PUSH] = is_blast && hit->blast.power == 0,
        [FOR_NO_HIT] = false,
    };
    return has_group[column->group];
}

double nkb_hit_input(const nkb_hit *hit, const nkb_column *column) {
    const void *member = (const char *)hit + column->offset;
    switch (column->type) {
    case NKB_DOUBLE_MEMBER:
        return *(const double *)member;
    case NKB_FLOAT_MEMBER:
        return *(const float *)member;
    case NKB_INT32_MEMBER:
        return *(const int32_t *)member;
    default:
        return column->type == NKB_BOOL_MEMBER && *(const bool *)member;
    }
}

void nkb_set_hit_input(nkb_hit *hit, const nkb_column *column, double value) {
    void *member = (char *)hit + column->offset;
    if (column->type == NKB_DOUBLE_MEMBER) {
        *(double *)member = value;
    } else if (column->type == NKB_FLOAT_MEMBER) {
        *(float *)member = (float)value;
    } else if (column->type == NKB_INT32_MEMBER) {
        *(int32_t *)member = (int32_t)value;
    } else if (column->type == NKB_BOOL_MEMBER) {
        *(bool *)member = value != 0;
    }
}

void nkb_open_hits(nkb_table *table, nkb_source source, const nkb_column *columns, nkb_buffer *messages) {
    nkb_table_open(table, source, columns, HIT_COLUMN_COUNT, messages);
    bool is_melee = table->width > 0 && !table->is_present[HIT_PROJECTILE] && !table->is_present[HIT_EXPLOSION];
    for (size_t column = 0; is_melee && column < HIT_COLUMN_COUNT; column++) {
        if (columns[column].group == FOR_AIMED_HIT || columns[column].group == FOR_MELEE) {
            nkb_table_require_column(table, column);
        }
    }
}

static void require_cell(nkb_table *table, size_t column) {
    if (table->status == NKB_OK && nkb_cell_is_empty(table->cells[column])) {
        nkb_table_refuse(table, "'%s' is empty. Fill it in.", nkb_hit_columns[column].name);
    }
}

static bool is_mob(nkb_cell type) {
    static const char *const player[] = {"player", NULL};
    return !nkb_cell_is_empty(type) && nkb_find_choice(type.text, player) < 0;
}

/* Any other word is a mob, so a typo would change the hit. */
static void refuse_misspelt_player(nkb_table *table, size_t column) {
    nkb_nearest nearest = {.typed = table->cells[column].text};
    if (is_mob(table->cells[column])) {
        nkb_nearest_offer(&nearest, "player");
    }
    if (nearest.name) {
        nkb_table_refuse(table, "'%s' is %s. Did you mean 'player'?", nkb_hit_columns[column].name,
                         nkb_quote(nearest.typed).text);
    }
}

static nkb_attack read_kind(nkb_table *table, size_t column, const char *const *kinds, nkb_attack first) {
    int found = nkb_find_choice(table->cells[column].text, kinds);
    if (found < 0) {
        nkb_buffer choices = {0};
        nkb_add_choices(&choices, kinds);
        nkb_table_refuse(table, "'%s' is %s. Write %s.", nkb_hit_columns[column].name,
                         nkb_quote(table->cells[column].text).text, nkb_buffer_text(&choices));
        table->messages->failed |= choices.failed;
        nkb_buffer_free(&choices);
    }
    return first + (unsigned)(found < 0 ? 0 : found);
}

static nkb_attack read_melee(nkb_cell type) {
    static const char *const types[] = {"iron_golem", "sweep", "mace_wave", NULL};
    static const nkb_attack attacks[] = {NKB_GOLEM_MELEE, NKB_SWEEP, NKB_MACE_WAVE};
    if (!is_mob(type)) {
        return NKB_PLAYER_MELEE;
    }
    int found = nkb_find_choice(type.text, types);
    return found < 0 ? NKB_MOB_MELEE : attacks[found];
}

static nkb_attack read_attack(nkb_table *table) {
    bool is_shot = !nkb_cell_is_empty(table->cells[HIT_PROJECTILE]);
    if (!nkb_cell_is_empty(table->cells[HIT_EXPLOSION])) {
        if (is_shot) {
            nkb_table_refuse(table, "'projectile' and 'explosion' are both filled in. Leave one empty.");
        }
        return read_kind(table, HIT_EXPLOSION, nkb_explosion_words, NKB_FIREBALL);
    }
    return is_shot ? read_kind(table, HIT_PROJECTILE, nkb_projectile_words, NKB_ARROW)
                   : read_melee(table->cells[HIT_ATTACKER_TYPE]);
}

/* The cells of x, y and z must be all filled in or all empty. */
static bool has_vector(nkb_table *table, size_t x) {
    const nkb_cell *cells = &table->cells[x];
    bool has_any = !nkb_cell_is_empty(cells[0]) || !nkb_cell_is_empty(cells[1]) || !nkb_cell_is_empty(cells[2]);
    for (size_t axis = 0; has_any && axis < 3; axis++) {
        require_cell(table, x + axis);
    }
    return has_any;
}

static void read_members(nkb_table *table, nkb_hit *hit) {
    for (size_t i = 0; i < HIT_COLUMN_COUNT; i++) {
        const nkb_column *column = &nkb_hit_columns[i];
        bool is_needed =
            column->group == FOR_AIMED_HIT || column->group == FOR_MELEE || column->group == FOR_PROJECTILE;
        if (is_needed && nkb_hit_has_column(hit, column)) {
            require_cell(table, i);
        }
        nkb_set_hit_input(hit, column, nkb_cell_is_empty(table->cells[i]) ? column->fallback : table->cells[i].value);
    }
}

bool nkb_next_hit(nkb_table *table, size_t row, nkb_hit *hit) {
    if (!nkb_table_next(table)) {
        return false;
    }
    const nkb_cell *cells = table->cells;
    refuse_misspelt_player(table, HIT_ATTACKER_TYPE);
    refuse_misspelt_player(table, HIT_VICTIM_TYPE);
    bool has_heights = !nkb_cell_is_empty(cells[HIT_VICTIM_Y]) && !nkb_cell_is_empty(cells[HIT_ATTACKER_Y]);
    *hit = (nkb_hit){
        .attack = read_attack(table),
        .victim_height = has_heights ? cells[HIT_VICTIM_Y].value - cells[HIT_ATTACKER_Y].value : 0,
        .seed = nkb_cell_is_empty(cells[HIT_SEED]) ? row : (uint64_t)cells[HIT_SEED].value,
        .victim_airborne = !nkb_cell_is_empty(cells[HIT_ON_GROUND]) && cells[HIT_ON_GROUND].value == 0,
        .victim_is_mob = is_mob(cells[HIT_VICTIM_TYPE]),
    };
    read_members(table, hit);
    /* Two columns share this member. */
    hit->level = (int32_t)cells[hit->attack >= NKB_ARROW ? HIT_PUNCH : HIT_LEVEL].value;
    if (hit->victim_sprinting || hit->victim_sprint_ticks_ago > 0 || hit->is_self) {
        require_cell(table, HIT_VICTIM_YAW);
    }
    hit->earlier.is_known = has_vector(table, HIT_EARLIER_VX);
    if (!has_vector(table, HIT_GAME_PUSH_X) && nkb_cell_is_empty(cells[HIT_POWER])) {
        hit->blast.power = nkb_usual_power(hit->attack);
    }
    return table->status == NKB_OK;
}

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
