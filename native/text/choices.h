/* A typed word that must be one of a fixed list. */
#ifndef NKB_CHOICES_H
#define NKB_CHOICES_H

#include "nkb/buffer.h"

/* 1 for on, true, yes, y, enable, enabled and 1; 0 for their opposites; else -1. */
int nkb_find_switch(const char *text);

/* `choices` ends in NULL, and is matched as keys are, with or without "minecraft:" in front. The choices "on" and
 * "off" match every spelling of a switch. -1 for none. */
int nkb_find_choice(const char *text, const char *const *choices);

/* Appends "a, b or c". */
void nkb_add_choices(nkb_buffer *out, const char *const *choices);

#endif
