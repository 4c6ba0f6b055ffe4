/* What a configuration holds, for `nkb` and /kb alike. Each function appends whole lines. */
#ifndef NKB_CONFIG_REPORT_H
#define NKB_CONFIG_REPORT_H

#include "nkb/world.h"

/* One line: the counts and the default profile. */
void nkb_report_summary(const nkb_config *config, nkb_buffer *out);

/* Every profile and arena. */
void nkb_report_list(const nkb_config *config, nkb_buffer *out);

/* Every value in force, and where it comes from. */
void nkb_report_profile(const nkb_config *config, const nkb_named_profile *profile, nkb_buffer *out);
void nkb_report_profile_json(const nkb_config *config, const nkb_named_profile *profile, nkb_buffer *out);

/* The profile's name, then the rule that chose it. */
void nkb_report_choice(const nkb_config *config, nkb_choice choice, nkb_buffer *out);
void nkb_report_choice_json(const nkb_config *config, nkb_choice choice, nkb_buffer *out);

#endif
