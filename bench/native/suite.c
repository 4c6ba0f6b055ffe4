#include "suite.h"

#include "cases.h"
#include "columns.h"
#include "json.h"
#include "nkb/path.h"
#include "number.h"

static void add_json(nkb_buffer *out, const bench_suite *suite, const bench_result *results) {
    nkb_json_begin_object(out, NULL);
    nkb_json_text(out, "vector_path", nkb_fastest_path_name());
    nkb_json_begin_object(out, "results");
    for (size_t i = 0; i < suite->count; i++) {
        nkb_json_begin_object(out, suite->cases[i].name);
        nkb_json_number(out, "median_ns", results[i].median_ns);
        nkb_json_number(out, "spread", results[i].spread);
        nkb_json_end_object(out);
    }
    nkb_json_end_object(out);
    nkb_json_end_object(out);
    nkb_buffer_add(out, "\n");
}

static void add_table(nkb_buffer *out, const bench_suite *suite, const bench_result *results) {
    nkb_buffer rows = {0};
    nkb_buffer_print(&rows, "Vector path: %s\ncase\tmedian ns\tspread\n", nkb_fastest_path_name());
    for (size_t i = 0; i < suite->count; i++) {
        nkb_buffer_print(&rows, "%s\t%s\t%s%%\n", suite->cases[i].name, nkb_fixed(results[i].median_ns, 2).text,
                         nkb_fixed(100 * results[i].spread, 1).text);
    }
    nkb_add_columns(out, &rows);
}

void bench_run_suite(bench_format format, nkb_buffer *out) {
    bench_suite suite = {0};
    bench_result *results = bench_allocate(&suite, BENCH_MAX_CASES * sizeof *results);
    if (results && bench_add_hits(&suite) && bench_add_moves(&suite) && bench_add_lookups(&suite)) {
        bench_measure(&suite, results);
        (format == BENCH_JSON ? add_json : add_table)(out, &suite, results);
    } else {
        out->failed = true;
    }
    bench_free(&suite);
}
