/* Format 1 held plans and named routes as key files, with lists of numbers in a fixed order. */
#pragma once

/* The same as the JSON of format 2, or NULL if it is damaged. Free it. */
char *old_plan_convert(const char *body);
