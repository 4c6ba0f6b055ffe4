#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "support.h"

static Suite *suite;

/* One test case for each file: CK_RUN_CASE=hit_test.c runs just that one. */
void register_test(const char *file, const TTest *test, int rows) {
    static const char *current_file;
    static TCase *current;
    if (!suite) {
        suite = suite_create("native");
    }
    if (!current_file || strcmp(file, current_file) != 0) {
        current_file = file;
        current = tcase_create(strrchr(file, '/') + 1);
        tcase_set_timeout(current, 300);
        tcase_add_checked_fixture(current, NULL, free_test_memory);
        suite_add_tcase(suite, current);
    }
    tcase_add_loop_test(current, test, 0, rows);
}

int main(void) {
    /* A JVM sets the locale, so every test runs under one with a decimal comma. */
    if (!setlocale(LC_ALL, "") || strcmp(localeconv()->decimal_point, ",") != 0) {
        (void)fputs("Run this through ctest, which sets a locale with a decimal comma.\n", stderr);
        return 1;
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? 0 : 1;
}
