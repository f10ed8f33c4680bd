#include "ui/widgets/questions/question-menu.h"

#include "ui/widgets/questions/topic.h"
#include "ui/widgets/widget-helpers.h"

#include <glib/gi18n.h>

void question_menu_fill(GMenu *menu, const World *world, Coord at, Id ship)
{
    for (const Topic *const *topic = topics; *topic; topic++)
        if (topic_applies(*topic, world, at, ship))
            menu_add(menu, _((*topic)->title), "win.ask",
                     g_variant_new(QUESTION_TYPE, (*topic)->key, at.x, at.y, at.plane, ship));
}

typedef struct {
    const World *world;
    const Ship *ship;
} AskedShip;

static void build_menu(GtkMenuButton *button, gpointer data)
{
    const AskedShip *asked = data;
    g_autoptr(GMenu) menu = g_menu_new();
    question_menu_fill(menu, asked->world, world_region(asked->world, asked->ship->region)->at,
                       asked->ship->id);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

GtkWidget *question_button_new(const World *world, const Ship *ship)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "lotse-question-symbolic",
                                     "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
    widget_set_title(button, _("Ask"));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), build_menu,
                                          g_memdup2(&(AskedShip){world, ship}, sizeof(AskedShip)),
                                          g_free);
    return button;
}
