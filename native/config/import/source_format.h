/* What the importer knows of one tool. detect_format.c lists them all. */
#ifndef NKB_IMPORT_SOURCE_FORMAT_H
#define NKB_IMPORT_SOURCE_FORMAT_H

#include "result.h"

/* In rising order. */
typedef enum format_match {
    FORMAT_NO_MATCH,
    FORMAT_IF_NAMED, /* it can be read in this format, but that is not likely */
    FORMAT_POSSIBLE,
    FORMAT_BY_HEADER,
    FORMAT_BY_KEYS,
} format_match;

typedef struct source_import {
    const struct source_format *format;
    source_file *files; /* all that were given */
    size_t file_count;
    bool may_guess_default;
    const char *guessed_default; /* used if the files name none, and guessing is allowed */
    const char *switch_off;      /* what to do so that the other tool stops changing knockback; NULL for nothing */
    source_result result;
} source_import;

typedef struct source_format {
    const char *id, *title;
    const char *file_name; /* NULL where each profile has a file of its own */
    bool is_plugin;        /* which has to be removed, unless its import gives other advice */
    format_match (*recognise)(const source_file *file);
    /* Reports a refusal as an error of the file. NULL for a look-alike, whose formula is not known. */
    void (*import)(source_import *import, source_file *file);
} source_format;

extern const source_format nkb_windspigot, nkb_nachospigot, nkb_pandaspigot, nkb_sportpaper, nkb_oldcombatmechanics,
    nkb_pandaknockback, nkb_kohikb, nkb_knockbackmanager, nkb_list;

/* The root of the file with this name, if it came in the same folder. */
source_node *nkb_source_sibling(const source_import *import, const char *name);

#endif
