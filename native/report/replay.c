#include "replay.h"

#include <float.h>
#include <math.h>

#include "nkb/hit.h"
#include "number.h"
#include "table.h"

enum {
    SCENARIO,
    ATTACKER_X,
    ATTACKER_Y,
    ATTACKER_Z,
    YAW,
    SPRINTING,
    LEVEL,
    VICTIM_X,
    VICTIM_Y,
    VICTIM_Z,
    ON_GROUND,
    VICTIM_VX,
    VICTIM_VY,
    VICTIM_VZ,
    RESISTANCE,
    RESULT_VX,
    RESULT_VY,
    RESULT_VZ,
    PACKET_X,
    PACKET_Y,
    PACKET_Z,
    COLUMN_COUNT,
};

static const nkb_column columns[COLUMN_COUNT] = {
    [SCENARIO] = {"scenario", NKB_TEXT_CELL, NKB_OPTIONAL},
    [ATTACKER_X] = {"attacker_x", NKB_NUMBER_CELL, NKB_REQUIRED},
    [ATTACKER_Y] = {"attacker_y", NKB_NUMBER_CELL, NKB_OPTIONAL},
    [ATTACKER_Z] = {"attacker_z", NKB_NUMBER_CELL, NKB_REQUIRED},
    [YAW] = {"attacker_yaw", NKB_NUMBER_CELL, NKB_REQUIRED, -FLT_MAX, FLT_MAX},
    [SPRINTING] = {"attacker_sprinting", NKB_FLAG_CELL, NKB_REQUIRED},
    [LEVEL] = {"knockback_level", NKB_WHOLE_CELL, NKB_REQUIRED, 0, INT32_MAX},
    [VICTIM_X] = {"victim_x", NKB_NUMBER_CELL, NKB_REQUIRED},
    [VICTIM_Y] = {"victim_y", NKB_NUMBER_CELL, NKB_OPTIONAL},
    [VICTIM_Z] = {"victim_z", NKB_NUMBER_CELL, NKB_REQUIRED},
    [ON_GROUND] = {"victim_on_ground", NKB_FLAG_CELL, NKB_OPTIONAL},
    [VICTIM_VX] = {"victim_vx", NKB_NUMBER_CELL, NKB_REQUIRED},
    [VICTIM_VY] = {"victim_vy", NKB_NUMBER_CELL, NKB_REQUIRED},
    [VICTIM_VZ] = {"victim_vz", NKB_NUMBER_CELL, NKB_REQUIRED},
    [RESISTANCE] = {"victim_resistance", NKB_NUMBER_CELL, NKB_OPTIONAL, 0, 1},
    [RESULT_VX] = {"result_vx", NKB_NUMBER_CELL, NKB_COMPUTED},
    [RESULT_VY] = {"result_vy", NKB_NUMBER_CELL, NKB_COMPUTED},
    [RESULT_VZ] = {"result_vz", NKB_NUMBER_CELL, NKB_COMPUTED},
    [PACKET_X] = {"packet_x", NKB_WHOLE_CELL, NKB_COMPUTED, INT16_MIN, INT16_MAX},
    [PACKET_Y] = {"packet_y", NKB_WHOLE_CELL, NKB_COMPUTED, INT16_MIN, INT16_MAX},
    [PACKET_Z] = {"packet_z", NKB_WHOLE_CELL, NKB_COMPUTED, INT16_MIN, INT16_MAX},
};

/* Fills in `computed` from RESULT_VX on. The row's number seeds its chances, so a replay repeats. */
static bool compute_row(const nkb_profile *profile, nkb_table *table, size_t row, double computed[COLUMN_COUNT]) {
    const nkb_cell *cells = table->cells;
    nkb_hit hit = {
        .attacker_x = cells[ATTACKER_X].value,
        .attacker_z = cells[ATTACKER_Z].value,
        .victim_x = cells[VICTIM_X].value,
        .victim_z = cells[VICTIM_Z].value,
        .victim_velocity = {cells[VICTIM_VX].value, cells[VICTIM_VY].value, cells[VICTIM_VZ].value},
        .resistance = cells[RESISTANCE].value,
        .seed = row,
        .attacker_yaw = (float)cells[YAW].value,
        .knockback_level = (int32_t)cells[LEVEL].value,
        .sprinting = cells[SPRINTING].value != 0,
    };
    nkb_hit_result result;
    if (nkb_hit_compute(profile, &hit, &result) != NKB_OK) {
        nkb_table_refuse(table, "these numbers are too large to give a finite velocity");
        return false;
    }
    computed[RESULT_VX] = result.velocity.x;
    computed[RESULT_VY] = result.velocity.y;
    computed[RESULT_VZ] = result.velocity.z;
    computed[PACKET_X] = result.packet.x;
    computed[PACKET_Y] = result.packet.y;
    computed[PACKET_Z] = result.packet.z;
    return true;
}

nkb_status nkb_replay(const nkb_profile *profile, nkb_source source, nkb_sink sink, nkb_buffer *messages) {
    nkb_table table;
    nkb_table_open(&table, source, columns, COLUMN_COUNT, messages);
    nkb_table_write_header(&table, sink);
    double computed[COLUMN_COUNT];
    for (size_t row = 0; nkb_table_next(&table) && compute_row(profile, &table, row, computed); row++) {
        for (size_t column = RESULT_VX; column < COLUMN_COUNT; column++) {
            table.cells[column] = nkb_computed(computed[column]);
        }
        nkb_table_write_row(&table, sink);
    }
    return nkb_table_close(&table);
}

typedef enum agreement {
    SAME_BITS,
    CLOSE_ENOUGH,
    DIFFERENT,
    AGREEMENT_COUNT,
} agreement;

/* MMC's sine and cosine may differ in the last place from those of whatever wrote the file. */
static agreement compare_cell(const nkb_profile *profile, size_t column, double recorded, double computed) {
    bool is_packet = column >= PACKET_X;
    if (recorded == computed && (is_packet || !signbit(recorded) == !signbit(computed))) {
        return SAME_BITS;
    }
    return profile->algorithm == NKB_MMC && fabs(recorded - computed) <= (is_packet ? 1 : 1e-12) ? CLOSE_ENOUGH
                                                                                                 : DIFFERENT;
}

static agreement compare_row(const nkb_profile *profile, nkb_table *table, const double *computed, bool explains) {
    agreement worst = SAME_BITS;
    size_t compared = 0;
    for (size_t column = RESULT_VX; column < COLUMN_COUNT; column++) {
        nkb_cell cell = table->cells[column];
        if (nkb_cell_is_empty(cell)) {
            continue;
        }
        agreement found = compare_cell(profile, column, cell.value, computed[column]);
        if (found == DIFFERENT && worst != DIFFERENT && explains) {
            nkb_buffer_print(table->messages, "%s:%zu: '%s' is %s, but the profile gives %s\n", table->csv.source.name,
                             table->line, columns[column].name, nkb_number(cell.value).text,
                             nkb_number(computed[column]).text);
        }
        worst = found > worst ? found : worst;
        compared++;
    }
    if (compared == 0) {
        nkb_table_refuse(table, "nothing to verify: this row has no result_* or packet_* value");
    }
    return worst;
}

nkb_status nkb_replay_verify(const nkb_profile *profile, nkb_source source, nkb_buffer *out, nkb_buffer *messages) {
    const size_t most_explained = 20;
    nkb_table table;
    nkb_table_open(&table, source, columns, COLUMN_COUNT, messages);
    size_t rows = 0;
    size_t tally[AGREEMENT_COUNT] = {0};
    double computed[COLUMN_COUNT];
    for (; nkb_table_next(&table) && compute_row(profile, &table, rows, computed); rows++) {
        tally[compare_row(profile, &table, computed, tally[DIFFERENT] < most_explained)]++;
    }
    if (rows == 0 && table.status == NKB_OK) {
        nkb_table_refuse(&table, "nothing to verify: there are no rows");
    }
    if (nkb_table_close(&table) != NKB_OK) {
        return table.status;
    }
    nkb_buffer_print(out, "%zu of %zu hits match", rows - tally[DIFFERENT], rows);
    if (tally[CLOSE_ENOUGH] > 0) {
        nkb_buffer_print(out, ": %zu bit for bit, and %zu within 1e-12 and one packet unit\n", tally[SAME_BITS],
                         tally[CLOSE_ENOUGH]);
    } else {
        nkb_buffer_add(out, " bit for bit\n");
    }
    return tally[DIFFERENT] == 0 ? NKB_OK : NKB_INVALID;
}
