#include "query.h"
#include "suite.h"

static nkb_outcome answer(nkb_request *request) {
    bench_run_suite(nkb_value(request, "json") ? BENCH_JSON : BENCH_TABLE, &request->out);
    return NKB_DONE;
}

const nkb_query cli_bench_query = {
    .name = "bench",
    .operands = "",
    .summary = "Measure NativeKB's speed on one core of this computer.",
    .options = {NKB_JSON_OPTION},
    .answer = answer,
};
