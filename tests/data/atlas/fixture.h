/* Small reports for tests. In their text, | ends a line and ' stands for a double quote. */
#pragma once

#include "data/atlas/atlas.h"
#include "tests/support/outside.h"

enum {
    US = 1,
    ALLY = 2,
};

/* The text with its line ends and quotes put in. Free it. */
char *spell_out(const char *text);

/* Each writes a file, and returns a path that is valid until the program ends. */
const char *file_of(const char *bytes, size_t size);
const char *text_file(const char *text);
/* `body` follows the line that starts the faction's block. */
const char *report_file(Id faction, int32_t turn, const char *body);
const char *client_file(Id faction, int32_t turn, const char *body);
/* A square of regions with a unit each, of which one has grown each turn. */
const char *square_report(int side, int32_t turn);

/* As shared_path(), valid until the program ends. */
const char *recorded_file(const char *relative);

GBytes *contents_of(const char *path);
const char *copy_of(const char *path);
bool file_holds(const char *path, const char *text);
void run_sql(const char *path, const char *sql);

GSubprocess *start_import(const char *atlas, const char *report);
/* Kills an import `delay` microseconds after its first write. */
void kill_while_writing(const char *atlas, const char *report, gulong delay);

/* A new atlas on disk, with the files up to NULL imported one by one. */
Atlas *atlas_of(const char *first, ...);

void import(Atlas *atlas, const char *path);

/* Checks that the file is refused with that error, and leaves the atlas's bytes alone. */
void assert_refused(Atlas *atlas, const char *path, const Coord *offset, GQuark domain, int code,
                    const char *message_part);

World *world_of(Atlas *atlas, Id faction);
World *world_of_file(const char *path);

/* Fails the test if there is none. */
const Region *region_at(const World *world, int32_t x, int32_t y);

/* Compares all that the two worlds hold. */
void assert_same_world(const World *a, const World *b);
void assert_same_atlas(Atlas *a, Atlas *b);
