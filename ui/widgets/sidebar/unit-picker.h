/* A popover in which the player picks one of our units or ships by name or from a list: the idle
 * ones first, and of those the nearest. */
#pragma once

#include "ui/model/workspace.h"

#include <gtk/gtk.h>

typedef enum {
    PICK_SHIP,
    PICK_CARRIER, /* a ship, or a land unit that can move */
    PICK_LAND_UNIT,
    PICK_ANYBODY,
} PickKind;

typedef struct {
    PickKind kind;
    Id near;            /* the unit from which distances count, or ID_NONE */
    const char *action; /* static; it gets the picked unit as "i"... */
    Id subject;         /* ...or, unless this is ID_NONE, both as "(ii)" */
} Pick;

#define LOTSE_TYPE_UNIT_PICKER (lotse_unit_picker_get_type())
G_DECLARE_FINAL_TYPE(LotseUnitPicker, lotse_unit_picker, LOTSE, UNIT_PICKER, GtkPopover)

/* Makes the button open a picker, which is built only when it is first needed. */
void unit_picker_attach(GtkMenuButton *button, Workspace *workspace, Pick pick);
