#pragma once

#include <adwaita.h>

/* Small pieces for the pages that are built in code, not from a .ui file. */

/* Each adds a child to a GtkBox and returns it. `style` is a style class, or NULL. */
GtkWidget *ari_append_box (GtkWidget *box, GtkOrientation orientation, int spacing);
/* Plain text that wraps. */
GtkLabel *ari_append_text (GtkWidget *box, const char *text, const char *style);
GtkWidget *ari_append_button (GtkWidget *box, const char *label, const char *action);
/* The room for a sentence beside a board. It scrolls, so that no sentence moves the board. */
GtkWidget *ari_append_sentence_area (GtkWidget *box, int height);

/* A page that scrolls, and is no wider than `width`. */
GtkWidget *ari_scrolling_page_new (GtkWidget *content, int width);
/* Scrolls the scrolled window that is or holds `widget`, even during a glide or a bounce. */
void ari_scroll_to (GtkWidget *widget, double y);
void ari_set_accessible_label (gpointer widget, const char *label);

/* Holds cards, in as many columns as fit. */
GtkWidget *ari_card_grid_new (void);
void ari_card_grid_add (GtkWidget *grid, GtkWidget *card);
/* Drops the cards after the first `count`. Use it in place of gtk_flow_box_remove(), after which
 * GTK 4.8 may keep its cursor on the freed child, and crash at the next arrow key. */
void ari_card_grid_keep (GtkWidget *grid, guint count);
