#include <math.h>

#include "csv_commands.h"
#include "hit_columns.h"
#include "number.h"

/* Reads the next row, and fills in `computed` from HIT_RESULT_VX on. */
static bool compute_row(const nkb_profile *profile, nkb_table *table, size_t row, double computed[HIT_COLUMN_COUNT]) {
    nkb_hit hit;
    nkb_hit_result result;
    if (!nkb_next_hit(table, row, &hit)) {
        return false;
    }
    if (!nkb_profile_covers_hit(profile, &hit)) {
        nkb_table_refuse(
            table, "With this profile, this kind of hit (%s%s) uses the server's own knockback, so it has no result.",
            nkb_attack_name(hit.attack), hit.victim_is_mob ? " on a mob" : "");
        return false;
    }
    if (nkb_hit_compute(profile, &hit, &result) != NKB_OK) {
        nkb_table_refuse(table, "These numbers are too large to calculate a velocity.");
        return false;
    }
    computed[HIT_RESULT_VX] = result.velocity.x;
    computed[HIT_RESULT_VY] = result.velocity.y;
    computed[HIT_RESULT_VZ] = result.velocity.z;
    computed[HIT_PACKET_X] = result.packet.x;
    computed[HIT_PACKET_Y] = result.packet.y;
    computed[HIT_PACKET_Z] = result.packet.z;
    return true;
}

nkb_status nkb_replay(const nkb_profile *profile, nkb_source source, nkb_sink sink, nkb_buffer *messages) {
    nkb_table table;
    nkb_open_hits(&table, source, nkb_hit_columns, messages);
    nkb_table_write_header(&table, sink);
    double computed[HIT_COLUMN_COUNT];
    for (size_t row = 0; compute_row(profile, &table, row, computed); row++) {
        for (size_t column = HIT_RESULT_VX; column < HIT_COLUMN_COUNT; column++) {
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
    bool is_packet = column >= HIT_PACKET_X;
    if (recorded == computed && (is_packet || !signbit(recorded) == !signbit(computed))) {
        return SAME_BITS;
    }
    return profile->algorithm == NKB_MMC && fabs(recorded - computed) <= (is_packet ? 1 : 1e-12) ? CLOSE_ENOUGH
                                                                                                 : DIFFERENT;
}

static agreement compare_row(const nkb_profile *profile, nkb_table *table, const double *computed, bool explains) {
    agreement worst = SAME_BITS;
    size_t compared = 0;
    for (size_t column = HIT_RESULT_VX; column < HIT_COLUMN_COUNT; column++) {
        nkb_cell cell = table->cells[column];
        if (nkb_cell_is_empty(cell)) {
            continue;
        }
        agreement found = compare_cell(profile, column, cell.value, computed[column]);
        if (found == DIFFERENT && worst != DIFFERENT && explains) {
            nkb_buffer_print(table->messages, "%s:%zu: '%s' is %s, but the profile gives %s.\n", table->csv.source.name,
                             table->line, nkb_hit_columns[column].name, nkb_number(cell.value).text,
                             nkb_number(computed[column]).text);
        }
        worst = found > worst ? found : worst;
        compared++;
    }
    if (compared == 0) {
        nkb_table_refuse(table, "There is nothing to verify, because this row has no result_* or packet_* value.");
    }
    return worst;
}

nkb_status nkb_replay_verify(const nkb_profile *profile, nkb_source source, nkb_buffer *out, nkb_buffer *messages) {
    const size_t max_explained = 20;
    nkb_table table;
    nkb_open_hits(&table, source, nkb_hit_columns, messages);
    size_t rows = 0;
    size_t tally[AGREEMENT_COUNT] = {0};
    double computed[HIT_COLUMN_COUNT];
    for (; compute_row(profile, &table, rows, computed); rows++) {
        tally[compare_row(profile, &table, computed, tally[DIFFERENT] < max_explained)]++;
    }
    if (rows == 0 && table.status == NKB_OK) {
        nkb_table_refuse(&table, "There is nothing to verify, because the file has no rows.");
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
