#include "thresholds.h"

#include <math.h>
#include <stdlib.h>

static int by_measure(const void *left, const void *right) {
    const nkb_threshold_row *a = left;
    const nkb_threshold_row *b = right;
    if (a->measure != b->measure) {
        return a->measure < b->measure ? -1 : 1;
    }
    return (a->gain > b->gain) - (a->gain < b->gain);
}

bool nkb_fit_threshold(nkb_workspace *work, const nkb_objective *objective, nkb_key key, nkb_settings *settings) {
    const nkb_key_info *info = nkb_key_describe(key);
    nkb_settings extreme = *settings;
    nkb_profile always;
    nkb_profile never;
    extreme.values[key] = info->minimum;
    bool compiles = nkb_profile_compile(&extreme, &always) == NKB_OK;
    extreme.values[key] = info->maximum;
    if (!compiles || nkb_profile_compile(&extreme, &never) != NKB_OK) {
        return false;
    }
    size_t count = 0;
    for (size_t row = 0; row < objective->rows.count; row++) {
        const nkb_observation *item = &objective->rows.items[row];
        double gain = nkb_fit_row_cost(objective, &always, item) - nkb_fit_row_cost(objective, &never, item);
        if (gain != 0) {
            work->threshold_rows[count++] = (nkb_threshold_row){nkb_threshold_measure(key, &item->hit), gain};
        }
    }
    qsort(work->threshold_rows, count, sizeof *work->threshold_rows, by_measure);
    double current = settings->values[key];
    double gain = 0;
    double best = -INFINITY;
    bool has_moved = false;
    for (size_t split = 0; split <= count && count > 0; split++) {
        double low = split > 0 ? work->threshold_rows[split - 1].measure : info->minimum;
        double high = split < count ? work->threshold_rows[split].measure : info->maximum;
        bool is_current = low <= current && (current < high || split == count);
        if ((low < high || split == count) && (gain > best || (gain == best && is_current))) {
            best = gain;
            has_moved = !is_current;
            settings->values[key] = (low + high) / 2;
        }
        gain += split < count ? work->threshold_rows[split].gain : 0;
    }
    return has_moved;
}
