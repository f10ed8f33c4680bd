#include "data/atlas/admit.h"

#include "data/atlas/align.h"
#include "data/atlas/events.h"
#include "data/atlas/history.h"
#include "data/atlas/merged-map.h"
#include "data/report/secrets.h"

#include <glib/gi18n.h>

typedef struct {
    Transaction *transaction;
    Report *report;
    const char *path;
    const Catalogue *catalogue; /* without the report */
    GBytes *merged;
    Frame own_frame;
    Entry entry;
    bool moved_others; /* so that the merged map must be rebuilt */
} Admission;

G_GNUC_PRINTF(3, 4)
static void refuse(Admission *admission, AtlasError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    GError *error = g_error_new_valist(ATLAS_ERROR, (int)code, format, arguments);
    va_end(arguments);
    g_autofree char *title = g_filename_display_name(admission->path);
    g_prefix_error(&error, "%s: ", title);
    transaction_fail(admission->transaction, error);
}

static void notify(Admission *admission, const char *notice)
{
    g_ptr_array_add(admission->report->notices, g_strdup(notice));
}

/* Two games have been known by two names each. */
static const char *game_key(const char *name)
{
    if (g_ascii_strcasecmp(name, "E2") == 0)
        return "Eressea";
    return g_ascii_strcasecmp(name, "E3") == 0 ? "Drachensgrab" : name;
}

static void check_game(Admission *admission)
{
    const Report *report = admission->report;
    const Catalogue *catalogue = admission->catalogue;
    if (report->game && catalogue->game &&
        g_ascii_strcasecmp(game_key(report->game), game_key(catalogue->game)) != 0)
        refuse(admission, ATLAS_ERROR_OTHER_WORLD,
               _("The report is from the game %s, and the atlas from %s."), report->game,
               catalogue->game);
    else if (report->age != 0 && catalogue->age != 0 && report->age != catalogue->age)
        refuse(admission, ATLAS_ERROR_OTHER_WORLD,
               _("The report is from a game with other rules than the atlas."));
}

static const Entry *find_twin(const Admission *admission)
{
    const Entry *fresh = &admission->entry;
    for (guint i = 0; i < admission->catalogue->entries->len; i++) {
        const Entry *entry = catalogue_entry(admission->catalogue, i);
        if (entry->faction == fresh->faction && entry->turn == fresh->turn &&
            entry_compare(entry, fresh) == 0)
            return entry;
    }
    return NULL;
}

static void check_twin_offset(Admission *admission, const Entry *twin, const Coord *given)
{
    const Coord *origin = frame_origin(&twin->frame, 0);
    if (!given || !origin || coord_equal(*origin, *given))
        return;
    g_autofree char *offset = coord_to_string(frame_from_atlas(&admission->own_frame, *origin));
    refuse(admission, ATLAS_ERROR_UNALIGNED,
           _("The atlas has this report at the offset %s. Remove it to place it anew."), offset);
}

static void refuse_unaligned(Admission *admission, Alignment alignment, Coord origin)
{
    g_autofree char *offset = coord_to_string(frame_from_atlas(&admission->own_frame, origin));
    if (alignment == ALIGN_OTHER_WORLD)
        refuse(admission, ATLAS_ERROR_OTHER_WORLD,
               _("The report is from another world: its region ids differ from the atlas’s."));
    else if (alignment == ALIGN_CONTRADICTED)
        refuse(admission, ATLAS_ERROR_UNALIGNED, _("The region ids show that the offset is %s."),
               offset);
    else if (alignment == ALIGN_TOO_FAR)
        refuse(admission, ATLAS_ERROR_UNALIGNED, _("Coordinates end at ±%d."), COORD_LIMIT);
    else if (alignment == ALIGN_AMBIGUOUS)
        refuse(admission, ATLAS_ERROR_UNALIGNED,
               _("The report fits the atlas in more than one place, so it needs an offset."));
    else
        refuse(admission, ATLAS_ERROR_UNALIGNED,
               _("The report shares no known region with the atlas, so it needs an offset."));
}

static const Coord *usual_origin(const Catalogue *catalogue, const Entry *entry, int32_t plane)
{
    const Entry *nearest = entry->faction == ID_NONE
                               ? NULL
                               : catalogue_nearest(catalogue, entry->faction, plane, entry->turn);
    return nearest ? frame_origin(&nearest->frame, plane) : NULL;
}

/* Our own units must be on the map, so other factions' knowledge of the plane has to wait. */
static void claim_plane(Admission *admission, int32_t plane)
{
    transaction_run(admission->transaction, "UPDATE origin SET x = NULL, y = NULL WHERE plane = ?",
                    "i", plane);
    frame_add_origin(&admission->entry.frame, (Coord){.plane = plane});
    admission->moved_others = true;
}

static void note_moved_origin(Admission *admission, Coord origin)
{
    Coord offset = frame_from_atlas(&admission->own_frame, origin);
    g_autofree char *place = coord_to_string(offset);
    if (offset.x != 0 || offset.y != 0)
        g_ptr_array_add(admission->report->notices,
                        g_strdup_printf(_("The report’s 0,0 is %s on the map, which keeps the "
                                          "origin of its first report."),
                                        place));
}

static void place_plane(Admission *admission, int32_t plane, const Coord *given)
{
    Entry *entry = &admission->entry;
    AlignHints hints = {plane, plane == 0 ? given : NULL,
                        usual_origin(admission->catalogue, entry, plane)};
    Coord origin = {0};
    Alignment alignment = align(admission->merged, admission->report->snapshot, &hints, &origin);
    Id own = admission->catalogue->faction;
    bool is_ours = entry->faction != ID_NONE && (entry->faction == own || own == ID_NONE);

    if (is_aligned(alignment) && is_ours && plane == 0)
        note_moved_origin(admission, origin);
    if (alignment == ALIGNED_BY_FORCE)
        notify(admission, _("At this offset, much of the report differs from the atlas."));
    if (is_aligned(alignment))
        frame_add_origin(&entry->frame, origin);
    else if (plane == 0)
        refuse_unaligned(admission, alignment, origin);
    else if (is_ours && !hints.usual)
        claim_plane(admission, plane);
    else
        notify(admission, _("The regions of another plane could not be aligned. They are left out "
                            "until a report links them to the map."));
}

static void store_report(Admission *admission)
{
    Transaction *transaction = admission->transaction;
    const Report *report = admission->report;
    Entry *entry = &admission->entry;
    g_autofree char *file_name = g_filename_display_basename(admission->path);
    secrets_hide_addresses(file_name);
    entry->number = (int32_t)transaction_run(
        transaction,
        "INSERT INTO report (file_name, game, age, faction, turn, from_client, fullness, regions,"
        " checksum) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING number",
        "ssiiiilil", file_name, report->game, report->age, report->faction, report->turn,
        report->from_client, report->fullness, report->n_regions, entry->checksum);

    for (int i = 0; i < report->n_planes; i++) {
        const Coord *origin = frame_origin(&entry->frame, report->planes[i]);
        if (origin)
            transaction_run(transaction, "INSERT INTO origin VALUES (?, ?, ?, ?)", "iiii",
                            entry->number, origin->plane, origin->x, origin->y);
        else
            transaction_run(transaction, "INSERT INTO origin VALUES (?, ?, NULL, NULL)", "ii",
                            entry->number, report->planes[i]);
    }
    events_store(transaction, entry->number, report->events);
    history_add(transaction, admission->catalogue, entry->number, report->faction,
                report->snapshot);
}

static void update_merged_map(Admission *admission)
{
    g_autoptr(Catalogue) catalogue = catalogue_read(admission->transaction);
    const Entry *entry = catalogue_find(catalogue, admission->entry.number);
    if (!entry)
        return;
    bool rebuild = admission->moved_others;
    for (guint i = 0; i < admission->catalogue->entries->len; i++) {
        const Entry *other = catalogue_entry(admission->catalogue, i);
        rebuild |= !other->superseded && entry_supersedes(entry, other);
    }
    if (entry->superseded)
        notify(admission, _("The atlas has a fuller report of this turn, which counts instead."));
    if (rebuild)
        merged_map_rebuild(admission->transaction);
    else if (!entry->superseded)
        merged_map_add(admission->transaction, catalogue, admission->merged, entry,
                       admission->report->snapshot);
}

/* Whether a faction's last report now fits in a plane that had to wait. Its others follow it. */
static bool place_waiting(Transaction *transaction, const Catalogue *catalogue, const Entry *entry,
                          int32_t plane)
{
    g_autoptr(GBytes) merged = merged_map_read(transaction);
    g_autoptr(GBytes) snapshot = history_read(transaction, entry, NULL);
    AlignHints hints = {.plane = plane, .usual = usual_origin(catalogue, entry, plane)};
    Coord origin = {0};
    if (transaction_failed(transaction) || !is_aligned(align(merged, snapshot, &hints, &origin)))
        return false;
    transaction_run(transaction,
                    "UPDATE origin SET x = ?1, y = ?2 WHERE plane = ?3 AND x IS NULL AND report IN"
                    " (SELECT number FROM report WHERE number = ?4 OR faction = nullif(?5, 0))",
                    "iiiii", origin.x, origin.y, plane, entry->number, entry->faction);
    return true;
}

static bool place_one_waiting_plane(Transaction *transaction)
{
    g_autoptr(sqlite3_stmt) rows =
        transaction_query(transaction,
                          "SELECT number, plane FROM origin JOIN report ON number = report"
                          " WHERE x IS NULL AND base IS NULL",
                          "");
    while (transaction_step(transaction, rows)) {
        g_autoptr(Catalogue) catalogue = catalogue_read(transaction);
        const Entry *entry = catalogue_find(catalogue, sqlite3_column_int64(rows, 0));
        if (entry && place_waiting(transaction, catalogue, entry, sqlite3_column_int(rows, 1)))
            return true;
    }
    return false;
}

void admit_waiting_planes(Transaction *transaction)
{
    while (place_one_waiting_plane(transaction))
        merged_map_rebuild(transaction);
}

bool admit_report(Transaction *transaction, Report *report, const char *path, const Coord *offset)
{
    g_autoptr(Catalogue) catalogue = catalogue_read(transaction);
    Admission admission = {
        .transaction = transaction,
        .report = report,
        .path = path,
        .catalogue = catalogue,
        .own_frame = catalogue_frame(catalogue, ID_NONE),
        .entry = {.faction = report->faction,
                  .turn = report->turn,
                  .fullness = report->fullness,
                  .checksum = snapshot_checksum(report->snapshot),
                  .from_client = report->from_client},
    };
    Coord origin = frame_to_atlas(&admission.own_frame,
                                  offset ? (Coord){offset->x, offset->y, 0} : (Coord){0});
    const Coord *given = offset ? &origin : NULL;

    check_game(&admission);
    const Entry *twin = find_twin(&admission);
    if (twin) {
        check_twin_offset(&admission, twin, given);
        return false;
    }
    g_autoptr(GBytes) merged = merged_map_read(transaction);
    admission.merged = merged;
    for (int i = 0; i < report->n_planes && !transaction_failed(transaction); i++)
        place_plane(&admission, report->planes[i], given);
    if (transaction_failed(transaction))
        return false;
    store_report(&admission);
    update_merged_map(&admission);
    admit_waiting_planes(transaction);
    return true;
}
