/* Works the real window as a player would: by its buttons, its fields and the map's signals. */
#pragma once

#include "tests/support/outside.h"
#include "tests/ui/widgets/samples.h"
#include "ui/widgets/window-private.h"

typedef struct {
    LotseWindow *window;
    Workspace *workspace;
} Driver;

/* Takes the place of g_test_init(). */
void driver_init(int *argc, char ***argv);

/* Adds a test that gets a fresh, empty window. */
void driver_add_test(const char *path, void (*test)(Driver *driver));

/* Closes the window and starts another, as the next day would. */
void driver_restart(Driver *driver);

/* Runs the main loop until the condition holds, and fails if it never does. */
#define wait_until(condition)                                                                      \
    for (gint64 deadline = driver_deadline(); !(condition);)                                       \
    driver_iterate(deadline, G_STRLOC ": " #condition)
gint64 driver_deadline(void);
void driver_iterate(gint64 deadline, const char *awaited);

/* Waits until no job is left. */
void driver_settle(Driver *driver);

/* Waits until what has changed is laid out and drawn. */
void driver_wait_for_frame(Driver *driver);

/* The target of an action that takes paths. */
GVariant *paths_of(const char *path);

/* Each of these settles afterwards. */
void driver_open(Driver *driver, const char *path);
void driver_open_turn(Driver *driver, int32_t turn);
/* The example's faction after some years; see GeneratorOptions.growth. */
World *driver_open_grown(Driver *driver, int growth);
void driver_activate(Driver *driver, const char *action, GVariant *target);
void driver_show_page(Driver *driver, const char *name);
void driver_ask(Driver *driver, const char *topic, Coord at, Id ship);
/* Takes the first find. */
void driver_search(Driver *driver, const char *text);
void driver_click(Driver *driver, Coord at);
void driver_hover(Driver *driver, Coord at);
void driver_drag(Driver *driver, MapGrip grip, guint index, Coord to);
/* Waits for the button with this label or tooltip in any window, and presses it. Fails if any
 * control on screen has no accessible name. */
void driver_press(Driver *driver, const char *name);
void driver_unfold_conditions(Driver *driver);
/* Answers the question for a file that the window has just asked. */
void driver_choose_file(Driver *driver, const char *path);

/* Closes the dialog in front. */
void driver_close_dialog(Driver *driver);

/* On the report of write_report_with_long_names(), goes to every page, menu and dialog that shows
 * one of those names, and calls `visit` there. */
void driver_visit_long_names(Driver *driver, void (*visit)(Driver *driver, const char *where));

/* Selects every row of the list that is on screen. */
void driver_select_all(void);

/* What is on screen in any window; NULL if there is none. */
GtkWidget *find_text(const char *part);
GtkWidget *find_control(const char *name);
GtkWidget *find_widget(GType type);

/* Our ships that can sail and have no ROUTE, one for each region, as Travellers. */
GArray *driver_ships(Driver *driver);

/* A sea region that the traveller reaches in exactly so many weeks. */
Coord driver_place_in(Driver *driver, const Traveller *traveller, int weeks);

/* Clicks the first ship and a target three weeks away, and returns that ship. */
Traveller driver_draft_voyage(Driver *driver);

const Request *driver_request(Driver *driver);
Route *driver_route(Driver *driver);
const Scene *driver_scene(Driver *driver);
