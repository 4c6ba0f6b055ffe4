#include "plot.h"

#include <math.h>

#include "number.h"

enum {
    HEIGHT = 240,
    LEFT = 52,
    RIGHT = 14,
    TOP = 30,
    BOTTOM = 44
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

static nkb_number_text across(const nkb_plot *plot, double x) {
    return nkb_fixed(LEFT + x / plot->x_end * (plot->width - LEFT - RIGHT), 1);
}

static nkb_number_text down(const nkb_plot *plot, double y) {
    return nkb_fixed(HEIGHT - BOTTOM - y / plot->y_end * (HEIGHT - BOTTOM - TOP), 1);
}

/* Also sets where the axis ends. */
static void add_grid(nkb_plot *plot, double maximum, bool is_x) {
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

nkb_plot nkb_plot_begin(nkb_buffer *out, const char *title, nkb_axis x, nkb_axis y, double width) {
    nkb_plot plot = {.out = out, .width = width};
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

void nkb_plot_begin_line(const nkb_plot *plot, size_t series) {
    nkb_buffer_print(plot->out, "<polyline class='s%zu' points='", series);
}

void nkb_plot_point(const nkb_plot *plot, double x, double y) {
    nkb_buffer_print(plot->out, "%s,%s ", across(plot, x).text, down(plot, y).text);
}

void nkb_plot_end_line(const nkb_plot *plot) {
    nkb_buffer_add(plot->out, "'/>\n");
}

void nkb_plot_dot(const nkb_plot *plot, size_t series, double x, double y) {
    nkb_buffer_print(plot->out, "<circle class='s%zu' cx='%s' cy='%s' r='4'/>\n", series, across(plot, x).text,
                     down(plot, y).text);
}

void nkb_plot_end(const nkb_plot *plot) {
    nkb_buffer_add(plot->out, "</svg>\n");
}
