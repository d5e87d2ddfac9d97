#pragma once

#include "app/board/board-view.h"
#include "app/editor/editor-pad.h"
#include "app/editor/editor-view.h"
#include "core/edit/analysis.h"
#include "core/edit/clues.h"
#include "core/edit/jobs.h"

struct _AriEditorView {
  GtkWidget parent_instance;

  AriBoardView *board;
  GtkWidget *status;
  GtkLabel *verdict;
  GtkLabel *legend;
  AriEditorPad *pad;
  GtkWidget *tools;
  GtkMenuButton *tool_button;
  GtkLabel *tool_name;
  GtkMenuButton *more_button;
  GtkWidget *note;
  GtkLabel *sentence;
  GtkWidget *clue_button;
  GtkWidget *fill_button;
  GtkWidget *cancel_button;
  GtkProgressBar *progress;

  AriDraft *draft;
  GSimpleActionGroup *actions;
  const AriDrawTool *tool; /* NULL for digits */
  AriClueRef clue;         /* the chosen one, unless its `clue` is ARI_NO_CLUE */
  gboolean keeps_clue;     /* through the change that is being made */
  char *message;           /* in place of the instruction, until the next change */

  AriPuzzle *analyzed;  /* NULL while there is nothing to analyze */
  AriAnalysis analysis; /* what is shown, which lags a moment behind an edit */
  AriAnalysis latest;
  AriAnalysisDepth depth;
  GCancellable *analyzing;
  guint analysis_delay;
  char *announced;

  GCancellable *working; /* while a job runs */
  AriDraftJob job;
  guint progress_delay;
};

/* Shows the state of all but the board. */
void ari_editor_view_refresh (AriEditorView *self);
void ari_editor_view_show_board (AriEditorView *self);
/* Shows and speaks a sentence. */
void ari_editor_view_say (AriEditorView *self, const char *message);
/* NULL if none is chosen. */
const AriDrawTool *ari_editor_view_get_clue_tool (AriEditorView *self);

/* editor-actions.c */

void ari_editor_view_add_actions (AriEditorView *self);
void ari_editor_view_enable_actions (AriEditorView *self);

/* editor-analysis.c */

/* Starts anew, if the givens or clues have changed. */
void ari_editor_view_analyze (AriEditorView *self);
void ari_editor_view_stop_analysis (AriEditorView *self);
/* Empty if marking them would tell nothing. */
void ari_editor_view_get_open_cells (AriEditorView *self, AriCellSet *open);

/* editor-input.c */

void ari_editor_view_add_input (AriEditorView *self);
void ari_editor_view_type (AriEditorView *self, int digit);
void ari_editor_view_backspace (AriEditorView *self);
void ari_editor_view_erase (AriEditorView *self);
/* Drops the path, the chosen clue and the message. Returns whether there was a path or a clue. */
gboolean ari_editor_view_let_go (AriEditorView *self);

/* editor-jobs.c */

void ari_editor_view_start_job (AriEditorView *self, AriDraftJob job);
void ari_editor_view_stop_job (AriEditorView *self);
const char *ari_editor_view_get_job_text (AriEditorView *self);
