#include <stdlib.h>
#include <string.h>

#include "csv_commands.h"
#include "hit_columns.h"
#include "recording.h"

#define STANDING_VY (-0.0784000015258789)

enum {
    MAX_HITS = 100000, /* as many as /kb record writes */
    ROUNDING_PASSES = 2,
};

/* Too large for the stack. */
typedef struct fit_job {
    nkb_column columns[HIT_COLUMN_COUNT];
    nkb_table table;
    nkb_recording recording;
    nkb_fit_result result, rounded;
} fit_job;

static bool has_vector(const nkb_table *table, size_t first) {
    const nkb_cell *cells = &table->cells[first];
    return !nkb_cell_is_empty(cells[0]) && !nkb_cell_is_empty(cells[1]) && !nkb_cell_is_empty(cells[2]);
}

static double result_step_of(const nkb_table *table) {
    const nkb_cell *results = &table->cells[HIT_RESULT_VX];
    const double values[] = {results[0].value, results[1].value, results[2].value};
    return has_vector(table, HIT_PACKET_X) ? 0 : nkb_rounding_step(values, 3);
}

static bool read_packet(const nkb_table *table, nkb_packet *packet) {
    const nkb_cell *cells = table->cells;
    if (has_vector(table, HIT_PACKET_X)) {
        *packet = (nkb_packet){(int16_t)cells[HIT_PACKET_X].value, (int16_t)cells[HIT_PACKET_Y].value,
                               (int16_t)cells[HIT_PACKET_Z].value};
        return true;
    }
    /* Three decimals put a speed on the edge between two packets. Always taking the larger would bias the fit. */
    double side = result_step_of(table) == 0.001 && table->line % 2 ? 1 - 1e-9 : 1;
    *packet = nkb_packet_of(
        (nkb_vector){cells[HIT_RESULT_VX].value * side, cells[HIT_RESULT_VY].value, cells[HIT_RESULT_VZ].value * side});
    return has_vector(table, HIT_RESULT_VX);
}

/* A capture of packets cannot see the server's velocity. On the ground it is mostly that of a victim who stands. */
static void guess_velocity(nkb_observation *observation) {
    observation->is_velocity_guessed = true;
    observation->hit.victim_velocity = (nkb_vector){0, STANDING_VY, 0};
}

static size_t use_of(const nkb_table *table, nkb_observation *observation) {
    observation->is_velocity_guessed = false;
    if (!has_vector(table, HIT_VICTIM_VX)) {
        guess_velocity(observation);
    }
    if (!read_packet(table, &observation->packet)) {
        return SKIPPED_NO_PACKET;
    }
    return observation->is_velocity_guessed && observation->hit.victim_airborne ? SKIPPED_NO_VELOCITY
                                                                                : nkb_fit_use_of(&observation->hit);
}

static nkb_status read_recording(nkb_source source, fit_job *job, nkb_buffer *messages) {
    nkb_recording *recording = &job->recording;
    nkb_column *columns = memcpy(job->columns, nkb_hit_columns, sizeof job->columns);
    columns[HIT_VICTIM_VX].role = columns[HIT_VICTIM_VY].role = columns[HIT_VICTIM_VZ].role = NKB_OPTIONAL;
    nkb_table *table = &job->table;
    nkb_open_hits(table, source, columns, messages);
    nkb_buffer hits = {0};
    nkb_observation observation = {0};
    for (size_t row = 0; !hits.failed && nkb_next_hit(table, row, &observation.hit); row++) {
        size_t use = use_of(table, &observation);
        observation.line = table->line;
        if (row == MAX_HITS) {
            nkb_table_refuse(table, "The file has too many hits. The limit is %d hits. Use only a part of the file.",
                             MAX_HITS);
        } else if (use == NKB_FIT_USABLE) {
            double step = result_step_of(table);
            recording->result_step = hits.length == 0 || step < recording->result_step ? step : recording->result_step;
            recording->guessed += observation.is_velocity_guessed;
            nkb_buffer_append(&hits, (const char *)&observation, sizeof observation);
        } else {
            recording->skipped[use]++;
        }
    }
    recording->hits = (void *)hits.data;
    recording->count = hits.length / sizeof observation;
    nkb_status status = nkb_table_close(table);
    return hits.failed ? NKB_NO_MEMORY : status;
}

static size_t count_matches(const nkb_recording *recording, const nkb_settings *settings) {
    nkb_profile profile;
    size_t matches = 0;
    bool compiles = nkb_profile_compile(settings, &profile) == NKB_OK;
    for (size_t row = 0; compiles && row < recording->count; row++) {
        nkb_pair error = nkb_fit_error(&profile, &recording->hits[row]);
        matches += error.horizontal <= 1 && error.vertical <= 1;
    }
    return matches;
}

/* Round numbers may be exact, as in a staged test, so they count as rounded only if that explains more hits. How far
 * rounding moves a hit depends on the profile, so each answer sets the allowance for the next. */
static nkb_status solve(fit_job *job) {
    nkb_recording *recording = &job->recording;
    nkb_fit_result *result = &job->result;
    nkb_allow_for_rounding(recording, NULL);
    nkb_status status = nkb_fit_solve(recording->hits, recording->count, result);
    size_t exact_matches = status == NKB_OK ? count_matches(recording, &result->settings) : recording->count;
    if (exact_matches == recording->count) {
        return status;
    }
    job->rounded = *result;
    for (int pass = 0; pass < ROUNDING_PASSES && status == NKB_OK; pass++) {
        nkb_allow_for_rounding(recording, &job->rounded.settings);
        if (!recording->rounded) {
            break;
        }
        status = nkb_fit_solve(recording->hits, recording->count, &job->rounded);
    }
    if (status == NKB_OK && recording->rounded && count_matches(recording, &job->rounded.settings) > exact_matches) {
        *result = job->rounded;
    } else {
        nkb_allow_for_rounding(recording, NULL);
    }
    return status;
}

/* Gravity keeps a real victim's velocity from being zero in every hit, so such a file has only filled the columns. */
static nkb_status fit_without_zero_velocity(fit_job *job) {
    nkb_recording *recording = &job->recording;
    size_t grounded = 0;
    for (size_t row = 0; row < recording->count; row++) {
        const nkb_hit *hit = &recording->hits[row].hit;
        if (hit->victim_velocity.x != 0 || hit->victim_velocity.y != 0 || hit->victim_velocity.z != 0) {
            return NKB_OK;
        }
        grounded += !hit->victim_airborne;
    }
    if (grounded < NKB_FEWEST_FIT_HITS) {
        return NKB_OK;
    }
    for (size_t row = 0; row < recording->count; row++) {
        if (!recording->hits[row].hit.victim_airborne) {
            recording->hits[recording->guessed] = recording->hits[row];
            guess_velocity(&recording->hits[recording->guessed++]);
        }
    }
    recording->skipped[SKIPPED_NO_VELOCITY] += recording->count - grounded;
    recording->count = grounded;
    return solve(job);
}

/* A server may apply drag to a projectile's push, or turn it, before sending it. Its melee hits can still fit. */
static nkb_status fit_melee_alone(fit_job *job) {
    nkb_recording *recording = &job->recording;
    size_t melee = 0;
    size_t guessed = 0;
    for (size_t row = 0; row < recording->count; row++) {
        nkb_observation observation = recording->hits[row];
        if (observation.hit.attack == NKB_PLAYER_MELEE) {
            recording->hits[row] = recording->hits[melee];
            recording->hits[melee++] = observation;
            guessed += observation.is_velocity_guessed;
        }
    }
    if (melee == recording->count || melee < NKB_FEWEST_FIT_HITS) {
        return NKB_OK;
    }
    recording->skipped[SKIPPED_PROJECTILE] = recording->count - melee;
    recording->count = melee;
    recording->guessed = guessed;
    return solve(job);
}

static nkb_status fit_recording(fit_job *job, nkb_settings *fitted, nkb_buffer *findings, nkb_buffer *messages) {
    const nkb_recording *recording = &job->recording;
    const nkb_fit_result *result = &job->result;
    if (recording->count < NKB_FEWEST_FIT_HITS) {
        nkb_explain_too_few(recording, messages);
        return NKB_INVALID;
    }
    nkb_status status = solve(job);
    if (status == NKB_OK && !result->fits) {
        status = fit_without_zero_velocity(job);
    }
    if (status == NKB_OK && !result->fits) {
        status = fit_melee_alone(job);
    }
    if (status != NKB_OK) {
        return status;
    }
    if (!result->fits) {
        nkb_explain_no_fit(recording, result, messages);
        return NKB_INVALID;
    }
    *fitted = result->settings;
    nkb_add_findings(recording, result, findings);
    return findings->failed ? NKB_NO_MEMORY : NKB_OK;
}

nkb_status nkb_fit(nkb_source source, nkb_settings *fitted, nkb_buffer *findings, nkb_buffer *messages) {
    fit_job *job = calloc(1, sizeof *job);
    nkb_status status = NKB_NO_MEMORY;
    if (job) {
        job->recording.name = source.name;
        status = read_recording(source, job, messages);
        status = status == NKB_OK ? fit_recording(job, fitted, findings, messages) : status;
        free(job->recording.hits);
        free(job);
    }
    if (status == NKB_NO_MEMORY) {
        nkb_buffer_print(messages, "%s: There is not enough memory to fit this file.\n", source.name);
    }
    return status;
}
