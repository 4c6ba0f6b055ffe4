/* What the importer knows of one tool. recognition.c lists them all. */
#ifndef NKB_IMPORT_PEER_H
#define NKB_IMPORT_PEER_H

#include "result.h"

/* In rising order. */
typedef enum peer_match {
    PEER_NOT_ITS,
    PEER_IF_NAMED, /* it can be read as its, but that is not likely */
    PEER_COULD_BE_ITS,
    PEER_BY_HEADER,
    PEER_BY_KEYS,
} peer_match;

typedef struct peer_import {
    const struct peer *peer;
    peer_file *files; /* all that were given */
    size_t file_count;
    bool may_guess_default;
    const char *guessed_default; /* used if the files name none, and guessing is allowed */
    const char *switch_off;      /* what to do so that the other tool lets go; NULL for nothing */
    peer_result result;
} peer_import;

typedef struct peer {
    const char *id, *title;
    const char *file_name; /* NULL where each profile has a file of its own */
    bool is_plugin;        /* which has to be removed, unless its import gives other advice */
    peer_match (*recognise)(const peer_file *file);
    /* Reports a refusal as an error of the file. NULL for a look-alike, whose formula is not known. */
    void (*import)(peer_import *import, peer_file *file);
} peer;

extern const peer nkb_windspigot, nkb_nachospigot, nkb_pandaspigot, nkb_sportpaper, nkb_oldcombatmechanics,
    nkb_pandaknockback, nkb_kohikb, nkb_knockbackmanager, nkb_list;
extern const peer nkb_titanium, nkb_yspigot, nkb_mental, nkb_knockbackmaster;

/* The root of the file with this name, if it came in the same folder. */
peer_node *nkb_peer_sibling(const peer_import *import, const char *name);

#endif
