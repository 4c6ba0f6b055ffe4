/* The comparison as a web page with line plots in SVG. Its style sheet colours series n through the class "sn". */
#include <math.h>
#include <string.h>

#include "comparison.h"
#include "number.h"
#include "scene_options.h"

typedef struct plot_axis {
    const char *label;
    double maximum; /* the axis runs from 0 to a round number at or above this */
} plot_axis;

typedef struct line_plot {
    nkb_buffer *out;
    double width;
    double x_end, y_end;
} line_plot;

enum {
    HEIGHT = 240,
    LEFT = 52,
    RIGHT = 14,
    TOP = 30,
    BOTTOM = 44,
    HIGHEST_CPS = 30
};

/* 1, 2 or 5 times a power of ten, for about six lines. */
static double grid_step(double maximum) {
    double rough = maximum / 6;
    double power = pow(10, floor(log10(rough)));
    if (rough <= 2 * power) {
        return rough <= power ? power : 2 * power;
    }
    return rough <= 5 * power ? 5 * power : 10 * power;
}

static nkb_number_text across(const line_plot *plot, double x) {
    return nkb_fixed(LEFT + x / plot->x_end * (plot->width - LEFT - RIGHT), 1);
}

static nkb_number_text down(const line_plot *plot, double y) {
    return nkb_fixed(HEIGHT - BOTTOM - y / plot->y_end * (HEIGHT - BOTTOM - TOP), 1);
}

/* Also sets where the axis ends. */
static void add_grid(line_plot *plot, double maximum, bool is_x) {
    double step = grid_step(fmax(maximum, 0.1));
    int lines = (int)ceil(fmax(maximum, 0.1) / step);
    *(is_x ? &plot->x_end : &plot->y_end) = lines * step;
    for (int line = 0; line <= lines; line++) {
        nkb_number_text label = nkb_fixed(line * step, step < 1 ? (int)-floor(log10(step)) : 0);
        nkb_number_text at = (is_x ? across : down)(plot, line * step);
        if (is_x) {
            nkb_buffer_print(plot->out, "<path class='grid' d='M%s %dV%d'/><text x='%s' y='%d'>%s</text>\n", at.text,
                             TOP, HEIGHT - BOTTOM, at.text, HEIGHT - BOTTOM + 16, label.text);
        } else {
            nkb_buffer_print(plot->out, "<path class='grid' d='M%d %sH%d'/><text class='y' x='%d' y='%s'>%s</text>\n",
                             LEFT, at.text, (int)plot->width - RIGHT, LEFT - 6, at.text, label.text);
        }
    }
}

/* The title and labels are our own text, and are not escaped. */
static line_plot plot_begin(nkb_buffer *out, const char *title, plot_axis x, plot_axis y, double width) {
    line_plot plot = {.out = out, .width = width};
    int middle = ((int)width + LEFT - RIGHT) / 2;
    nkb_buffer_print(out, "<svg viewBox='0 0 %d %d' role='img' aria-label='%s'>\n", (int)width, HEIGHT, title);
    nkb_buffer_print(out, "<text class='title' x='%d' y='18'>%s</text>\n", middle, title);
    nkb_buffer_print(out, "<text x='%d' y='%d'>%s</text>\n", middle, HEIGHT - 8, x.label);
    nkb_buffer_print(out, "<text transform='translate(14 %d) rotate(-90)'>%s</text>\n", (HEIGHT + TOP - BOTTOM) / 2,
                     y.label);
    add_grid(&plot, x.maximum, true);
    add_grid(&plot, y.maximum, false);
    return plot;
}

static void plot_begin_line(const line_plot *plot, size_t series) {
    nkb_buffer_print(plot->out, "<polyline class='s%zu' points='", series);
}

/* Also a tracer's callback. */
static void plot_point(void *context, double x, double y) {
    const line_plot *plot = context;
    nkb_buffer_print(plot->out, "%s,%s ", across(plot, x).text, down(plot, y).text);
}

static void plot_end_line(const line_plot *plot) {
    nkb_buffer_add(plot->out, "'/>\n");
}

static void plot_dot(const line_plot *plot, size_t series, double x, double y) {
    nkb_buffer_print(plot->out, "<circle class='s%zu' cx='%s' cy='%s' r='4'/>\n", series, across(plot, x).text,
                     down(plot, y).text);
}

static void plot_end(const line_plot *plot) {
    nkb_buffer_add(plot->out, "</svg>\n");
}

static const char *const head =
    "<!DOCTYPE html>\n<html lang='en'>\n<meta charset='utf-8'>\n"
    "<meta name='viewport' content='width=device-width, initial-scale=1'>\n<title>Knockback profiles compared</title>\n"
    "<style>\n"
    "body{font:15px/1.4 system-ui,sans-serif;color:#222;background:#fff;max-width:1000px;margin:1em auto;padding:0 "
    "1em}\n"
    "h1{font-size:1.5em}h2{font-size:1.15em;margin:1.4em 0 .3em}p{margin:.3em 0}\n"
    ".table{overflow-x:auto}table{border-collapse:collapse}td,th{padding:.25em .7em;text-align:right}\n"
    "[colspan]{text-align:center;overflow-wrap:anywhere}tr{border-bottom:1px solid #ddd}\n"
    "th[scope=row]{text-align:left;white-space:nowrap}\n"
    ".plots{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,400px),1fr))}\n"
    ".three{grid-template-columns:repeat(auto-fit,minmax(min(100%,280px),1fr))}\n"
    "text{font-size:12px;fill:#444;text-anchor:middle}text.y{text-anchor:end;dominant-baseline:middle}\n"
    "text.title{font-size:14px;font-weight:600;fill:#222}.grid{stroke:#e4e4e4}\n"
    "polyline{fill:none;stroke:currentColor;stroke-width:2;stroke-linejoin:round}circle{fill:currentColor}\n"
    "i{display:inline-block;width:1.4em;height:.3em;margin-right:.4em;vertical-align:middle;background:currentColor}\n"
    ".key{margin-right:1.2em}\n"
    /* Okabe and Ito's colours, which colour-blind readers can tell apart. */
    ".s0{color:#0072b2}.s1{color:#d55e00}.s2{color:#009e73}.s3{color:#cc79a7}\n"
    ".s4{color:#e69f00}.s5{color:#56b4e9}.s6{color:#000}.s7{color:#999}\n"
    "polyline.s1,polyline.s5{stroke-dasharray:9 3}polyline.s2,polyline.s6{stroke-dasharray:5 3}"
    "polyline.s3,polyline.s7{stroke-dasharray:2 3}\n"
    "</style>\n<h1>Knockback profiles compared</h1>\n";

static void add_name(nkb_buffer *page, const nkb_comparison *comparison, size_t profile) {
    nkb_buffer_print(page, "<i class='s%zu'></i><bdi>", profile);
    for (const char *letter = comparison->profiles[profile]->name; *letter; letter++) {
        if (strchr("&<>\"'", *letter)) {
            nkb_buffer_print(page, "&#%d;", *letter);
        } else {
            nkb_buffer_append(page, letter, 1);
        }
    }
    nkb_buffer_add(page, "</bdi>");
}

static void add_legend(nkb_buffer *page, const nkb_comparison *comparison) {
    nkb_buffer_add(page, "<p>");
    for (size_t profile = 0; profile < comparison->count; profile++) {
        nkb_buffer_add(page, "<span class='key'>");
        add_name(page, comparison, profile);
        nkb_buffer_add(page, "</span> ");
    }
    nkb_buffer_add(page, "</p>\n");
}

static void add_table(nkb_buffer *page, const nkb_comparison *comparison) {
    const nkb_conditions *conditions = &comparison->study.victim.conditions;
    nkb_buffer_print(
        page,
        "<p>How far (slide) and how high (height) a hit pushes a victim who stands still, in blocks. Air is the time "
        "in the air, in ticks. Floor slipperiness %s, Speed %d, Slowness %d.</p>\n<div class='table'><table>\n<tr><td>",
        nkb_fixed(conditions->slipperiness, 3).text, conditions->speed, conditions->slowness);
    for (size_t profile = 0; profile < comparison->count; profile++) {
        nkb_buffer_add(page, "<th colspan='3'>");
        add_name(page, comparison, profile);
    }
    nkb_buffer_add(page, "\n<tr><td>");
    for (size_t profile = 0; profile < comparison->count; profile++) {
        nkb_buffer_add(page, "<td>slide<td>height<td>air");
    }
    for (size_t i = 0; i < comparison->shown_count; i++) {
        nkb_buffer_print(page, "\n<tr><th scope='row'>%s", nkb_compared_hits[comparison->shown[i]].title);
        for (size_t profile = 0; profile < comparison->count; profile++) {
            nkb_slide slide;
            if (nkb_compared_slide(comparison, profile, comparison->shown[i], NULL, &slide)) {
                nkb_buffer_print(page, "<td>%s<td>%s<td>%d", nkb_fixed(slide.distance, 3).text,
                                 nkb_fixed(slide.height, 3).text, slide.air_ticks);
            } else {
                nkb_buffer_add(page, "<td colspan='3'>the server's own knockback");
            }
        }
    }
    nkb_buffer_add(page, "\n</table></div>\n");
}

static bool share_axes(const nkb_compared_hit *one, const nkb_compared_hit *other) {
    return one->more_hits == other->more_hits && nkb_is_area_push(one->attack) == nkb_is_area_push(other->attack) &&
           nkb_is_projectile(one->attack) == nkb_is_projectile(other->attack);
}

/* Pushes of one family share their axes, so that they can be compared across plots. */
static nkb_slide extent_for(const nkb_comparison *comparison, size_t plotted) {
    nkb_slide extent = {0};
    for (size_t i = 0; i < comparison->shown_count; i++) {
        size_t hit = comparison->shown[i];
        for (size_t profile = 0;
             share_axes(&nkb_compared_hits[hit], &nkb_compared_hits[plotted]) && profile < comparison->count;
             profile++) {
            nkb_slide slide;
            (void)nkb_compared_slide(comparison, profile, hit, NULL, &slide);
            extent.distance = fmax(extent.distance, slide.distance);
            extent.height = fmax(extent.height, slide.height);
        }
    }
    return extent;
}

static void add_arcs(nkb_buffer *page, const nkb_comparison *comparison) {
    nkb_buffer_add(
        page,
        "<h2>Flight paths</h2>\n<p>Each line follows the victim's feet. The dot shows where the victim stops.</p>\n");
    add_legend(page, comparison);
    nkb_buffer_add(page, "<div class='plots'>\n");
    for (size_t i = 0; i < comparison->shown_count; i++) {
        size_t hit = comparison->shown[i];
        nkb_slide extent = extent_for(comparison, hit);
        line_plot plot =
            plot_begin(page, nkb_compared_hits[hit].title, (plot_axis){"Distance (blocks)", extent.distance},
                       (plot_axis){"Height (blocks)", extent.height}, 490);
        for (size_t profile = 0; profile < comparison->count; profile++) {
            nkb_slide slide;
            if (!nkb_compared_slide(comparison, profile, hit, NULL, &slide)) {
                continue;
            }
            plot_begin_line(&plot, profile);
            (void)nkb_compared_slide(comparison, profile, hit, &(nkb_tracer){plot_point, &plot}, &slide);
            plot_end_line(&plot);
            plot_dot(&plot, profile, slide.distance, 0);
        }
        plot_end(&plot);
    }
    nkb_buffer_add(page, "</div>\n");
}

static nkb_click_study study_of(const nkb_comparison *comparison, size_t profile) {
    nkb_click_study study = comparison->study;
    nkb_hit hit = nkb_hit_ahead(NKB_USUAL_DISTANCE, true, 0);
    nkb_hit_result result = {0};
    (void)nkb_hit_compute(&comparison->profiles[profile]->compiled, &hit, &result);
    study.packet = result.packet;
    study.sampling.trials = 8192; /* enough for an error below a line's width */
    (void)nkb_click_study_prepare(&study);
    return study;
}

static void add_click_curves(nkb_request *request, const nkb_comparison *comparison) {
    static const char *const titles[] = {"Regular clicks", "Random clicks", "Double clicks"};
    nkb_buffer *page = &request->page;
    nkb_click_study studies[NKB_MAX_COMPARED];
    double farthest = 0;
    for (size_t profile = 0; profile < comparison->count; profile++) {
        studies[profile] = study_of(comparison, profile);
        farthest = fmax(farthest, studies[profile].unclicked.distance);
    }
    nkb_buffer_add(page, "<h2>Clicking back</h2>\n<p>The average slide after a sprint hit. The victim sprints at the "
                         "attacker, and each of their clicks hits.</p>\n");
    add_legend(page, comparison);
    nkb_buffer_add(page, "<div class='plots three'>\n");
    for (nkb_click_style style = 0; style < NKB_CLICK_STYLE_COUNT; style++) {
        line_plot plot = plot_begin(page, titles[style], (plot_axis){"Clicks per second", HIGHEST_CPS},
                                    (plot_axis){"Slide (blocks)", farthest}, 330);
        for (size_t profile = 0; profile < comparison->count; profile++) {
            plot_begin_line(&plot, profile);
            for (int cps = 0; cps <= HIGHEST_CPS; cps++) {
                plot_point(&plot, cps, nkb_slide_at_rate(&studies[profile], style, cps).mean);
            }
            plot_end_line(&plot);
            nkb_report_progress(request, style * comparison->count + profile + 1,
                                NKB_CLICK_STYLE_COUNT * comparison->count);
        }
        plot_end(&plot);
    }
    nkb_buffer_add(page, "</div>\n");
}

void nkb_write_comparison_page(const nkb_comparison *comparison, nkb_request *request) {
    nkb_buffer_add(&request->page, head);
    add_table(&request->page, comparison);
    add_arcs(&request->page, comparison);
    add_click_curves(request, comparison);
    nkb_buffer_add(&request->page, "</html>\n");
}
