#include <stdio.h>
#include <string.h>

#include "columns.h"
#include "harness.h"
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

int main(int argc, char **argv) {
    bool as_json = argc == 2 && strcmp(argv[1], "--json") == 0;
    if (argc > 1 && !as_json) {
        bool wants_help = strcmp(argv[1], "--help") == 0;
        (void)fputs("Usage: nkb-bench [--json]\nTimes the engine on one core. scripts/bench adds the baselines.\n",
                    wants_help ? stdout : stderr);
        return wants_help ? 0 : 2;
    }
    bench_suite suite = {0};
    bench_add_hits(&suite);
    bench_add_moves(&suite);
    if (!bench_add_lookups(&suite)) {
        (void)fputs("nkb-bench: out of memory\n", stderr);
        return 1;
    }
    bench_result results[BENCH_MOST_CASES];
    bench_measure(&suite, results);
    bench_free_lookups();

    nkb_buffer out = {0};
    (as_json ? add_json : add_table)(&out, &suite, results);
    bool is_printed = !out.failed && fputs(nkb_buffer_text(&out), stdout) >= 0;
    nkb_buffer_free(&out);
    return is_printed ? 0 : 1;
}
