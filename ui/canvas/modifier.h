/* The key that the system's own programs use for their shortcuts. GTK 4 has no name for it. */
#pragma once

#ifdef __APPLE__
#define PRIMARY "<Meta>"
#define PRIMARY_MASK GDK_META_MASK
#else
#define PRIMARY "<Control>"
#define PRIMARY_MASK GDK_CONTROL_MASK
#endif
