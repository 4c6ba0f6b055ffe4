/* Describes a configuration, for `nkb` and /kb alike. Each function appends whole lines. */
#ifndef NKB_CONFIG_REPORT_H
#define NKB_CONFIG_REPORT_H

#include "nkb/config.h"
#include "nkb/edit.h"
#include "nkb/rules.h"
#include "nkb/world.h"
#include "number.h"

/* One line: the counts and the default profile. */
void nkb_report_summary(const nkb_config *config, nkb_buffer *out);

/* Every profile, rule and arena. */
void nkb_report_list(const nkb_config *config, nkb_buffer *out);

/* A key's value as the file has it. */
static inline nkb_number_text nkb_value_text(nkb_key key, double value) {
    return nkb_number_or_word(value, nkb_key_describe(key)->choices);
}

/* Every value, inherited ones too, and where it comes from. */
void nkb_report_profile(const nkb_config *config, const nkb_named_profile *profile, nkb_buffer *out);
void nkb_report_profile_json(const nkb_config *config, const nkb_named_profile *profile, nkb_buffer *out);

/* An arena's region and worlds, with no line end. */
void nkb_report_area(const nkb_arena *arena, nkb_buffer *out);

/* Which arena applies, or the default for NULL, with no line end. */
void nkb_report_arena(const nkb_config *config, const nkb_arena *arena, nkb_buffer *out);

/* The profile's name, then what chose it: `rule`, or where that is NULL the arena. */
void nkb_report_choice(const nkb_config *config, const nkb_rule *rule, nkb_choice choice, nkb_buffer *out);
void nkb_report_choice_json(const nkb_config *config, const nkb_rule *rule, nkb_choice choice, nkb_buffer *out);

/* The rule's number, line and conditions, with no line end. */
void nkb_report_matched_rule(const nkb_config *config, const nkb_rule *rule, nkb_buffer *out);

/* Every rule. Nothing for a file with no rules. */
void nkb_report_rules(const nkb_config *config, nkb_buffer *out);

void nkb_report_rule_edit(const nkb_config *before, const nkb_config *after, const nkb_edit *edit, nkb_buffer *out);

/* Appends lines that say what `after` has removed, changed and added, in that order, or nothing if the two have the
 * same settings. Long lists are cut short and counted, so there are fewer than 50 lines. Returns whether
 * they tell of a removed profile, arena, rule or key. */
bool nkb_report_changes(const nkb_config *before, const nkb_config *after, nkb_buffer *out);

/* What an edit has done, in blocks where it changed a key. */
void nkb_report_edit(const nkb_config *before, const nkb_config *after, const nkb_edit *edit, nkb_buffer *out);

#endif
