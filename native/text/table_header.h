#ifndef NKB_TABLE_HEADER_H
#define NKB_TABLE_HEADER_H

#include "table.h"

/* Reads the next line. False at the end, or after refusing it. */
bool nkb_table_read_line(nkb_table *table);

/* Sets the separator and the position of each column, or refuses the file. */
void nkb_table_read_header(nkb_table *table);

#endif
