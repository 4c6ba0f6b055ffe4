/* Reads a hit from a row of CSV. */
#include "attack_names.h"
#include "choices.h"
#include "hit_columns.h"
#include "nearest.h"
#include "quote.h"

void nkb_open_hits(nkb_table *table, nkb_source source, nkb_buffer *messages) {
    nkb_open_hits_with(table, source, nkb_hit_columns, messages);
}

void nkb_open_hits_with(nkb_table *table, nkb_source source, const nkb_column *columns, nkb_buffer *messages) {
    nkb_table_open(table, source, columns, HIT_COLUMN_COUNT, messages);
    bool is_melee = table->width > 0 && !table->is_present[HIT_PROJECTILE] && !table->is_present[HIT_EXPLOSION];
    for (size_t column = HIT_YAW; is_melee && column <= HIT_LEVEL; column++) {
        nkb_table_require_column(table, column);
    }
}

static void require_cells(nkb_table *table, size_t first, size_t last) {
    for (size_t column = first; column <= last && table->status == NKB_OK; column++) {
        if (nkb_cell_is_empty(table->cells[column]) && column != HIT_PROJECTILE_Y) {
            nkb_table_refuse(table, "'%s' is empty. Fill it in.", nkb_hit_columns[column].name);
        }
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
            nkb_table_refuse(table, "'projectile' and 'explosion' are both filled in. Leave one empty.");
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
