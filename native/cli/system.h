/* What the command needs that differs between POSIX and Windows. */
#ifndef CLI_SYSTEM_H
#define CLI_SYSTEM_H

#include <stdio.h>

#include "nkb/buffer.h"

/* Between these two, the command prints the same bytes on every system, inside a JVM or not. */
void cli_system_enter(void);
void cli_system_leave(void);

/* fopen, for a path that is UTF-8 on Windows. */
FILE *cli_open(const char *path, const char *mode);

/* Appends each name in the folder with its terminator. False if the path is not a folder that can be read. */
bool cli_list_folder(const char *path, nkb_buffer *names);

/* Appends the words that started this process, each with its terminator, or nothing where the system does not tell. */
void cli_add_process_words(nkb_buffer *words);

#endif
