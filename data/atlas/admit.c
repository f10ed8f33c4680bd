#include "data/atlas/admit.h"

#include "data/atlas/align.h"
#include "data/atlas/events.h"
#include "data/atlas/history.h"
#include "data/atlas/merged-map.h"
#include "data/atlas/traffic.h"
#include "data/report/secrets.h"

#include <glib/gi18n.h>

struct Intake {
    Transaction *transaction;
    /* These three are NULL until needed, and then follow what is admitted. */
    Catalogue *catalogue;
    Landmarks *landmarks;
    MapPile *pile;
    GHashTable *renewed; /* a report's number to the snapshot that replaces its own */
    bool must_rebuild;
};

typedef struct {
    Intake *intake;
    Transaction *transaction;
    Report *report;
    const char *path;
    char *file_name;
    const Catalogue *catalogue; /* without the report */
    Entry entry;
    Frame claimed; /* planes that other reports have to give up */
    GError *refusal;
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
    admission->refusal = error;
}

/* Where a place of the atlas lies on the map of its own faction. */
static Coord own_place(const Admission *admission, Coord at)
{
    Frame frame = catalogue_frame(admission->catalogue, ID_NONE);
    return frame_from_atlas(&frame, at);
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

/* An older Lotse kept less of a file, so only the outlines can be compared. A faction gets one
 * report a turn, but may save any number of maps. */
static bool is_older_reading(const Admission *admission, const Entry *old)
{
    const Entry *fresh = &admission->entry;
    if (old->reader >= REPORT_READER || old->from_client != fresh->from_client ||
        old->n_regions != fresh->n_regions || old->fullness > fresh->fullness)
        return false;
    return (!old->from_client && old->turn != 0) || old->checksum == fresh->checksum ||
           transaction_run(admission->transaction,
                           "SELECT 1 FROM report WHERE number = ? AND file_name = ?", "is",
                           old->number, admission->file_name);
}

/* The entry that came from the same report, or NULL. */
static const Entry *find_twin(const Admission *admission)
{
    const Entry *fresh = &admission->entry;
    const Entry *twin = NULL;
    for (guint i = 0; i < admission->catalogue->entries->len; i++) {
        const Entry *entry = catalogue_entry(admission->catalogue, i);
        if (entry->faction != fresh->faction || entry->turn != fresh->turn)
            continue;
        if (entry_compare(entry, fresh) == 0)
            return entry;
        if (is_older_reading(admission, entry) && (!twin || entry_compare(entry, twin) > 0))
            twin = entry;
    }
    return twin;
}

/* It keeps its number and its place, and so does the atlas's origin. */
static void renew(Admission *admission, const Entry *twin)
{
    const Report *report = admission->report;
    transaction_run(admission->transaction,
                    "UPDATE report SET fullness = ?, reader = ? WHERE number = ?", "lii",
                    report->fullness, REPORT_READER, twin->number);
    events_store(admission->transaction, twin->number, report->events);
    traffic_store(admission->transaction, twin->number, report);
    g_hash_table_insert(admission->intake->renewed, GINT_TO_POINTER(twin->number),
                        g_bytes_ref(report->snapshot));
    admission->intake->must_rebuild = true;
}

static void check_twin_offset(Admission *admission, const Entry *twin, const Coord *given)
{
    const Coord *origin = frame_origin(&twin->frame, 0);
    if (!given || !origin || coord_equal(*origin, *given))
        return;
    g_autofree char *offset = coord_to_string(own_place(admission, *origin));
    refuse(admission, ATLAS_ERROR_UNALIGNED,
           _("The atlas has this report at the offset %s. Remove it to place it anew."), offset);
}

static void refuse_unaligned(Admission *admission, Alignment alignment, Coord origin)
{
    g_autofree char *offset =
        alignment == ALIGN_CONTRADICTED ? coord_to_string(own_place(admission, origin)) : NULL;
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
    frame_add_origin(&admission->claimed, (Coord){.plane = plane});
    frame_add_origin(&admission->entry.frame, (Coord){.plane = plane});
}

static void note_moved_origin(Admission *admission, Coord origin)
{
    Coord offset = own_place(admission, origin);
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
    Alignment alignment =
        align(admission->intake->landmarks, admission->report->snapshot, &hints, &origin);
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
    for (int i = 0; i < admission->claimed.n_origins; i++)
        transaction_run(transaction, "UPDATE origin SET x = NULL, y = NULL WHERE plane = ?", "i",
                        admission->claimed.origins[i].plane);
    entry->number = (int32_t)transaction_run(
        transaction,
        "INSERT INTO report (file_name, game, age, faction, turn, from_client, fullness, regions,"
        " checksum, reader) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING number",
        "ssiiiilili", admission->file_name, report->game, report->age, report->faction,
        report->turn, report->from_client, report->fullness, report->n_regions, entry->checksum,
        entry->reader);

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
    traffic_store(transaction, entry->number, report);
    history_add(transaction, admission->intake->catalogue, entry->number, report->faction,
                report->snapshot);
}

static void merge_report(Admission *admission)
{
    Intake *intake = admission->intake;
    Entry *entry = &admission->entry;
    const Report *report = admission->report;
    for (guint i = 0; i < intake->catalogue->entries->len; i++) {
        const Entry *other = catalogue_entry(intake->catalogue, i);
        intake->must_rebuild |= !other->superseded && entry_supersedes(entry, other);
        entry->superseded |= entry_supersedes(other, entry);
    }
    catalogue_append(intake->catalogue, entry, report->game, report->age);
    if (entry->superseded) {
        notify(admission, _("The atlas has a fuller report of this turn, which counts instead."));
        return;
    }
    landmarks_add(intake->landmarks, report->snapshot, &entry->frame);
    if (!intake->must_rebuild)
        map_pile_add(intake->pile, entry, report->snapshot);
}

/* Whether a faction's last report now fits in a plane that had to wait. Its others follow it. */
static bool place_waiting(Transaction *transaction, const Catalogue *catalogue, Landmarks *known,
                          const Entry *entry, int32_t plane)
{
    g_autoptr(GBytes) snapshot = history_read(transaction, entry, NULL);
    AlignHints hints = {.plane = plane, .usual = usual_origin(catalogue, entry, plane)};
    Coord origin = {0};
    if (transaction_failed(transaction) || !is_aligned(align(known, snapshot, &hints, &origin)))
        return false;
    transaction_run(transaction,
                    "UPDATE origin SET x = ?1, y = ?2 WHERE plane = ?3 AND x IS NULL AND report IN"
                    " (SELECT number FROM report WHERE number = ?4 OR faction = nullif(?5, 0))",
                    "iiiii", origin.x, origin.y, plane, entry->number, entry->faction);
    landmarks_add(known, snapshot, &(Frame){.origins = {origin}, .n_origins = 1});
    return true;
}

static bool place_waiting_planes(Transaction *transaction)
{
    g_autoptr(sqlite3_stmt) rows =
        transaction_query(transaction,
                          "SELECT number, plane FROM origin JOIN report ON number = report"
                          " WHERE x IS NULL AND base IS NULL",
                          "");
    if (!transaction_step(transaction, rows))
        return false;
    g_autoptr(Catalogue) catalogue = catalogue_read(transaction);
    g_autoptr(GBytes) merged = merged_map_read(transaction);
    g_autoptr(Landmarks) known = landmarks_new();
    landmarks_add(known, merged, NULL);
    bool any = false;
    do {
        const Entry *entry = catalogue_find(catalogue, sqlite3_column_int64(rows, 0));
        any |= entry &&
               place_waiting(transaction, catalogue, known, entry, sqlite3_column_int(rows, 1));
    } while (transaction_step(transaction, rows));
    return any;
}

void admit_waiting_planes(Transaction *transaction)
{
    while (place_waiting_planes(transaction))
        merged_map_rebuild(transaction);
}

Intake *intake_new(Transaction *transaction)
{
    Intake intake = {
        .transaction = transaction,
        .renewed = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref),
    };
    return g_memdup2(&intake, sizeof intake);
}

static void intake_reset(Intake *intake)
{
    g_clear_pointer(&intake->pile, map_pile_free);
    g_clear_pointer(&intake->landmarks, landmarks_free);
    g_clear_pointer(&intake->catalogue, catalogue_free);
    g_hash_table_remove_all(intake->renewed);
    intake->must_rebuild = false;
}

void intake_free(Intake *intake)
{
    intake_reset(intake);
    g_hash_table_unref(intake->renewed);
    g_free(intake);
}

static GBytes *renewed_snapshot(const Entry *entry, GBytes *snapshot, gpointer renewed)
{
    GBytes *successor = g_hash_table_lookup(renewed, GINT_TO_POINTER(entry->number));
    return g_bytes_ref(successor ? successor : snapshot);
}

void intake_finish(Intake *intake)
{
    if (g_hash_table_size(intake->renewed) > 0)
        history_revise(intake->transaction, intake->catalogue, renewed_snapshot, intake->renewed);
    bool has_changed = intake->must_rebuild || intake->pile;
    if (intake->must_rebuild)
        merged_map_rebuild(intake->transaction);
    else if (intake->pile)
        map_pile_write(intake->pile, intake->transaction);
    intake_reset(intake);
    if (has_changed)
        admit_waiting_planes(intake->transaction);
}

static bool admit_new(Admission *admission, const Coord *given)
{
    Intake *intake = admission->intake;
    if (!intake->pile) {
        g_autoptr(GBytes) merged = merged_map_read(intake->transaction);
        intake->pile = map_pile_new(intake->catalogue, merged);
        intake->landmarks = landmarks_new();
        landmarks_add(intake->landmarks, merged, NULL);
    }
    for (int i = 0; i < admission->report->n_planes && !admission->refusal; i++)
        place_plane(admission, admission->report->planes[i], given);
    if (admission->refusal || transaction_failed(intake->transaction))
        return false;
    store_report(admission);
    merge_report(admission);
    if (admission->claimed.n_origins > 0) {
        intake->must_rebuild = true;
        intake_finish(intake);
    }
    return true;
}

static bool admit(Admission *admission, const Coord *offset)
{
    Frame own_frame = offset ? catalogue_frame(admission->catalogue, ID_NONE) : (Frame){0};
    Coord origin =
        frame_to_atlas(&own_frame, offset ? (Coord){offset->x, offset->y, 0} : (Coord){0});
    const Coord *given = offset ? &origin : NULL;
    check_game(admission);
    if (admission->refusal)
        return false;
    const Entry *twin = find_twin(admission);
    if (!twin)
        return admit_new(admission, given);
    check_twin_offset(admission, twin, given);
    if (admission->refusal || twin->reader >= REPORT_READER)
        return false;
    renew(admission, twin);
    return true;
}

bool intake_admit(Intake *intake, Report *report, const char *path, const Coord *offset,
                  GError **error)
{
    if (!intake->catalogue)
        intake->catalogue = catalogue_read(intake->transaction);
    g_autofree char *file_name = g_filename_display_basename(path);
    secrets_hide_addresses(file_name);
    Admission admission = {
        .intake = intake,
        .transaction = intake->transaction,
        .report = report,
        .path = path,
        .file_name = file_name,
        .catalogue = intake->catalogue,
        .entry = {.faction = report->faction,
                  .turn = report->turn,
                  .n_regions = report->n_regions,
                  .reader = REPORT_READER,
                  .fullness = report->fullness,
                  .checksum = snapshot_checksum(report->snapshot),
                  .from_client = report->from_client},
    };
    guint n_notices = report->notices->len;
    bool learns = admit(&admission, offset);
    if (admission.refusal) {
        g_ptr_array_set_size(report->notices, (int)n_notices);
        g_propagate_error(error, admission.refusal);
    }
    return learns;
}
