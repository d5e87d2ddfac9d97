#pragma once

#include "core/game/threads.h"
#include "render/canvas.h"

/* The line of each open thread, from its knot through the cells that followed. */
void ari_threads_draw (const AriCanvas *canvas);
/* The open thread in which the cell was filled, or NULL. `threads` may be NULL. */
const AriThread *ari_threads_find (const GArray *threads, int cell);
