#include "ui/widgets/sidebar/week-strip.h"

#include "ui/map/painter.h"

#include <glib/gi18n.h>

#define WEEK_GAP 2.0
#define NUMBER_PITCH_MIN 17.0
#define NUMBER_PIXELS 10
#define CORNER 3.0

typedef enum {
    LOOK_SAILING,
    LOOK_ABOARD,
    LOOK_MARCHING,
    LOOK_HANDING_OVER,
    LOOK_DANGER,
    LOOK_WAITING,
    N_LOOKS,
} Look;

static const struct {
    Colour ground, figure;
    const char *title;
} looks[N_LOOKS] = {
    [LOOK_SAILING] = {0x1c71d8, 0xffffff, NC_("a week of a transport", "sails")},
    [LOOK_ABOARD] = {0x99c1f1, 0x0b2f5c, NC_("a week of a transport", "aboard")},
    [LOOK_MARCHING] = {0x1f8a57, 0xffffff, NC_("a week of a transport", "marches")},
    [LOOK_HANDING_OVER] = {0xf6d32d, 0x3d3200, NC_("a week of a transport", "hands over")},
    [LOOK_DANGER] = {0xc64600, 0xffffff, NC_("a week of a transport", "in danger")},
    [LOOK_WAITING] = {0x9a9996, 0, NC_("a week of a transport", "waits")},
};

static bool has_gift(const Timeline *timeline, int week, Id taker)
{
    for (guint i = 0; i < timeline->actions->len; i++) {
        const Action *action = timeline_action(timeline, i);
        if (action->week == week && action_gives(action) &&
            (taker == ID_NONE || action->other == taker))
            return true;
    }
    return false;
}

/* Whether it gives anything or, as a depot, gets anything from a carrier. */
static bool hands_over(const Transport *transport, const Timeline *timeline, int week)
{
    for (guint i = 0; timeline->role == ROLE_DEPOT && i < transport->timelines->len; i++) {
        const Timeline *other = transport_timeline(transport, i);
        if (role_carries(other->role) && has_gift(other, week, timeline->unit))
            return true;
    }
    return has_gift(timeline, week, ID_NONE);
}

static Look look_of(const Transport *transport, const Timeline *timeline, int number)
{
    const TimelineWeek *week = timeline_week(timeline, number);
    if (week->leg && week->leg->n_steps > 0)
        return week->leg->warnings & WARNINGS_OF_DANGER ? LOOK_DANGER
               : timeline->role == ROLE_SHIP            ? LOOK_SAILING
                                                        : LOOK_MARCHING;
    if (week->activity == ACTIVITY_ABOARD)
        return LOOK_ABOARD;
    return hands_over(transport, timeline, number) ? LOOK_HANDING_OVER : LOOK_WAITING;
}

static void put_number(cairo_t *cr, PangoLayout *layout, int number, Point centre, Colour colour)
{
    char text[16];
    int width = 0, height = 0;
    g_snprintf(text, sizeof text, "%d", number);
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, &height);
    set_colour(cr, colour, 1);
    cairo_move_to(cr, centre.x - width / 2.0, centre.y - height / 2.0);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static PangoLayout *number_layout_new(GtkWidget *widget)
{
    PangoLayout *layout = gtk_widget_create_pango_layout(widget, NULL);
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_size_new_absolute(NUMBER_PIXELS * PANGO_SCALE));
    pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    return layout;
}

void week_strip_draw(GtkWidget *widget, cairo_t *cr, const Transport *transport,
                     const Timeline *timeline, int shown_week)
{
    int weeks = (int)timeline->weeks->len;
    double height = gtk_widget_get_height(widget);
    double pitch = (double)gtk_widget_get_width(widget) / weeks;
    double width = pitch - MIN(WEEK_GAP, pitch / 4);
    g_autoptr(PangoLayout) layout = number_layout_new(widget);
    for (int week = 0; week < weeks; week++) {
        Look look = look_of(transport, timeline, week);
        Point centre = {week * pitch + width / 2, height / 2};
        double thickness = look == LOOK_WAITING ? 2 : height;
        bool recedes = shown_week > 0 && week + 1 != shown_week;
        path_rounded_box(cr, box_around(centre, width, thickness),
                         MIN(CORNER, MIN(width, thickness) / 2));
        set_colour(cr, looks[look].ground, recedes ? 0.4 : 1);
        cairo_fill(cr);
        if (look != LOOK_WAITING && pitch >= NUMBER_PITCH_MIN && !recedes)
            put_number(cr, layout, week + 1, centre, looks[look].figure);
    }
}

int week_strip_find(GtkWidget *widget, const Timeline *timeline, double x)
{
    int weeks = (int)timeline->weeks->len;
    int week = (int)(x * weeks / MAX(gtk_widget_get_width(widget), 1));
    return CLAMP(week, 0, weeks - 1);
}

char *week_strip_legend(const Transport *transport)
{
    bool occurs[N_LOOKS] = {0};
    for (guint i = 0; i < transport->timelines->len; i++)
        for (int week = 0; week < transport->weeks; week++)
            occurs[look_of(transport, transport_timeline(transport, i), week)] = true;
    GString *markup = g_string_new(NULL);
    for (Look look = 0; look < N_LOOKS; look++) {
        if (!occurs[look])
            continue;
        g_autofree char *entry =
            g_markup_printf_escaped("<span foreground='#%06x'>%s</span>\u00a0%s   ",
                                    looks[look].ground, look == LOOK_WAITING ? "–" : "■",
                                    g_dpgettext2(NULL, "a week of a transport", looks[look].title));
        g_string_append(markup, entry);
    }
    return g_strchomp(g_string_free(markup, FALSE));
}
