#include "config_report.h"
#include "csv_commands.h"
#include "files.h"
#include "program.h"
#include "query.h"
#include "scene_options.h"
#include "suite.h"

static nkb_outcome answer_check(nkb_request *request) {
    nkb_config *config = cli_load_config(request->operands[0], &request->messages);
    if (!config) {
        return NKB_BAD_INPUT;
    }
    nkb_buffer_print(&request->out, "%s is valid: ", nkb_config_file_name(config));
    nkb_report_summary(config, &request->out);
    nkb_config_free(config);
    return NKB_DONE;
}

static const nkb_query check_query = {
    .name = "check",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Check a knockback.yml for errors.",
    .answer = answer_check,
};

static nkb_status fit(void *fitted, nkb_source source, nkb_sink unused, nkb_buffer *messages) {
    (void)unused;
    return nkb_fit(source, fitted, messages, messages);
}

static nkb_outcome answer_fit(nkb_request *request) {
    nkb_settings fitted;
    return cli_filter_file(request->operands[0], fit, &fitted, &request->messages)
               ? nkb_propose(request, "fitted", "Fitted to recorded hits", &fitted, NULL)
               : NKB_BAD_INPUT;
}

const nkb_query cli_fit_query = {
    .name = "fit",
    .operands = "HITS.csv",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Find the profile that matches recorded hits, and print it as a knockback.yml.",
    .options = {NKB_NAME_OPTION("fitted")},
    .answer = answer_fit,
};

typedef struct replay_job {
    const nkb_profile *profile;
    nkb_buffer *verdict; /* NULL unless verifying */
} replay_job;

static nkb_status replay(void *context, nkb_source source, nkb_sink sink, nkb_buffer *messages) {
    const replay_job *task = context;
    return task->verdict ? nkb_replay_verify(task->profile, source, task->verdict, messages)
                         : nkb_replay(task->profile, source, sink, messages);
}

static nkb_outcome answer_replay(nkb_request *request) {
    const nkb_named_profile *profile = nkb_request_computed_profile(request, nkb_value(request, "profile"));
    if (!profile) {
        return NKB_BAD_INPUT;
    }
    replay_job task = {&profile->compiled, nkb_value(request, "verify") ? &request->out : NULL};
    return cli_filter_file(request->operands[0], replay, &task, &request->messages) ? NKB_DONE : NKB_BAD_INPUT;
}

static const nkb_query replay_query = {
    .name = "replay",
    .operands = "HITS.csv",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Calculate the result_* and packet_* columns for a CSV file of hits.",
    .options = {NKB_PROFILE_OPTION,
                {"verify", NULL, "check the results that are in the file instead of printing new ones"},
                NKB_CONFIG_OPTION},
    .answer = answer_replay,
};

static nkb_status simulate(void *context, nkb_source source, nkb_sink sink, nkb_buffer *messages) {
    const nkb_conditions *conditions = context;
    return nkb_simulate(conditions->threshold, source, sink, messages);
}

static nkb_outcome answer_simulate(nkb_request *request) {
    nkb_conditions conditions;
    if (!nkb_read_condition_options(request, &conditions)) {
        return NKB_USAGE_ERROR;
    }
    return cli_filter_file(request->operands[0], simulate, &conditions, &request->messages) ? NKB_DONE : NKB_BAD_INPUT;
}

static const nkb_query simulate_query = {
    .name = "simulate",
    .operands = "TICKS.csv",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Calculate a player's movement, tick by tick, from a CSV file of key presses.",
    .options = {NKB_THRESHOLD_OPTION},
    .answer = answer_simulate,
};

static nkb_outcome answer_bench(nkb_request *request) {
    bench_run_suite(nkb_value(request, "json") ? BENCH_JSON : BENCH_TABLE, &request->out);
    return NKB_DONE;
}

static const nkb_query bench_query = {
    .name = "bench",
    .summary = "Measure NativeKB's speed on one core of this computer.",
    .options = {NKB_JSON_OPTION},
    .answer = answer_bench,
};

const nkb_query *const cli_commands[] = {
    &check_query,       &nkb_show_query,
    &nkb_which_query,   &nkb_hit_query,
    &nkb_compare_query, &nkb_cps_query,
    &nkb_motion_query,  &nkb_tune_query,
    &cli_import_query,  &cli_fit_query,
    &replay_query,      &simulate_query,
    &bench_query,       NULL,
};
