#pragma once

#include "core/progress/results.h"

#include <adwaita.h>

/* Says that the puzzle is solved, how that went, and offers another. */
#define ARI_TYPE_FINISH_CARD (ari_finish_card_get_type ())
G_DECLARE_FINAL_TYPE (AriFinishCard, ari_finish_card, ARI, FINISH_CARD, AdwBin)

void ari_finish_card_update (AriFinishCard *self, AriGame *game, AriResults *results);
