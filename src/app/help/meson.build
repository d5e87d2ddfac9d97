app_sources += files('blocks.c', 'help-page.c', 'help-view.c', 'results.c', 'tab-stop.c')
app_resources += ['help/help-view.ui', 'help/style.css']
