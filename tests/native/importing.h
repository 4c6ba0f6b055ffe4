#ifndef TEST_IMPORTING_H
#define TEST_IMPORTING_H

#include "nkb/import.h"
#include "support.h"

typedef struct imported {
    const char *yaml, *messages;
    const nkb_config *config; /* NULL after a refusal */
} imported;

/* `files` has a path and a text for each, and ends in NULL. More than one make a folder. */
imported import_files(nkb_import_job job, const char *const *files);

#define IMPORT(...) import_files((nkb_import_job){0}, (const char *[]){__VA_ARGS__, NULL})
#define IMPORT_FROM(name, ...) import_files((nkb_import_job){.peer = (name)}, (const char *[]){__VA_ARGS__, NULL})

#endif
