/* Any bytes as a rule set: they give either rules or an error. */
#include "data/rules/rule-file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) xml = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(RuleSet) rules = rule_file_parse(xml, "fuzz.xml", &error);
    g_assert_true((rules == NULL) == (error != NULL));
    return 0;
}
