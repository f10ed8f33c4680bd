/* The program `lotse`: one window, to which a second start hands its files. */
#pragma once

#include <adwaita.h>

#define LOTSE_TYPE_APPLICATION (lotse_application_get_type())
G_DECLARE_FINAL_TYPE(LotseApplication, lotse_application, LOTSE, APPLICATION, AdwApplication)

GApplication *lotse_application_new(void);
