core_tests += ['core/batch/test-batch', 'core/batch/test-team']
