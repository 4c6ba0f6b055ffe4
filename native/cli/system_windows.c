#include "system.h"

#ifdef _WIN32

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#include <shellapi.h>

static UINT console_code_page;

/* Text mode would change line ends, and stop reading at a Ctrl-Z inside UTF-16. */
void cli_system_enter(void) {
    (void)_setmode(_fileno(stdin), _O_BINARY);
    (void)_setmode(_fileno(stdout), _O_BINARY);
    (void)_setmode(_fileno(stderr), _O_BINARY);
    console_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

/* The console outlives the process. */
void cli_system_leave(void) {
    SetConsoleOutputCP(console_code_page);
}

/* The caller frees the result. */
static wchar_t *widen(const char *text) {
    int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = length > 0 ? calloc((size_t)length, sizeof *wide) : NULL;
    if (wide) {
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    }
    return wide;
}

FILE *cli_open(const char *path, const char *mode) {
    wchar_t *wide_path = widen(path);
    wchar_t *wide_mode = widen(mode);
    errno = ENOMEM;
    FILE *file = wide_path && wide_mode ? _wfopen(wide_path, wide_mode) : NULL;
    int error = errno;
    free(wide_path);
    free(wide_mode);
    errno = error;
    return file;
}

static void add_word(nkb_buffer *words, const wchar_t *word) {
    int length = WideCharToMultiByte(CP_UTF8, 0, word, -1, NULL, 0, NULL, NULL);
    char *text = length > 0 ? malloc((size_t)length) : NULL;
    if (!text) {
        words->failed = true;
        return;
    }
    WideCharToMultiByte(CP_UTF8, 0, word, -1, text, length, NULL, NULL);
    nkb_buffer_append(words, text, (size_t)length);
    free(text);
}

bool cli_list_folder(const char *path, nkb_buffer *names) {
    wchar_t *wide_path = widen(path);
    _WDIR *folder = wide_path ? _wopendir(wide_path) : NULL;
    free(wide_path);
    if (!folder) {
        return false;
    }
    for (const struct _wdirent *entry = _wreaddir(folder); entry; entry = _wreaddir(folder)) {
        add_word(names, entry->d_name);
    }
    (void)_wclosedir(folder);
    return true;
}

void cli_add_process_words(nkb_buffer *words) {
    int count = 0;
    wchar_t **wide_words = CommandLineToArgvW(GetCommandLineW(), &count);
    for (int i = 0; wide_words && i < count; i++) {
        add_word(words, wide_words[i]);
    }
    LocalFree(wide_words);
}

#endif
