#include "fit.h"

#include <stdlib.h>

#include "fit_findings.h"
#include "hit_columns.h"

enum {
    MOST_HITS = 100000 /* as many as /kb record writes */
};

static bool has_vector(const nkb_table *table, size_t first) {
    const nkb_cell *cells = &table->cells[first];
    return !nkb_cell_is_empty(cells[0]) && !nkb_cell_is_empty(cells[1]) && !nkb_cell_is_empty(cells[2]);
}

static bool read_packet(const nkb_table *table, nkb_packet *packet) {
    const nkb_cell *cells = table->cells;
    if (has_vector(table, HIT_PACKET_X)) {
        *packet = (nkb_packet){(int16_t)cells[HIT_PACKET_X].value, (int16_t)cells[HIT_PACKET_Y].value,
                               (int16_t)cells[HIT_PACKET_Z].value};
        return true;
    }
    *packet =
        nkb_packet_of((nkb_vector){cells[HIT_RESULT_VX].value, cells[HIT_RESULT_VY].value, cells[HIT_RESULT_VZ].value});
    return has_vector(table, HIT_RESULT_VX);
}

static nkb_status read_recording(nkb_source source, nkb_recording *recording, nkb_buffer *messages) {
    nkb_table table;
    nkb_open_hits(&table, source, messages);
    nkb_buffer hits = {0};
    nkb_observation seen = {0};
    for (size_t row = 0; !hits.failed && nkb_next_hit(&table, row, &seen.hit); row++) {
        size_t use = read_packet(&table, &seen.packet) ? nkb_fit_use_of(&seen.hit) : SKIPPED_NO_PACKET;
        seen.line = table.line;
        if (row == MOST_HITS) {
            nkb_table_refuse(&table, "the limit is %d hits; fit a part of the file", MOST_HITS);
        } else if (use == NKB_FIT_USABLE) {
            nkb_buffer_append(&hits, (const char *)&seen, sizeof seen);
        } else {
            recording->skipped[use]++;
        }
    }
    recording->hits = (void *)hits.data;
    recording->count = hits.length / sizeof seen;
    nkb_status status = nkb_table_close(&table);
    return hits.failed ? NKB_NO_MEMORY : status;
}

/* A server may step or steer a projectile's push before it sends it, which need not spoil the fit of its melee. */
static nkb_status fit_melee_alone(nkb_recording *recording, nkb_fit_result *result) {
    size_t melee = 0;
    for (size_t row = 0; row < recording->count; row++) {
        nkb_observation seen = recording->hits[row];
        if (seen.hit.attack == NKB_PLAYER_MELEE) {
            recording->hits[row] = recording->hits[melee];
            recording->hits[melee++] = seen;
        }
    }
    if (melee == recording->count || melee < NKB_FEWEST_FIT_HITS) {
        return NKB_OK;
    }
    recording->skipped[SKIPPED_PROJECTILE] = recording->count - melee;
    recording->count = melee;
    return nkb_fit_solve(recording->hits, melee, result);
}

static nkb_status fit_recording(nkb_recording *recording, nkb_settings *fitted, nkb_buffer *findings,
                                nkb_buffer *messages) {
    if (recording->count < NKB_FEWEST_FIT_HITS) {
        nkb_explain_too_few(recording, messages);
        return NKB_INVALID;
    }
    nkb_fit_result result;
    nkb_status status = nkb_fit_solve(recording->hits, recording->count, &result);
    if (status == NKB_OK && !result.fits) {
        status = fit_melee_alone(recording, &result);
    }
    if (status != NKB_OK) {
        return status;
    }
    if (!result.fits) {
        nkb_explain_no_fit(recording, &result, messages);
        return NKB_INVALID;
    }
    *fitted = result.settings;
    nkb_add_findings(recording, &result, findings);
    return findings->failed ? NKB_NO_MEMORY : NKB_OK;
}

nkb_status nkb_fit(nkb_source source, nkb_settings *fitted, nkb_buffer *findings, nkb_buffer *messages) {
    nkb_recording recording = {.name = source.name};
    nkb_status status = read_recording(source, &recording, messages);
    if (status == NKB_OK) {
        status = fit_recording(&recording, fitted, findings, messages);
    }
    if (status == NKB_NO_MEMORY) {
        nkb_buffer_print(messages, "%s: there is not enough memory to fit it\n", source.name);
    }
    free(recording.hits);
    return status;
}
