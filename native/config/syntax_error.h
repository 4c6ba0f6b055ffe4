/* Puts libyaml's errors into words that say what to write. */
#ifndef NKB_SYNTAX_ERROR_H
#define NKB_SYNTAX_ERROR_H

#include <yaml.h>

#include "problems.h"

static inline nkb_location nkb_location_of(yaml_mark_t mark) {
    return (nkb_location){(uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

void nkb_explain_syntax_error(const yaml_parser_t *parser, const unsigned char *bytes, nkb_problems *problems);

#endif
