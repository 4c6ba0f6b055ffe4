/* The options that several queries share. A function that returns false has written the refusal. */
#ifndef NKB_SCENE_OPTIONS_H
#define NKB_SCENE_OPTIONS_H

#include "nkb/clicks.h"
#include "query.h"

#define NKB_HIT_OPTIONS                                                                                                \
    {"distance", "BLOCKS", "between the two players (default 2.5)"}, {"sprint", NULL, "a sprint hit"}, {               \
        "knockback", "LEVEL", "of the Knockback enchantment (default 0)"                                               \
    }

#define NKB_FLOOR_AND_EFFECT_OPTIONS                                                                                   \
    {"floor", "BLOCK", "ordinary (default), slime, ice, packed-ice, blue-ice, or a slipperiness"},                     \
        {"speed", "LEVEL", "of the Speed effect"}, {"slowness", "LEVEL", "of the Slowness effect"}, {                  \
        "jump-boost", "LEVEL", "of the Jump Boost effect"                                                              \
    }

#define NKB_THRESHOLD_OPTION                                                                                           \
    { "threshold", "SPEED", "0.005 for a 1.8 client (default), 0.003 from 1.9" }

#define NKB_CONDITION_OPTIONS NKB_FLOOR_AND_EFFECT_OPTIONS, NKB_THRESHOLD_OPTION

#define NKB_JUMP_OPTION                                                                                                \
    { "jump", NULL, "the victim jumps as the hit arrives" }

#define NKB_SAMPLING_OPTIONS                                                                                           \
    {"delay", "MS,MS", "from a double click's first click to its second (default 16,27)"},                             \
        {"seed", "N", "for the click timings (default 1)"},                                                            \
        {"trials", "N", "for each estimate (default 65536)", .is_shell_only = true}, {                                 \
        "threads", "N", "the most to use (default: one for each processor)", .is_shell_only = true                     \
    }

bool nkb_read_hit_options(nkb_request *request, nkb_hit *hit);
bool nkb_read_condition_options(nkb_request *request, nkb_conditions *conditions);

/* Sets the study's delay and sampling. */
bool nkb_read_sampling_options(nkb_request *request, nkb_click_study *study);

void nkb_report_progress(const nkb_request *request, size_t done, size_t total);

#endif
