/* Describes rules. Each function appends whole lines. */
#ifndef NKB_RULE_REPORT_H
#define NKB_RULE_REPORT_H

#include "nkb/edit.h"
#include "nkb/rules.h"

/* The rule's number, line and conditions, with no line end. */
void nkb_report_matched_rule(const nkb_config *config, const nkb_rule *rule, nkb_buffer *out);

/* Nothing for a file with no rules. */
void nkb_report_rules(const nkb_config *config, nkb_buffer *out);

void nkb_report_rule_edit(const nkb_config *before, const nkb_config *after, const nkb_edit *edit, nkb_buffer *out);

/* Rules have no names, so they are known by their conditions. Returns whether one was removed. */
bool nkb_report_rule_changes(const nkb_config *before, const nkb_config *after, nkb_buffer *out);

#endif
