#include "query.h"
#include "suite.h"

static nkb_outcome answer(nkb_request *request) {
    bench_run_suite(nkb_value(request, "json") ? BENCH_JSON : BENCH_TABLE, &request->out);
    return NKB_DONE;
}

const nkb_query cli_bench_query = {
    .name = "bench",
    .operands = "",
    .summary = "Time the engine on one core of this machine.",
    .options = {NKB_JSON_OPTION},
    .answer = answer,
};
