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
