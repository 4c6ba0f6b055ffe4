/* A hit's inputs and results, as the columns that `replay` reads and /kb record writes. docs/nkb.md describes them. */
#ifndef NKB_HIT_COLUMNS_H
#define NKB_HIT_COLUMNS_H

#include "nkb/hit.h"
#include "table.h"

enum {
    HIT_SCENARIO,
    HIT_ATTACKER_TYPE,
    HIT_VICTIM_TYPE,
    HIT_ATTACKER_X,
    HIT_ATTACKER_Y,
    HIT_ATTACKER_Z,
    HIT_YAW,
    HIT_SPRINTING,
    HIT_LEVEL,
    HIT_PROJECTILE,
    HIT_PUNCH,
    HIT_PROJECTILE_X,
    HIT_PROJECTILE_Y,
    HIT_PROJECTILE_Z,
    HIT_PROJECTILE_VX,
    HIT_PROJECTILE_VY,
    HIT_PROJECTILE_VZ,
    HIT_VICTIM_X,
    HIT_VICTIM_Y,
    HIT_VICTIM_Z,
    HIT_ON_GROUND,
    HIT_VICTIM_VX,
    HIT_VICTIM_VY,
    HIT_VICTIM_VZ,
    HIT_RESISTANCE,
    HIT_RESISTANCE_SCALES,
    HIT_SEED,
    HIT_ATTACK_KNOCKBACK,
    HIT_SPEAR,
    HIT_VICTIM_YAW,
    HIT_VICTIM_SPRINTING,
    HIT_ATTACKER_SPRINT_AGO,
    HIT_VICTIM_SPRINT_AGO,
    HIT_SELF,
    HIT_EARLIER_VX,
    HIT_EARLIER_VY,
    HIT_EARLIER_VZ,
    HIT_EARLIER_AIR_TICKS,
    HIT_EARLIER_GROUND_TICKS,
    HIT_EARLIER_LANDED,
    HIT_EXPLOSION,
    HIT_POWER,
    HIT_EXPOSURE,
    HIT_EYE_HEIGHT,
    HIT_GAME_PUSH_X,
    HIT_GAME_PUSH_Y,
    HIT_GAME_PUSH_Z,
    HIT_DIRECT,
    HIT_IN_WINDOW,
    HIT_PUSHED_BY_PLUGIN,
    HIT_RESULT_VX,
    HIT_RESULT_VY,
    HIT_RESULT_VZ,
    HIT_PACKET_X,
    HIT_PACKET_Y,
    HIT_PACKET_Z,
    HIT_COLUMN_COUNT,
};

/* A column's group: the hits for which a recording fills it in. */
enum {
    FOR_EVERY_HIT,
    FOR_AIMED_HIT,  /* melee or a sweep; a file must give it for those */
    FOR_MELEE,      /* a file must give it for those */
    FOR_PROJECTILE, /* a file must give it for those */
    FOR_EARLIER_PUSH,
    FOR_BLAST,           /* an explosion or a mace's wave */
    FOR_BLAST_POWER,     /* one that is given by its power */
    FOR_BLAST_GAME_PUSH, /* one that is given by the game's push */
    FOR_NO_HIT,          /* a recording leaves the whole column out */
};

extern const nkb_column nkb_hit_columns[HIT_COLUMN_COUNT];

bool nkb_hit_has_column(const nkb_hit *hit, const nkb_column *column);

/* The hit's member for a column. For a column with none, these give 0 and do nothing. `value` must be in the column's
 * range. */
double nkb_hit_input(const nkb_hit *hit, const nkb_column *column);
void nkb_set_hit_input(nkb_hit *hit, const nkb_column *column, double value);

/* `columns` is nkb_hit_columns, or a copy in which some roles differ. It must outlast the table. */
void nkb_open_hits(nkb_table *table, nkb_source source, const nkb_column *columns, nkb_buffer *messages);

/* Reads the next row. Without a seed column, `row` is the random seed, so that a replay repeats. */
bool nkb_next_hit(nkb_table *table, size_t row, nkb_hit *hit);

void nkb_add_hit_header(nkb_buffer *out);
void nkb_add_hit_row(nkb_buffer *out, const char *scenario, const nkb_hit *hit, double victim_y, nkb_vector result);

#endif
