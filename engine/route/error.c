#include "engine/route/error.h"

G_DEFINE_QUARK(lotse_planner_error, planner_error)
