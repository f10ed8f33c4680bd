# In Makefile.in
# No option leaves out the tests, which need FreeType.
s/ boilerplate test perf$//
