/* The toolkit's own dialogs. Newer releases replace each of them, so they are used only here.
 * An answer activates an action on the widget that asked, unless that is gone by then. */
#pragma once

#include <adwaita.h>

/* The target of an action that takes paths. */
#define PATHS_TYPE "aay"

typedef enum {
    CHOOSE_FILE,
    CHOOSE_FILES,
    CHOOSE_FOLDER,
    CHOOSE_NEW_FILE,
} FileChoice;

typedef struct {
    FileChoice choice;
    const char *title;
    const char *action;          /* takes PATHS_TYPE */
    const char *folder;          /* where to begin, or NULL */
    const char *name;            /* suggested for a new file */
    const char *filter;          /* its name, or NULL for none */
    const char *const *suffixes; /* of the filter */
} FileQuestion;

void dialog_choose_files(GtkWidget *asker, const FileQuestion *question);

/* Activates an action that takes PATHS_TYPE, unless none of the GFiles has a path. */
bool widget_hand_over_files(GtkWidget *widget, const char *action, GListModel *files);

/* Lets files be dropped on the widget, for an action that takes PATHS_TYPE. */
void widget_accept_files(GtkWidget *widget, const char *action);

typedef struct {
    const char *label, *action;
    GVariant *target; /* may be floating, or NULL */
    bool takes_text;  /* the action gets the text, after `target` in a tuple if there is one */
    bool destructive;
} Reply;

typedef struct {
    const char *heading, *body;
    const char *field;                 /* the name of a text field, or NULL for none */
    const char *text;                  /* what it holds at first */
    bool (*accepts)(const char *text); /* NULL accepts any but none */
    Reply replies[2];                  /* beside Cancel; with none, there is only Close */
} Question;

void dialog_ask(GtkWidget *asker, const Question *question);

void dialog_show_about(GtkWindow *parent);
