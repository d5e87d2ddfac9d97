#pragma once

#include "core/generate/choice.h"

/* Why no such puzzle can be made, as far as that is plain without trying; otherwise NULL. */
char *ari_choice_dup_objection (const AriChoice *choice);
/* Markup that names and states its rules or, if it has none of its own, tells what its level asks.
 */
char *ari_choice_dup_summary (const AriChoice *choice);
