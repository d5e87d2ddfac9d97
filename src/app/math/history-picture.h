#pragma once

#include <gtk/gtk.h>

/* How a puzzle of some day looked. */
typedef enum {
  ARI_ERA_MAGAZINE,
  ARI_ERA_SYMMETRIC,
  ARI_ERA_HOME_COMPUTER,
  ARI_ERA_NEWSPAPER,
  ARI_ERA_CHAMPIONSHIP,
} AriEra;

/* An exhibit of a real puzzle in the manner of an era, made in the background. `caption` is static,
 * and still to be translated. */
GtkWidget *ari_history_picture_new (AriEra era, const char *caption, int side);
