/* Detects which tool a file is from. */
#ifndef NKB_IMPORT_DETECT_FORMAT_H
#define NKB_IMPORT_DETECT_FORMAT_H

#include "source_format.h"

/* Those that can be imported, then the look-alikes, then NULL. */
extern const source_format *const nkb_source_formats[];

/* A set of formats has a bit for each index. */
typedef unsigned format_set;

/* The formats that match the file best. */
format_set nkb_detect_formats(const source_file *file);

/* Whether it is a knockback.yml of ours. The bytes are the file's. */
bool nkb_is_our_own(const source_file *file, const void *bytes, size_t size);

/* "A's", or "A's or B's". */
void nkb_add_format_names(nkb_buffer *out, format_set formats);

/* If a file that has failed to load is another tool's, replaces all its errors with one that says so. */
void nkb_explain_if_foreign(const nkb_entry *document, const void *bytes, size_t size, nkb_problems *problems);

#endif
