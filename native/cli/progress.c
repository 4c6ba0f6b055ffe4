#include "progress.h"

#include <stdio.h>
#include <unistd.h>

static void show(size_t done, size_t total) {
    if (done < total) {
        (void)fprintf(stderr, "\rWorking: %zu%%", 100 * done / total);
    } else {
        (void)fputs("\r             \r", stderr);
    }
}

nkb_progress *cli_progress(void) {
    return isatty(STDERR_FILENO) ? show : NULL;
}
