/* Coordinates as people type them, or copy them from the game. */
#ifndef NKB_POSITION_H
#define NKB_POSITION_H

#include <stdbool.h>
#include <stddef.h>

/* Reads `count` numbers: 3 for a position, or 6 for two. Takes `1 2 3`, `1,2,3`, `(1, 2, 3)`, `x=1 y=2 z=3`, the debug
 * screen's `XYZ: 1.5 / 2.0 / 3.5` with either decimal mark, and the command that F3+C copies. False if the text is
 * anything else, or could be read in two ways. */
bool nkb_read_positions(const char *text, double *numbers, size_t count);

#endif
