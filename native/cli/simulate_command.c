#include "files.h"
#include "query.h"
#include "scene_options.h"
#include "simulate.h"

static nkb_status filter(void *context, nkb_source source, nkb_sink sink, nkb_buffer *messages) {
    const nkb_conditions *conditions = context;
    return nkb_simulate(conditions->threshold, source, sink, messages);
}

static nkb_outcome answer(nkb_request *request) {
    nkb_conditions conditions;
    if (!nkb_read_condition_options(request, &conditions)) {
        return NKB_USAGE_ERROR;
    }
    return cli_filter_file(request->operands[0], filter, &conditions, &request->messages) ? NKB_DONE : NKB_BAD_INPUT;
}

const nkb_query cli_simulate_query = {
    .name = "simulate",
    .operands = "TICKS.csv",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Calculate a player's movement, tick by tick, from a CSV file of key presses.",
    .options = {NKB_THRESHOLD_OPTION},
    .answer = answer,
};
