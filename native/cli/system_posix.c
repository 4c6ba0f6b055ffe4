#include "system.h"

#ifndef _WIN32

#include <dirent.h>
#include <locale.h>
#include <string.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

static locale_t plain_locale;

/* A JVM adopts the user's locale, which would translate strerror. */
void cli_system_enter(void) {
    plain_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (plain_locale) {
        uselocale(plain_locale);
    }
}

void cli_system_leave(void) {
    if (plain_locale) {
        uselocale(LC_GLOBAL_LOCALE); // NOLINT(performance-no-int-to-ptr)
        freelocale(plain_locale);
    }
}

FILE *cli_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool cli_list_folder(const char *path, nkb_buffer *names) {
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        nkb_buffer_append(names, entry->d_name, strlen(entry->d_name) + 1);
    }
    (void)closedir(folder);
    return true;
}

void cli_add_process_words(nkb_buffer *words) {
    FILE *file = fopen("/proc/self/cmdline", "rb");
    if (!file) {
        return;
    }
    char chunk[1024];
    for (size_t length = 0; (length = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        nkb_buffer_append(words, chunk, length);
    }
    (void)fclose(file);
}

#endif
