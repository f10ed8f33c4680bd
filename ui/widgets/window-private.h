/* The inside of the window, for the files that carry out its actions. */
#pragma once

#include "ui/model/finder.h"
#include "ui/widgets/map-feed.h"
#include "ui/widgets/map-pane.h"
#include "ui/widgets/questions/answer-page.h"
#include "ui/widgets/sidebar/check-page.h"
#include "ui/widgets/sidebar/region-page.h"
#include "ui/widgets/sidebar/roster-page.h"
#include "ui/widgets/window.h"

struct _LotseWindow {
    AdwApplicationWindow parent;
    AdwWindowTitle *title;
    GtkMenuButton *search;
    GMenu *atlases_menu, *factions_menu;
    GtkWidget *progress_box, *progress_stop, *editing_buttons;
    GtkWidget *orders_button;
    GtkImage *orders_icon;
    GtkLabel *orders_name;
    GtkProgressBar *progress;
    GtkLabel *progress_text;
    AdwToastOverlay *toasts;
    GtkStack *content;
    GtkPaned *paned;
    GtkStack *sidebar;
    AdwViewStack *pages;
    AdwViewStackPage *travellers_tab;

    Workspace *workspace;
    LotseMapPane *pane;
    LotseMapView *map;
    LotseMapFeed *feed;
    LotseRosterPage *roster;
    LotseRegionPage *region;
    LotseAnswerPage *answer;
    AdwToast *toast;
    char *shown_atlas; /* the path of the one whose view the map shows */
    bool has_news;     /* of reports, in which those who need attention are yet to be found */
    bool revealing;    /* the route that is being sought is to be brought into view */
    bool revealing_transport;
    bool seeks_target; /* the open search is for a target, whatever it finds */
    bool button_held;  /* as far as the events that were handled tell */
    bool from_list;    /* the draft was picked in the list, to which keeping it leads back */
};

/* "route", "travellers", "region", "answer", "fleet", "transport" or "check". */
void window_show_page(LotseWindow *self, const char *name);
bool window_shows_page(LotseWindow *self, const char *name);

/* Whether the draft's route is one to keep or export. A row of the list only previews a repair. */
bool window_offers_draft(LotseWindow *self);
bool window_offers_fleet(LotseWindow *self);
bool window_offers_transport(LotseWindow *self);

void window_tell(LotseWindow *self, const char *message);

/* Brings the draft's traveller into view, or its route as soon as there is one. */
void window_reveal_draft(LotseWindow *self);

/* Brings the transport draft's ways into view, as soon as there are any. */
void window_reveal_transport(LotseWindow *self);

/* Makes what a search has found the transport's target, if it wants one. */
void window_send_transport(LotseWindow *self, const Find *find);
void window_connect_transport(LotseWindow *self);

/* Opens the fleet page for these units. */
void window_fleet_draft(LotseWindow *self, const GArray *units);

/* Lets the map's signals edit the draft and the fleet. */
void window_connect_pointing(LotseWindow *self);

/* Lets the window follow the atlas: its title, menus, view, progress and refusals. */
void window_connect_atlas(LotseWindow *self);

/* Lets the header bar follow the linked order file. */
void window_connect_orders(LotseWindow *self);

/* Notes the map's view, and writes the settings. */
void window_save_settings(LotseWindow *self);
