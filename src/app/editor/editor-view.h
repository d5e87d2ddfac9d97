#pragma once

#include "core/edit/draft.h"

#include <adwaita.h>

/* Types in or sets a puzzle. Its actions "edit.play", "edit.print", "edit.walkthrough" and
 * "edit.watch" go through "win.play-draft" and the like, if the draft is fit for that. */
#define ARI_TYPE_EDITOR_VIEW (ari_editor_view_get_type ())
G_DECLARE_FINAL_TYPE (AriEditorView, ari_editor_view, ARI, EDITOR_VIEW, GtkWidget)

GtkWidget *ari_editor_view_new (AriDraft *draft);
/* Activates one of those actions, named without "edit.", or says in a toast why it cannot. */
void ari_editor_view_try (AriEditorView *self, const char *action, GVariant *parameter);
/* Whether the draft is known to have exactly one solution. */
gboolean ari_editor_view_is_unique (AriEditorView *self);
