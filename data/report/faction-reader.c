#include "data/report/reader.h"

#include <glib/gi18n.h>

/* A message's type is a hash of its name on the server. */
static const struct {
    int32_t type;
    ReportEventKind kind;
} message_types[] = {
    {210214357, REPORTED_STORM},            /* storm */
    {735957290, REPORTED_STOPPED_BY_GUARD}, /* moveblockedbyguard */
    {1077705744, REPORTED_DRIFTED},         /* ship_drift */
    {233304198, REPORTED_DRIFTED},          /* ship_drift_nocrew */
    {1151774815, REPORTED_DRIFTED},         /* ship_drift_overload */
    {200490536, REPORTED_LANDING_REFUSED},  /* sailnolanding */
    {475784769, REPORTED_LANDING_REFUSED},  /* sailnolandingstorm */
    {107164846, REPORTED_HARBOUR_DENIED},   /* harbor_denied */
    {2082759193, REPORTED_SUNK},            /* shipsink */
    {198804487, REPORTED_NO_ORDERS},        /* nmr_warning */
    {761324692, REPORTED_UNPAID},           /* maintenancefail */
    {1371301106, REPORTED_UNPAID},          /* maintenance_nowork */
    {2019496915, REPORTED_UNPAID},          /* maintenance_noowner */
    {428515567, REPORTED_HELD_BY_GUARD},    /* region_guarded */
    {2026874001, REPORTED_SAILED},          /* shipsail */
};

struct FactionReader {
    Id faction, group, ally; /* those whose blocks began last */
    bool among_regions;

    /* Of the report's own faction. */
    GString *locale, *race, *magic, *alliances;
    int32_t people;

    ReportEvent event;
    bool event_matters;
};

FactionReader *faction_reader_new(void)
{
    FactionReader *factions = g_new(FactionReader, 1);
    *factions = (FactionReader){
        .locale = g_string_new(NULL),
        .race = g_string_new(NULL),
        .magic = g_string_new(NULL),
        .alliances = g_string_new(NULL),
    };
    return factions;
}

void faction_reader_free(FactionReader *factions)
{
    g_string_free(factions->locale, TRUE);
    g_string_free(factions->race, TRUE);
    g_string_free(factions->magic, TRUE);
    g_string_free(factions->alliances, TRUE);
    g_free(factions);
}

static Coord place_of(Id faction)
{
    return (Coord){.x = faction, .plane = PLANE_FACTIONS};
}

static bool in_own_faction(const Reader *reader)
{
    return reader->block == BLOCK_VERSION || reader->factions->faction == reader->report->faction;
}

static void finish_message(Reader *reader)
{
    FactionReader *factions = reader->factions;
    if (factions->event_matters && (factions->among_regions || in_own_faction(reader) ||
                                    factions->event.kind == REPORTED_UNPAID))
        g_array_append_val(reader->report->events, factions->event);
    factions->event = (ReportEvent){0};
    factions->event_matters = false;
}

void faction_reader_block(Reader *reader, const Line *line)
{
    FactionReader *factions = reader->factions;
    if (reader->block == BLOCK_MESSAGE)
        finish_message(reader);

    if (line->block == BLOCK_FACTION) {
        factions->faction = reader_id(reader, line);
        factions->group = ID_NONE;
        factions->among_regions = false;
        if (reader->report->faction == ID_NONE)
            reader->report->faction = factions->faction;
    } else if (line->block == BLOCK_GROUP) {
        factions->group = reader_id(reader, line);
    } else if (line->block == BLOCK_ALLIANCE) {
        factions->ally = reader_id(reader, line);
    } else if (line->block == BLOCK_REGION) {
        factions->among_regions = true;
    }
}

static bool read_message_tag(Reader *reader, const Line *line)
{
    FactionReader *factions = reader->factions;
    ReportEvent *event = &factions->event;
    switch (line->tag) {
    case TAG_MESSAGE_TYPE:
        for (size_t i = 0; i < G_N_ELEMENTS(message_types); i++) {
            if (message_types[i].type == line_count(line)) {
                event->kind = message_types[i].kind;
                factions->event_matters = true;
            }
        }
        return factions->event_matters;
    case TAG_MESSAGE_UNIT:
        event->unit = line_count(line);
        return false;
    case TAG_MESSAGE_SHIP:
        event->ship = line_count(line);
        return false;
    case TAG_MESSAGE_BUILDING:
        event->building = line_count(line);
        return false;
    case TAG_MESSAGE_GUARD:
        event->guard = line_count(line);
        return false;
    case TAG_MESSAGE_REGION:
        event->has_place = factions->event_matters && line->n_numbers >= 2 &&
                           reader_coord(reader, line, &event->at);
        return false;
    default:
        return false;
    }
}

static bool read_own_tag(Reader *reader, const Line *line)
{
    FactionReader *factions = reader->factions;
    switch (line->tag) {
    case TAG_LOCALE:
        g_string_assign(factions->locale, reader_text(reader, line));
        return true;
    case TAG_TYPE:
        g_string_assign(factions->race, reader_text(reader, line));
        return true;
    case TAG_MAGIC:
        g_string_assign(factions->magic, reader_text(reader, line));
        return true;
    case TAG_PEOPLE:
        factions->people = line_count(line);
        return false;
    case TAG_PASSWORD:
        g_free(reader->password);
        reader->password = g_strdup(reader_text(reader, line));
        return false;
    default:
        return false;
    }
}

bool faction_reader_tag(Reader *reader, const Line *line)
{
    FactionReader *factions = reader->factions;
    if (reader->block == BLOCK_MESSAGE)
        return read_message_tag(reader, line);

    Id named = reader->block == BLOCK_ALLIANCE ? factions->ally : factions->faction;
    if (line->tag == TAG_FACTION_NAME && named != ID_NONE) {
        reader_add_text_layer(reader, place_of(named), LAYER_NAME, reader_text(reader, line));
        return true;
    }
    if (!in_own_faction(reader) || reader->block == BLOCK_GROUP)
        return false;
    if (reader->block != BLOCK_ALLIANCE)
        return read_own_tag(reader, line);
    if (line->tag != TAG_STATUS || line_count(line) == 0)
        return false;
    g_autofree char *status = g_strdup_printf("%d", line_count(line));
    pack_detail(factions->alliances,
                &(Detail){DETAIL_ALLIANCE, factions->ally, factions->group, status});
    return true;
}

bool faction_reader_misses_people(const Reader *reader)
{
    return !reader->report->from_client && reader->people_seen < reader->factions->people;
}

void faction_reader_finish(Reader *reader)
{
    FactionReader *factions = reader->factions;
    Report *report = reader->report;
    finish_message(reader);
    if (report->faction == ID_NONE)
        return;

    g_autoptr(GString) body = g_string_new(NULL);
    pack_profile(body, &(Profile){factions->locale->str, factions->race->str, factions->magic->str,
                                  cursor_on_string(factions->alliances)});
    snapshot_builder_add(reader->snapshot, place_of(report->faction),
                         &(Layer){.kind = LAYER_PROFILE, .body = cursor_on_string(body)});

    /* The format has no end mark, so this is the only sign of a cut between two regions. */
    if (faction_reader_misses_people(reader))
        g_ptr_array_add(report->notices,
                        g_strdup(_("The report shows fewer people than the faction has. If it is "
                                   "cut off, import the whole report as well.")));
}
