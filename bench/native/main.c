#include <stdio.h>
#include <string.h>

#include "suite.h"

int main(int argc, char **argv) {
    bool as_json = argc == 2 && strcmp(argv[1], "--json") == 0;
    if (argc > 1 && !as_json) {
        bool wants_help = strcmp(argv[1], "--help") == 0;
        (void)fputs("Usage: nkb-bench [--json]\nTimes the engine on one core. scripts/bench adds the baselines.\n",
                    wants_help ? stdout : stderr);
        return wants_help ? 0 : 2;
    }
    nkb_buffer out = {0};
    bench_run_suite(as_json ? BENCH_JSON : BENCH_TABLE, &out);
    if (out.failed) {
        (void)fputs("nkb-bench: out of memory\n", stderr);
    }
    bool is_printed = !out.failed && fputs(nkb_buffer_text(&out), stdout) >= 0;
    nkb_buffer_free(&out);
    return is_printed ? 0 : 1;
}
